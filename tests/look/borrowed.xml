<?xml version="1.0" encoding="UTF-8"?>
<!-- The specimen takes these in, and replaces one. -->
<scenario format="1" title="Standing orders">
  <section id="night" title="Night">Nobody moves.</section>
  <section id="rallying" title="Rallying">A unit rallies when its leader joins it.</section>
</scenario>
