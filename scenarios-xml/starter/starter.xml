<?xml version="1.0" encoding="UTF-8"?>
<!-- Change anything here. In a terminal, `adjutant build FILE` prints it. -->
<scenario format="1" title="My scenario">

  <!-- Prose goes on the reference sheet. A blank line starts a new paragraph. -->
  <section title="Moving">
    Infantry move 6" a turn and cavalry 12". Rough ground costs double.
  </section>

  <!-- A table prints as a chart, and rules can look things up in it. -->
  <table id="to_hit" title="To hit">
    Range | Hits on
    Short | 4+
    Long  | 6
  </table>

  <!-- A rule is the steps that a player carries out. Its wording and its odds come from them. -->
  <rule id="volley" title="Firing a volley">
    <input id="firer" units="all"/>
    <input id="range" values="Short Long"/>
    <roll dice="firer.figures d6" each="die at least to_hit[range]" id="hits"/>
    <result value="hits"/>
    <example inputs="firer=Lancers range=Short" dice="2 4 6 1 3 3" result="2"/>
  </rule>

  <!-- Each unit gets a card and a counter. Odds on a card are that unit's own.
       For the symbols of your own period, give a side period="medieval", "shako" or "nato". -->
  <side id="red" name="Red army" colour="#a8231c">
    <unit name="Riflemen" type="infantry" figures="10">
      <stat name="Move" value="6&quot;"/>
      <stat name="Morale" value="3+"/>
      <odds rule="volley"/>
    </unit>
  </side>

  <side id="blue" name="Blue army" colour="#27405f">
    <unit name="Lancers" type="cavalry" figures="6">
      <stat name="Move" value="12&quot;"/>
      <stat name="Morale" value="2+"/>
      <note>They enter on the second turn.</note>
    </unit>
  </side>
</scenario>
