<scenario format="1">
  <die id="red" faces="Hit Hit Hit Crit Eye Eye Blank Blank"/>
  <die id="green" faces="Evade Evade Evade Eye Eye Blank Blank Blank"/>
  <rule id="play" title="An attack with a target lock">
    <input id="attack" values="1..6"/>
    <input id="agility" values="0..5"/>
    <input id="focus" values="no yes"/>
    <roll dice="attack red">
      <read id="hits" each="die in (Hit, Crit) or (die is Eye and focus is yes)"/>
    </roll>
    <roll dice="(attack - hits) red" each="die in (Hit, Crit) or (die is Eye and focus is yes)" id="more"/>
    <roll dice="agility green" each="die is Evade" id="evades"/>
    <result value="max(0, hits + more - evades)"/>
  </rule>
</scenario>
