<scenario format="1">
  <rule id="play" title="The pass line">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <set id="point" to="2d6"/>
    <result if="point in (7, 11)" value="Win"/>
    <result if="point in (2, 3, 12)" value="Lose"/>
    <repeat>
      <set id="throw" to="2d6"/>
      <result if="throw is point" value="Win"/>
      <result if="throw is 7" value="Lose"/>
    </repeat>
  </rule>
</scenario>
