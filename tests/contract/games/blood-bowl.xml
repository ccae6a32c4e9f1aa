<scenario format="1">
  <die id="block" faces="Skull Both Push Push Stumble Pow"/>
  <rule id="play" title="A two-dice block with one reroll">
    <outcome id="Skull" worth="-2"/>
    <outcome id="Both" worth="-1"/>
    <outcome id="Push" worth="0"/>
    <outcome id="Stumble" worth="1"/>
    <outcome id="Pow" worth="2"/>
    <repeat times="2" counter="try">
      <set id="first" to="block"/>
      <set id="second" to="block"/>
      <choose id="take" values="1 2" seek="highest"/>
      <set id="face" to="first"/>
      <set id="face" to="second" if="take is 2"/>
      <result if="try is 2" value="face"/>
      <choose id="reroll" values="no yes" seek="highest"/>
      <result if="reroll is no" value="face"/>
    </repeat>
  </rule>
</scenario>
