<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The rule language">
  <table id="fire_chart" title="Fire chart" rows="Score" columns="Cover">
                      | open: In the open | wall
    ------------------|-------------------|-----
    1 or less: Wide   | 0                 | 0
    2..3              | 1                 | 0
    4-5               | 2+                | +1
    6+                | 2+d2              | Pinned
  </table>
  <table id="reach" title="Reach" source="lists.xlsx" sheet="Reach"/>
  <die id="averaging" title="Averaging die" faces="2 3 3 4 4 5"/>
  <die id="battle" faces="Foot Foot Horse Flag"/>

  <deck id="pack" title="Action cards" standard="52" jokers="2" back="Action" size="mini" print="yes">
    <legend rank="King Queen" suit="Hearts" title="Rally">One unit recovers.</legend>
    <legend colour="Black">The defender moves.</legend>
  </deck>
  <deck id="fate" title="Fate" colour="#553311">
    <card id="Bell" label="The bell" copies="3" symbol="bell" side="red">The ferry is late.</card>
    <card id="Whistle" colour="#224466">The ferry comes.</card>
  </deck>
  <side id="red" name="Red"><unit name="Ferry guard" figures="6"/></side>

  <rule id="fire" title="Firing" steps="yes" in="reference odds booklet">
    <input id="modifier" values="-1..1" label="Range modifier"/>
    <input id="cover" values="open wall"/>
    <outcome id="Pinned" label="Pinned down">The target may not move.</outcome>
    <result value="fire_chart[d6 + modifier, cover]" say="Read the chart."/>
    <example title="A long shot" inputs="modifier=-1 cover=open" dice="5" result="2">Two fall.</example>
    <example inputs="modifier=0 cover=wall" result="Pinned" odds="1/6"/>
  </rule>

  <rule id="arithmetic" title="Arithmetic">
    <set id="a" to="d6 - 4" label="Margin" say="Roll a die and take away 4."/>
    <set id="b" to="a / 2 * 100 + a mod -2 * 10 + div_up(a, 2)"/>
    <set id="b" to="max(abs(a), 1) + min(reach[2], 30)" if="not a in (-3, -2, -1, 0) and a is not 2"/>
    <result value="b" if="a at least -3 or a below -9"/>
  </rule>

  <rule id="readings" title="Readings">
    <roll dice="3 averaging" say="Roll three averaging dice.">
      <read id="best" keep="highest 2" label="Best two" say="Add up the best two."/>
      <read id="middle" nth="2"/>
      <read id="fours" each="die >= 4"/>
    </roll>
    <result value="best - middle + fours"/>
  </rule>

  <rule id="short_forms" title="Rerolls and exploding dice">
    <roll dice="d3 + d4" reroll="die is 1" explode="die is 4" cap="1" drop="lowest 1" id="a" label="Damage"/>
    <roll dice="2d4" reroll-all="die is 1" keep="lowest 1" id="a" if="a is 1"/>
    <result value="a"/>
  </rule>

  <rule id="word_dice" title="Battle dice">
    <roll dice="2 battle" each="die is Foot" id="hits"/>
    <roll dice="2d2" nth="1" id="bonus"/>
    <result value="hits * bonus"/>
    <example mean="7/4"/>
  </rule>

  <rule id="ferry" title="Waiting for the ferry">
    <deck id="today"/>
    <deal from="fate" to="today" cards="2" if="left(fate) above 1" say="Put two fate cards aside."/>
    <draw deck="today" id="first" label="First card" say="Turn one of them over."/>
    <shuffle deck="fate" if="first is Bell" say="After a bell, restore the fate deck."/>
    <draw deck="pack" cards="2" each="colour is Red" id="reds" if="first is Whistle"/>
    <if test="first is Whistle" say="After the whistle:"><result value="reds"/></if>
    <else say="After a bell:"><result value="left(fate)"/></else>
    <example cards="Bell" result="4"/>
  </rule>

  <rule id="numbered_cards" title="Numbered cards">
    <deck id="numbers"><card id="1" copies="2"/><card id="2"/><card id="5"/></deck>
    <draw deck="numbers" cards="2" each="card * card" id="squares"/>
    <draw deck="numbers" id="next"/>
    <result value="squares - next"/>
  </rule>

  <rule id="loops" title="Loops">
    <repeat times="3" while="d2 is 1" until="d2 is 1" counter="turn" label="Turn" if="reach[1] is 6"
            say="Go on for up to three turns."/>
    <result value="turn"/>
  </rule>

  <rule id="reserves" title="Reserves">
    <repeat counter="turn" until="d6 at least 5"/>
    <result value="turn"/>
  </rule>

  <rule id="assault" title="The assault">
    <input id="defence" values="6 10"/>
    <outcome id="Taken" worth="1"/>
    <outcome id="Held" worth="0"/>
    <choose id="plan" label="Plan" values="Careful Reckless" seek="highest" if="defence above 0"
            say="Choose how to attack."/>
    <result value="Taken" if="plan is Careful and 2 averaging at least defence"/>
    <result value="Taken" if="plan is Reckless and d12 at least defence"/>
    <result value="Held"/>
    <example inputs="defence=6" choices="Careful" dice="3 4" result="Taken"/>
  </rule>

  <rule id="chain" title="A chain of hits">
    <input id="links" values="0..3"/>
    <result value="0" if="links is 0 or d2 is 1"/>
    <result value="1 + chain(links - 1)"/>
  </rule>
</scenario>
