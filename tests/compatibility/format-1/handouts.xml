<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The ford" subtitle="Everything that prints" author="The Adjutant authors"
          date="1885" revision="1" language="en-GB" players="2">
  <use file="common.xml" in="reference booklet"/>
  <style accent="#224466" ink="#111111"><font use="fallback" face="regular" file="spare.ttf"/></style>
  <words decimal="."><word id="ruling">Umpire's ruling</word></words>
  <bring what="Tape measure" count="2" kind="equipment" for="gm"/>

  <section id="story" title="The story" kind="background" in="booklet">
    <p title="Dawn">Two columns march on <b>one</b> ford, <i>in haste</i>.<br/>Umpire: <blank width="30mm"/></p>
    <picture file="flag.png" caption="The flag" width="15mm"/>
    <list numbered="yes">
      <item title="First">Read <ref to="crossing">the crossing rule</ref>.</item>
      <item>Roll <dice faces="3 4" sides="6"/> or draw <dice cards="AS 10H"/>.</item>
    </list>
    <ruling title="Depth">The ford is passable all day.</ruling>
    <note title="Scale">An inch is ten yards.</note>
    <lines count="2"/>
    <break to="column"/>
    <show ref="ground"/>
  </section>

  <rule id="crossing" title="Crossing">
    <input id="depth" values="1..3"/>
    <choose id="pace" values="Wade Swim" seek="highest"/>
    <result value="d6 above 2 * depth - 1" if="pace is Wade"/>
    <result value="d3 is 1"/>
  </rule>

  <section title="The odds">
    <p>One shot hits <chance rule="volley" inputs="figures=1 needs=4 cover=open" result="1" as="fraction"/> of the
      time. Of volleys that hit,
      <chance rule="volley" inputs="figures=3 needs=4 cover=open" at-least="2" given="result above 0" decimals="1"/>
      hit twice or more, for a mean of
      <mean rule="volley" inputs="figures=3 needs=4 cover=open" given="result above 0" decimals="2"/>. Two shots miss
      <chance rule="volley" inputs="figures=2 needs=4 cover=open" at-most="0"/> of the time. In deep water:
      <best rule="crossing" inputs="depth=3"/>.</p>
    <odds rule="volley" title="Any hit" view="grid" rows="figures" columns="needs" panels="cover" at-least="1"
          best="highest" decimals="1">The chance of one hit or more.</odds>
    <odds rule="volley" inputs="needs=4 cover=open" at-most="1" given="result above 0"/>
    <odds rule="crossing" result="1"/>
  </section>

  <role id="north" name="Northern commander" commands="blue" players="1" colour="#224466">Hold the ford.</role>
  <role id="south" name="Southern commander" commands="grey">Cross by <b for="south">noon</b>.</role>
  <document id="notice" title="Notice" subtitle="For the door" columns="1" pages="1" size="a5" landscape="yes"
            copies="2" for="gm">
    <part name="forces" title="Who is here"/>
  </document>

  <profile id="regulars" name="Regulars" type="infantry" symbol="foot" figures="12" points="10" profile="drilled"
           marks="half" layout="plain"/>
  <profile id="drilled"><stat name="Morale" value="3+"/></profile>
  <profile id="rifle" name="Rifle"><stat name="Range" value="24"/></profile>
  <side id="blue" name="Blue" colour="#224466">
    <brigade id="first" name="First brigade" card="yes" symbol="flag">
      <unit id="guards" name="Guards" label="Gds" type="infantry" symbol="foot" figures="10" points="12.5"
            profile="drilled" marks="half quarter" layout="full" copies="2" card="yes" counter="yes">
        <stat name="Orders"/>
        <weapon name="Long rifle" profile="rifle" count="10" group="Firearms"/>
        <model name="Sergeant" profile="drilled" count="1" group="Leaders"/>
        <boxes label="Ammunition" count="4"/>
      </unit>
      <unit name="Line" profile="regulars"/>
    </brigade>
  </side>
  <side id="grey" name="Grey" colour="#555555" source="lists.xlsx" sheet="Grey"/>

  <cards size="poker" turn="no" backs="long" offset="1mm, 0mm" calibration="yes" bleed="2mm" gap="4mm" marks="ticks"
         pages="grid" first="front" cmyk="no" layout="plain"/>
  <layout id="plain">
    <panel x="4mm" y="4mm" width="55mm" height="12mm" fill="tint" border="#224466" colour="#111111" size="14pt"
           font="heading" align="centre" anchor="middle"><field name="name"/></panel>
    <panel x="4mm" y="20mm" width="55mm" height="60mm"><field name="stats"/></panel>
  </layout>
  <layout id="full">
    <panel font="bold"><field name="name"/></panel>
    <panel><field name="stats"/></panel>
    <panel><field name="weapons"/></panel>
    <panel><field name="boxes"/></panel>
  </layout>

  <counters size="20mm" shape="square" backs="fold" offset="0mm, 0mm" marks="lines" units="yes" back="Routed"/>
  <counter name="Pay chest" label="Pay" symbol="gold" copies="2" shape="round" size="22mm" side="blue" colour="#886611"
           back="Empty" back-symbol="cross" numbered="no"/>
  <track title="Turn" from="1" to="7" step="2" symbol="hourglass" copies="1" side="blue" colour="#224466">
    <space label="7" symbol="flag">Noon</space>
  </track>
  <ruler title="Range" length="6in" marks="3in: Short; 6in: Long" unit="1in" copies="1" side="blue" colour="#224466"/>
  <arc title="Arc of fire" angle="45" radius="3in" copies="1" side="blue" colour="#224466"/>
  <rings title="Shell" radii="1in 2in" copies="1" side="blue" colour="#224466"/>
  <piece name="Raft" width="2in" height="1in" pattern="planks" symbol="anchor" numbered="yes" copies="2" side="blue"
         colour="#664422"/>

  <map id="ground" title="The ground" width="72" height="48" units="in" grid="square" cell="12" north="10"
       note="The river runs south." in="none">
    <railway points="0,4 72,4" smooth="no" label="Railway"/>
    <road points="0,24 72,24" width="2" smooth="yes" label="Road"/>
    <river points="36,0 34,24 38,48" width="3" smooth="yes" label="River"/>
    <wall points="42,28 54,28" smooth="no" label="Wall"/>
    <cliff points="58,8 70,8" smooth="yes" label="Cliff"/>
    <bridge at="34,24" angle="0" length="6" width="2" label="Bridge"/>
    <hill points="56,10 70,10 70,20 56,20" contours="2" smooth="yes" label="Hill"/>
    <woods points="2,8 12,8 12,18 2,18" smooth="yes" label="Woods"/>
    <marsh points="16,8 28,8 28,18 16,18" smooth="yes" label="Marsh"/>
    <fields points="2,28 12,28 12,36 2,36" smooth="no" label="Fields"/>
    <rough points="16,28 28,28 28,36 16,36" smooth="yes" label="Rough"/>
    <lake points="16,39 28,39 28,46 16,46" smooth="yes" label="Lake"/>
    <ruins points="42,9 52,9 52,18 42,18" smooth="no" label="Ruins"/>
    <building at="46,34" size="4,3" angle="15" label="Mill"/>
    <area points="58,30 72,30 72,48 58,48" side="blue" smooth="no" label="Blue camp"/>
    <entry at="0,24" heading="east" side="grey" label="Grey"/>
    <spot at="48,43" symbol="gold" side="blue" label="Pay chest" for="north"/>
    <label at="7,42" angle="0" label="Downs"/>
  </map>
</scenario>
