<scenario format="1">
  <section title="New section">
    Write here. A blank line starts a new paragraph, and words can be <b>bold</b> or <i>italic</i>.
  </section>
</scenario>
