<?xml version="1.0" encoding="UTF-8"?>
<!-- The specimen takes these in, and replaces a section and a value. -->
<scenario format="1" title="Standing orders">
  <section id="night" title="Night">Nobody moves.</section>
  <section id="rallying" title="Rallying">A unit rallies when its leader is within
    <value id="rally_reach">2"</value>.</section>
</scenario>
