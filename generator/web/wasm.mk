# The command line and its libraries, compiled to WebAssembly for the web editor.
#
# make web-sources   only fetch the libraries' sources. If they are out of reach, and only then, it
#                    fails and leaves the reason in $(WEB_SOURCES)/unreachable.
# make web-program   $(BUILD)/web/program.js, program.wasm and licences.json

# A released Debian keeps its upstream versions, so naming one pins them all.
WEB_SUITE ?= trixie
WEB_CACHE ?= $(BUILD)/web/libraries
WEB_CFLAGS ?= -O2
WEB_SOURCES := $(abspath $(WEB_CACHE))/$(WEB_SUITE)

WASM_PACKAGES := gmp libxml2 libzip jansson cmark lcms2 harfbuzz fribidi libunibreak hyphen libpng1.6 \
	zlib libjpeg-turbo libdeflate libharu utf8proc
WASM_RECIPE := $(addprefix generator/web/wasm/,configure libraries.mk gmp_limbs.h)
WASM := $(BUILD)/web/wasm
WASM_PROGRAM := $(BUILD)/web/program.js $(BUILD)/web/program.wasm $(BUILD)/web/licences.json

# A file of generator/web/wasm/ called web_NAME.c stands in for NAME.c, if there is one.
WASM_OWN := $(wildcard generator/web/wasm/web_*.c)
WASM_SOURCES := $(WASM_OWN) generator/web/wasm/gmp_loops.c \
	$(filter-out $(addprefix %/,$(WASM_OWN:generator/web/wasm/web_%=%)),$(RULES) $(GENERATOR))
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(WASM_SOURCES)) $(WASM)/data_files.o

# emcc takes longer to start than most files take to compile, so it is asked once what it would run.
WASM_CC = $(WEB_COMPILER_WRAPPER) $(strip $(file <$(WASM)/compiler))
WASM_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -I. -isystem $(WASM)/libraries/include \
	-DADJUTANT_VERSION='"$(VERSION)"' $(WEB_CFLAGS)

# The stack is what the first thread has on Linux. Memory stops short of 2 GB, so that no address
# is negative in JavaScript. Above -O1 the link takes minutes, for little gain.
WASM_LINK := -O1 --no-entry --js-library generator/web/wasm/page_calls.js -Wl,--strip-all \
	-sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 \
	-sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2047MB \
	-sEXPORTED_FUNCTIONS=_web_run,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS

.PHONY: web-sources web-program
web-program: $(WASM_PROGRAM)

web-sources:
	@sh generator/web/wasm/fetch $(WEB_SOURCES) $(WEB_SUITE) $(WASM_PACKAGES)

# Each of these two changes only when its contents do.
$(WASM)/compiler: always
	@command -v emcc >/dev/null || { echo "Emscripten is missing: 'make setup web' installs it." >&2; exit 1; }
	@mkdir -p $(@D)
	@if [ ! -s $@ ] || [ "$$(command -v emcc)" -nt $@ ]; then \
		EM_COMPILER_WRAPPER=echo emcc -c generator/cli/main.c -o /dev/null | sed 's/ -c .*//' >$@; fi
$(WASM)/command: always $(WASM)/compiler
	@echo $(WASM_FLAGS) $(WASM_LINK) | cmp -s - $@ || echo $(WASM_FLAGS) $(WASM_LINK) >$@

# The cache has a folder for each recipe and compiler, and several builds may share it.
$(WASM)/libraries.stamp: $(WASM_RECIPE) $(WASM)/compiler | web-sources
	+@folder=$(WEB_SOURCES)-$$(cat $^ | sha256sum | cut -c1-12) && mkdir -p $$folder && \
		ln -sfn $$folder $(WASM)/libraries && cd $$folder && exec 9>lock && flock 9 && \
		if [ ! -f libraries.a ]; then \
			echo "Compiling the libraries for WebAssembly" && cp $(abspath $(WASM_RECIPE)) . && \
			sh configure $(WEB_SOURCES) $(WASM_PACKAGES) && \
			$(MAKE) -f libraries.mk WASM_CC='$(WASM_CC)'; \
		fi
	@touch $@

$(WASM)/%.o: %.c $(WASM)/command $(WASM)/libraries.stamp
	@mkdir -p $(@D)
	@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo "  WASM $<")
	@$(WASM_CC) $(WASM_FLAGS) -MMD -MP -c $< -o $@

$(WASM)/data_files.o: $(BUILD)/generator/data/data_files.c $(WASM)/command
	@$(WASM_CC) $(WASM_FLAGS) -c $< -o $@

# Debian's emcc looks for its own modules only where Debian's Node would.
$(BUILD)/web/program.wasm: $(WASM_OBJECTS) generator/web/wasm/page_calls.js
	@NODE_PATH=/usr/share/nodejs emcc $(WASM_LINK) $(WASM_OBJECTS) $(WASM)/libraries/libraries.a \
		-o $(@:.wasm=.js)
$(BUILD)/web/program.js: $(BUILD)/web/program.wasm
	@touch $@

$(BUILD)/web/licences.json: generator/web/wasm/licences generator/web/wasm/notice.txt \
		$(WASM)/libraries.stamp
	@sh $< $(WASM)/libraries $(WASM_PACKAGES) >$@

-include $(call sources,$(WASM)/rules $(WASM)/generator,*.d)
