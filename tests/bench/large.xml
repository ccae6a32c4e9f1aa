<scenario format="1" title="Large workloads">
  <rule id="wait" title="Throws until four dice all show six">
    <repeat counter="throws" until="4d6 is 24"/>
    <result value="throws"/>
  </rule>

  <rule id="ruin" title="Tosses until one side is fifty ahead">
    <set id="lead" to="0"/>
    <repeat counter="tosses" until="abs(lead) is 50">
      <set id="heads" to="d2 is 1"/>
      <set id="lead" to="lead + heads - (not heads)"/>
    </repeat>
    <result value="tosses"/>
  </rule>

  <rule id="wild" title="The higher of an open d8 and an open d6">
    <set id="trait" to="0"/>
    <repeat until="shown below 8">
      <set id="shown" to="d8"/>
      <set id="trait" to="trait + shown"/>
    </repeat>
    <set id="luck" to="0"/>
    <repeat until="shown below 6">
      <set id="shown" to="d6"/>
      <set id="luck" to="luck + shown"/>
    </repeat>
    <result value="max(trait, luck)"/>
  </rule>

  <table id="slides">
    Square | Slide
    1  | 37
    4  | 10
    9  | 22
    16 | -10
    21 | 21
    28 | 56
    36 | 8
    47 | -21
    49 | -38
    51 | 16
    56 | -3
    62 | -43
    64 | -4
    71 | 20
    80 | 20
    87 | -63
    93 | -20
    95 | -20
    98 | -20
  </table>
  <rule id="advance" title="Where a throw takes a piece">
    <input id="from" values="0..99"/>
    <set id="to" to="from + d6"/>
    <result value="from" if="to above 100"/>
    <result value="to + slides[to]"
            if="to in (1, 4, 9, 16, 21, 28, 36, 47, 49, 51, 56, 62, 64, 71, 80, 87, 93, 95, 98)"/>
    <result value="to"/>
  </rule>
  <rule id="race" title="Snakes and Ladders, with two pieces">
    <outcome id="Red"/>
    <outcome id="Blue"/>
    <set id="red_at" to="0"/>
    <set id="blue_at" to="0"/>
    <repeat until="blue_at is 100">
      <set id="red_at" to="advance(red_at)"/>
      <result value="Red" if="red_at is 100"/>
      <set id="blue_at" to="advance(blue_at)"/>
    </repeat>
    <result value="Blue"/>
  </rule>

  <rule id="pig" title="Pig to 100, both sides playing their best">
    <outcome id="Red" worth="1"/>
    <outcome id="Blue" worth="0"/>
    <set id="red_has" to="0"/>
    <set id="blue_has" to="0"/>
    <repeat>
      <set id="run" to="red_has"/>
      <repeat until="shown is 1 or call is Stop">
        <set id="shown" to="d6"/>
        <if test="shown is not 1">
          <set id="run" to="run + shown"/>
          <result value="Red" if="run above 99"/>
          <choose id="call" values="Again Stop" seek="highest"/>
          <set id="red_has" to="run" if="call is Stop"/>
        </if>
      </repeat>
      <set id="run" to="blue_has"/>
      <repeat until="shown is 1 or call is Stop">
        <set id="shown" to="d6"/>
        <if test="shown is not 1">
          <set id="run" to="run + shown"/>
          <result value="Blue" if="run above 99"/>
          <choose id="call" values="Again Stop" seek="lowest"/>
          <set id="blue_has" to="run" if="call is Stop"/>
        </if>
      </repeat>
    </repeat>
  </rule>

  <side id="landing" name="The landing">
    <unit name="Rifles" figures="20"><stat name="Fire" value="1"/></unit>
    <unit name="Mortars" figures="8"><stat name="Fire" value="2"/></unit>
    <unit name="Cars" figures="8"><stat name="Fire" value="3"/></unit>
    <unit name="Ships" figures="4"><stat name="Fire" value="4"/></unit>
  </side>
  <side id="coast" name="The coast">
    <unit name="Militia" figures="26"><stat name="Fire" value="2"/></unit>
    <unit name="Posts" figures="8"><stat name="Fire" value="3"/></unit>
    <unit name="Forts" figures="6"><stat name="Fire" value="4"/></unit>
  </side>
  <rule id="invasion" title="Forty against forty, of seven kinds">
    <outcome id="Ashore"/>
    <outcome id="Repulsed"/>
    <outcome id="Nobody"/>
    <muster id="wave" units="landing"/>
    <muster id="line" units="coast"/>
    <repeat until="left(wave) is 0 or left(line) is 0">
      <roll by="wave" dice="d6" each="die at most unit.fire" id="dealt"/>
      <roll by="line" dice="d6" each="die at most unit.fire" id="taken"/>
      <lose from="wave" figures="taken"/>
      <lose from="line" figures="dealt"/>
    </repeat>
    <result value="Ashore" if="left(wave) above 0"/>
    <result value="Repulsed" if="left(line) above 0"/>
    <result value="Nobody"/>
  </rule>
</scenario>
