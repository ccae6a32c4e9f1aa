<scenario format="1">
  <deck id="pack" standard="52"/>
  <table id="points">
    | Points
    Ace | 1
    2 | 2
    3 | 3
    4 | 4
    5 | 5
    6 | 6
    7 | 7
    8 | 8
    9 | 9
    10 | 10
    Jack | 10
    Queen | 10
    King | 10
  </table>
  <rule id="play" title="Hit or stand on a hard hand, drawing from a full pack">
    <input id="hand" values="12..20"/>
    <input id="dealer" values="2..10"/>
    <set id="soft" to="0"/>
    <repeat>
      <choose id="play" values="Stand Hit" seek="highest"/>
      <if test="play is Hit">
        <draw deck="pack" id="c" each="points[rank]"/>
        <set id="hand" to="hand + c"/>
        <result if="hand above 21" value="-1"/>
      </if>
      <else>
        <repeat until="best at least 17">
          <draw deck="pack" id="c" each="points[rank]"/>
          <set id="dealer" to="dealer + c"/>
          <set id="soft" to="1" if="c is 1"/>
          <set id="best" to="dealer + 10 * (soft and dealer at most 11)"/>
        </repeat>
        <result if="best above 21 or best below hand" value="1"/>
        <result if="best is hand" value="0"/>
        <result value="-1"/>
      </else>
    </repeat>
  </rule>
</scenario>
