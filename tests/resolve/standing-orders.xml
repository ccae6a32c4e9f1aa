<scenario format="1" title="Standing orders">
  <section id="movement" title="Movement">Foot moves six inches.</section>
  <table id="weather" title="Weather">
    d6 | Sky
    1..4 | Fair
    5..6 | Rain
  </table>
  <rule id="forecast" title="The forecast"><result value="weather[d6]"/></rule>
</scenario>
