<scenario format="1">
  <rule id="play" title="Attacks on models of several wounds; spare damage is lost">
    <input id="attacks" values="1..10"/>
    <input id="skill" values="2..6"/>
    <input id="toughness" values="1..6"/>
    <roll dice="attacks d6" each="die at least skill" id="hits"/>
    <roll dice="hits d6" each="die at least 4" id="wounds"/>
    <roll dice="wounds d6" each="die below 5" id="unsaved"/>
    <set id="slain" to="0"/>
    <set id="health" to="toughness"/>
    <repeat times="unsaved">
      <roll dice="(d3) d6" each="die below 5" id="damage"/>
      <set id="health" to="health - damage"/>
      <if test="health at most 0">
        <set id="slain" to="slain + 1"/>
        <set id="health" to="toughness"/>
      </if>
    </repeat>
    <result value="slain"/>
  </rule>
</scenario>
