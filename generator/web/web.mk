# make web         build/adjutant.html, the editor in one file
# make test-web    try it in Chromium (ONLY=map.spec runs the files whose path has that)
# make lint-web    Prettier, tsc and ESLint; format-web mends the first

PAGE := $(BUILD)/adjutant.html
NODE_MODULES := build/web/node_modules
WEB_FILES ?= $(foreach kind,ts css html,$(call sources,generator/web tests/web,*.$(kind)))

.PHONY: web test-web lint-web format-web node_modules
web: $(PAGE)

$(NODE_MODULES)/.package-lock.json: generator/web/package.json generator/web/package-lock.json
	@mkdir -p build/web && cp $^ build/web
	cd build/web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

# A link at the top lets the tools find the packages from generator/web and from tests/web.
node_modules: $(NODE_MODULES)/.package-lock.json
	@ln -sfn $(NODE_MODULES) $@

# $(call run_typescript,FILE) ARGUMENTS
run_typescript = node_modules/.bin/esbuild $(1) --bundle --platform=node --format=esm \
	--packages=external --log-level=warning --outfile=build/web/$(notdir $(1)).mjs && \
	node build/web/$(notdir $(1)).mjs

$(PAGE): $(BUILD)/web/program.wasm $(BUILD)/web/licences.json README.md \
		$(call sources,generator/web docs fonts scenarios-xml,*) | node_modules
	@$(call run_typescript,generator/web/build/bundle.ts) $(BUILD)/web $@

.PHONY: editor-picture
pictures: editor-picture
editor-picture: $(PAGE)
	@$(call run_typescript,tests/web/picture.ts) $(PAGE) docs/pictures/editor.png
	convert docs/pictures/editor.png -bordercolor '#b9b2a3' -border 1 -dither None -colors 256 -strip \
		docs/pictures/editor.png

test-web: $(PAGE) $(PROGRAM)
	ADJUTANT=$(abspath $(PROGRAM)) ADJUTANT_PAGE=$(abspath $(PAGE)) \
		node_modules/.bin/playwright test -c tests/web/playwright.config.ts $(ONLY)

PRETTIER := node_modules/.bin/prettier --config generator/web/package.json --log-level warn

lint-web: | node_modules
	@$(PRETTIER) --check $(WEB_FILES)
	@node_modules/.bin/tsc -p generator/web
	@node_modules/.bin/eslint -c generator/web/eslint.config.js --max-warnings 0 $(filter %.ts,$(WEB_FILES))

format-web: | node_modules
	@$(PRETTIER) --write $(WEB_FILES)
