<scenario format="1">
  <counters/>
</scenario>
