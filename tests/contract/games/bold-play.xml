<scenario format="1">
  <rule id="play" title="The best stakes at bad odds, where staking nothing is allowed">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <input id="purse" values="1..63"/>
    <repeat>
      <choose id="stake" values="0..(min(purse, 64 - purse))" seek="highest"/>
      <if test="d5 at most 2">
        <set id="purse" to="purse + stake"/>
      </if>
      <else>
        <set id="purse" to="purse - stake"/>
      </else>
      <result if="purse is 0" value="Lose"/>
      <result if="purse is 64" value="Win"/>
    </repeat>
  </rule>
</scenario>
