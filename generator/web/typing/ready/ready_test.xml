<scenario format="1">
  <rule id="nerve_test" title="Testing nerve">
    <input id="nerve" values="6..9"/>
    <outcome id="Steady" tone="good">The unit carries on.</outcome>
    <outcome id="Wavers" tone="bad">The unit may not advance this turn.</outcome>
    <roll dice="2d6" id="score"/>
    <result value="Steady" if="score at most nerve"/>
    <result value="Wavers"/>
    <example inputs="nerve=7" dice="2 4" result="Steady"/>
  </rule>
</scenario>
