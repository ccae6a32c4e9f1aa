<scenario format="1" title="A named encoding">
  <side name="Lancers" source="lancers.csv" encoding="windows-1250"/>
  <table title="Moves" source="lancers.csv" encoding="windows-1250"/>
</scenario>
