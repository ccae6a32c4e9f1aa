<scenario format="1" title="Standing orders">
  <section id="movement" title="Movement">Foot moves six inches.</section>
  <table id="weather" title="Weather">
    d6 | Sky
    1..4 | Fair
    5..6 | Rain
  </table>
  <rule id="forecast" title="The forecast"><result value="weather[d6]"/></rule>
  <rule id="march" title="Marching">
    A column marches a die and <value id="pace">4</value> miles.
    <input id="ground" modifiers="going"/>
    <result value="d4 + pace + ground"/>
  </rule>
  <modifiers id="going" title="The going"><modifier id="mud" add="-1">Mud</modifier></modifiers>
</scenario>
