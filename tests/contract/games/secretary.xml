<scenario format="1">
  <rule id="play" title="Hiring the best of those seen one by one">
    <outcome id="Win" worth="1"/>
    <outcome id="Lose" worth="0"/>
    <input id="n" values="1..40"/>
    <repeat times="n" counter="seen">
      <if test="d(seen) is 1">
        <choose id="act" values="Pass Hire" seek="highest"/>
        <if test="act is Hire">
          <result if="d(n) at most seen" value="Win"/>
          <result value="Lose"/>
        </if>
      </if>
    </repeat>
    <result value="Lose"/>
  </rule>
</scenario>
