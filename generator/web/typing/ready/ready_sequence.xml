<scenario format="1">
  <sequence title="Each turn">
    <phase title="Move">Each side in turn moves its units.</phase>
    <phase title="Shoot">Both sides shoot at once.</phase>
    <phase title="Fight">Units in contact fight.</phase>
  </sequence>
</scenario>
