<scenario format="1">
  <rule id="shooting" title="Shooting">
    <input id="figures" values="1..10"/>
    <roll dice="figures d6" each="die at least 4" id="hits"/>
    <roll dice="hits d6" each="die below 5" id="losses"/>
    <result value="losses"/>
    <example inputs="figures=4" dice="6 2 4 1  5 3" result="1"/>
  </rule>
</scenario>
