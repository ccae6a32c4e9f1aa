<scenario format="1">
  <table id="move_rates" title="Move distances">
    Troops    | Road | Open | Rough
    Infantry  | 8"   | 6"   | 3"
    Cavalry   | 15"  | 12"  | 4"
    Artillery | 8"   | 4"   | 2"
  </table>
</scenario>
