<scenario format="1">
  <die id="battle" faces="Infantry Infantry Armour Grenade Star Flag"/>
  <rule id="play" title="Hits, and retreats with no room">
    <input id="dice" values="1..4"/>
    <input id="target" values="Infantry Armour Artillery"/>
    <input id="room" values="0..3"/>
    <roll dice="dice battle">
      <read id="hits" each="die is target or die is Grenade"/>
      <read id="flags" each="die is Flag"/>
    </roll>
    <result value="min(4, hits + max(0, flags - room))"/>
  </rule>
</scenario>
