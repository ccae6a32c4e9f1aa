# make look-renew   keep the pages' look as it now is
# docs/testing.md says more.

LOOK := $(BUILD)/tests/look/look

$(BUILD)/libsupport.a: $(call objects,$(addprefix tests/look/,page_hash.c pinned.c))

$(LOOK): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	@$(LINK) $^ -lcmocka $(LIBS) -o $@

.PHONY: look-renew
look-renew: $(LOOK)
	@$(LOOK) hashes >$(BUILD)/hashes.txt
	@cp $(BUILD)/hashes.txt tests/look/hashes.txt
