<scenario format="1" title="Common rules">
  <rule id="volley" title="Volley">
    <input id="figures" values="1..4"/>
    <input id="needs" values="4..6"/>
    <input id="cover" values="open wall"/>
    <roll dice="figures d6" each="die - (cover is wall) at least needs" id="hits"/>
    <result value="hits"/>
  </rule>
</scenario>
