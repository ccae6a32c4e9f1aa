<scenario format="1">
  <side id="new_side" name="New side" colour="#a8231c">
    <unit name="New unit" type="infantry" figures="10">
      <stat name="Move" value='6"'/>
      <stat name="Morale" value="7"/>
    </unit>
  </side>
</scenario>
