<scenario format="1">
  <rule id="play" title="Infantry and tanks against infantry, to the end">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <outcome id="Draw"/>
    <input id="infantry" values="0..4"/>
    <input id="tanks" values="0..3"/>
    <input id="defenders" values="1..5"/>
    <repeat while="infantry + tanks above 0 and defenders above 0">
      <roll dice="infantry d6" each="die is 1" id="a"/>
      <roll dice="tanks d6" each="die at most 3" id="b"/>
      <roll dice="defenders d6" each="die at most 2" id="losses"/>
      <set id="defenders" to="max(0, defenders - a - b)"/>
      <set id="tanks" to="max(0, tanks - max(0, losses - infantry))"/>
      <set id="infantry" to="max(0, infantry - losses)"/>
    </repeat>
    <result if="defenders above 0" value="Lose"/>
    <result if="infantry + tanks above 0" value="Win"/>
    <result value="Draw"/>
  </rule>
</scenario>
