<scenario format="1">
  <rule id="close_combat" title="Close combat">
    <input id="bonus" values="-2..2"/>
    <outcome id="Won" tone="good">The defender falls back.</outcome>
    <outcome id="Drawn" tone="neutral">Both fight on next turn.</outcome>
    <outcome id="Lost" tone="bad">The attacker falls back.</outcome>
    <roll dice="d6" id="attack"/>
    <roll dice="d6" id="defence"/>
    <result value="Won" if="attack + bonus above defence"/>
    <result value="Lost" if="attack + bonus below defence"/>
    <result value="Drawn"/>
    <example inputs="bonus=1" dice="4 3" result="Won"/>
  </rule>
</scenario>
