<scenario format="1">
  <table id="reactions" title="Reactions">
    Score  | Reaction
    2..4   | Retire
    5..8   | Halt
    9..12  | Advance
  </table>

  <rule id="reacting" title="Reacting to fire">
    <roll dice="2d6" id="score"/>
    <result value="reactions[score]"/>
    <example dice="3 4" result="Halt"/>
  </rule>
</scenario>
