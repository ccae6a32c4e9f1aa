<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Values, modifiers and units">
  <section title="Fire">
    A shot hits on <value id="hit_on" label="score to hit">4+</value>, which is
    <value of="hit_on"/> at any range.
  </section>

  <modifiers id="shooting" title="To hit" least="-2" most="1">
    <modifier id="close" add="+1" group="range">Close range</modifier>
    <modifier id="long" add="-1" group="range">Long range</modifier>
    <modifier id="marker" add="-1" times="3">Each marker</modifier>
  </modifiers>

  <rule id="shot" title="A shot">
    <input id="bonus" modifiers="shooting"/>
    <result value="d6 + bonus at least hit_on"/>
    <example inputs="bonus=long+2*marker" result="1" odds="1/6"/>
  </rule>

  <side id="north" name="North">
    <unit id="archers" name="Archers" figures="2" points="10">
      <stat name="Hits on" value="4+"/>
      <weapon name="Bows" count="2"><stat name="Type" value="Volley D3"/></weapon>
      <weapon name="Knives"><stat name="Type" value="Melee"/></weapon>
    </unit>
  </side>
  <side id="south" name="South">
    <unit name="Spearmen" figures="1"><stat name="Hits on" value="5+"/><stat name="Shield" value="1"/></unit>
  </side>

  <rule id="volley" title="A volley">
    <input id="firer" units="north"/>
    <input id="arms" weapons="firer" if="says(arms.type, Volley)"/>
    <input id="target" units="south"/>
    <set id="shots" to="number(arms.type)"/>
    <roll dice="shots d6" each="die at least firer.hits_on + has(target.shield)" id="hits"/>
    <result value="hits"/>
    <example mean="2/3"/>
    <odds view="matchup" of="shots" per="firer.points"/>
  </rule>

  <p>Three shots come <chance rule="volley" of="shots" result="3"/> of the time, and
  <mean rule="volley" of="shots" per="firer.figures"/> a figure.</p>

  <rule id="skirmish" title="One exchange">
    <muster id="line" label="line of archers" units="archers" say="Draw up the archers."/>
    <lose from="line" figures="1" if="d6 at least 5" say="They lose a figure on a 5 or 6."/>
    <roll by="line" dice="d6" each="die at least unit.hits_on" id="hits"/>
    <result value="hits"/>
    <example mean="5/6"/>
  </rule>

  <table id="crt" title="Combat">
    Die | 1:2 | 1:1 | 3:2
    1   | 0   | 1   | 2
    2   | 1   | 2   | 4
  </table>

  <rule id="combat" title="Combat">
    <input id="attack" values="1..(hit_on)"/>
    <input id="shift" values="-1..0"/>
    <result value="crt[d2, ratio(attack, 2, shift)]"/>
    <example inputs="attack=3 shift=-1" mean="3/2"/>
  </rule>

  <rule id="pennies" title="Matching pennies">
    <choose id="ours" values="Heads Tails" seek="highest" hidden="yes"/>
    <choose id="theirs" values="Heads Tails" seek="lowest"/>
    <result value="ours is theirs"/>
    <example mean="1/2"/>
  </rule>

  <rule id="patterns" title="Sets and runs">
    <roll dice="2d6" alike="most" id="set_size"/>
    <roll dice="2d6" run="longest" id="run_length"/>
    <roll dice="2d6" pool="hand"/>
    <read pool="hand" alike="most" id="set_size" if="set_size is 1"/>
    <read pool="hand" run="longest" id="later_run"/>
    <result value="set_size + run_length + later_run"/>
    <example mean="139/36"/>
  </rule>

  <rule id="notation" title="The usual notation">
    <roll dice="d2" explode="2" cap="1" compound="yes" id="open_ended"/>
    <result value="open_ended + 2d2kh1 + d2ro1 + 2d2cs>=2"/>
    <example mean="27/4"/>
  </rule>
</scenario>
