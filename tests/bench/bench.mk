# make bench-web   time the web editor in Chromium, and fail if it misses a target

.PHONY: bench-web
bench-web: $(BUILD)/adjutant.html $(PROGRAM)
	@node_modules/.bin/esbuild tests/web/speed.ts --bundle --platform=node --format=esm \
		--packages=external --log-level=warning --outfile=build/web/speed.mjs
	@node build/web/speed.mjs $^
