<scenario format="1" title="A chosen edging">
  <side name="Pirates" edging="rope"><unit name="Boarders"/></side>
</scenario>
