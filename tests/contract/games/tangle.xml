<scenario format="1">
  <rule id="play" title="A loop in which each state leads to six scattered ones">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <set id="x" to="5"/>
    <repeat>
      <set id="y" to="d6"/>
      <set id="x" to="(x * y + y * y + 7) mod 61"/>
      <result if="x is 0" value="Win"/>
      <result if="x is 1" value="Lose"/>
    </repeat>
  </rule>
</scenario>
