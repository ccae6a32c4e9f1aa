<scenario format="1">
  <rule id="play" title="The longest run of our dice out of the bag">
    <input id="ours" values="1..16"/>
    <input id="theirs" values="1..16"/>
    <deck id="bag">
      <card id="Us" copies="ours"/>
      <card id="Them" copies="theirs"/>
    </deck>
    <set id="run" to="0"/>
    <set id="longest" to="0"/>
    <repeat while="left(bag) above 0">
      <draw deck="bag" id="order"/>
      <if test="order is Us">
        <set id="run" to="run + 1"/>
      </if>
      <else>
        <set id="run" to="0"/>
      </else>
      <set id="longest" to="max(longest, run)"/>
    </repeat>
    <result value="longest"/>
  </rule>
</scenario>
