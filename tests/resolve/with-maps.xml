<scenario format="1" title="The ridge">
  <p>Deploy as on <ref to="open"/>, and not <ref to="hidden"/>.</p>
  <map id="open" title="the ridge" width="24" height="24"/>
  <map id="hidden" title="the ambush" width="24" height="24" for="gm"/>
</scenario>
