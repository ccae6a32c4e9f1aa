# make look-diff    draw each page that has changed since the revision BEFORE
# make look-renew   keep the pages' look as it now is
# docs/testing.md says more.

BEFORE ?= HEAD
LOOK := $(BUILD)/tests/look/look

$(BUILD)/libsupport.a: $(call objects,$(addprefix tests/look/,measured_page.c page_hash.c pinned.c))

$(LOOK): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	@$(LINK) $^ -lcmocka $(LIBS) -o $@

.PHONY: look-diff look-renew
look-diff: $(LOOK)
	@MAKE='$(MAKE)' sh tests/look/draw-changes $(LOOK) '$(BEFORE)' $(abspath $(BUILD))/look

look-renew: $(LOOK)
	@$(LOOK) hashes >$(BUILD)/hashes.txt
	@cp $(BUILD)/hashes.txt tests/look/hashes.txt
