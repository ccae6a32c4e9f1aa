<scenario format="1">
  <rule id="play" title="Five of a kind in three throws, keeping the best dice">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <set id="ones" to="0"/>
    <set id="twos" to="0"/>
    <set id="threes" to="0"/>
    <set id="fours" to="0"/>
    <set id="fives" to="0"/>
    <set id="sixes" to="0"/>
    <repeat times="3" counter="throw">
      <roll dice="(5 - ones - twos - threes - fours - fives - sixes) d6">
        <read id="new_ones" each="die is 1"/>
        <read id="new_twos" each="die is 2"/>
        <read id="new_threes" each="die is 3"/>
        <read id="new_fours" each="die is 4"/>
        <read id="new_fives" each="die is 5"/>
        <read id="new_sixes" each="die is 6"/>
      </roll>
      <set id="ones" to="ones + new_ones"/>
      <set id="twos" to="twos + new_twos"/>
      <set id="threes" to="threes + new_threes"/>
      <set id="fours" to="fours + new_fours"/>
      <set id="fives" to="fives + new_fives"/>
      <set id="sixes" to="sixes + new_sixes"/>
      <result if="max(ones, twos, threes, fours, fives, sixes) is 5" value="Win"/>
      <choose id="ones" values="0..(ones)" seek="highest"/>
      <choose id="twos" values="0..(twos)" seek="highest"/>
      <choose id="threes" values="0..(threes)" seek="highest"/>
      <choose id="fours" values="0..(fours)" seek="highest"/>
      <choose id="fives" values="0..(fives)" seek="highest"/>
      <choose id="sixes" values="0..(sixes)" seek="highest"/>
    </repeat>
    <result value="Lose"/>
  </rule>
</scenario>
