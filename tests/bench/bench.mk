# make bench-web   time the web editor in Chromium, and fail if it misses a target

# A program built for debugging would flatter the page, so then another is built to time it against.
OPTIMISED := $(if $(filter -O2,$(CFLAGS)),$(PROGRAM),$(BUILD)/optimised/adjutant)

$(BUILD)/optimised/adjutant: always
	@$(MAKE) BUILD=$(@D) CFLAGS=-O2 all

.PHONY: bench-web
bench-web: $(BUILD)/adjutant.html $(OPTIMISED)
	@$(call run_typescript,tests/web/speed.ts) $^
