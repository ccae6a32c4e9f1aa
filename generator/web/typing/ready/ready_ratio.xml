<scenario format="1">
  <table id="combat_results" title="Combat results">
    Die  | 1:2      | 1:1      | 2:1      | 3:1
    1..2 | Repulsed | Repulsed | Exchange | Taken
    3..4 | Repulsed | Exchange | Taken    | Taken
    5..6 | Exchange | Taken    | Taken    | Taken
  </table>

  <rule id="attacking" title="Attacking">
    <input id="attack" values="1..12"/>
    <input id="defence" values="1..6"/>
    <input id="shift" values="-1..1"/>
    <result value="combat_results[d6, ratio(attack, defence, shift)]"/>
    <example inputs="attack=7 defence=2 shift=-1" dice="3" result="Taken"/>
  </rule>
</scenario>
