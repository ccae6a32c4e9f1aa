# make             build/adjutant
# make setup       install the packages that the other goals on the line need
# make handouts    print every bundled game into output/ (PRINT='--paper letter' adds options)
# make web         build/adjutant.html, the editor that runs in a browser
# make test        run the tests (ONLY=layout runs those whose path has that word)
# make test-32     run the tests of rules/ in a 32-bit build
# make install     into PREFIX, under DESTDIR; also uninstall, dist and deb
# make lint        format, includes, clang-tidy and warnings; also format and sanitize
# make bench       time it beside its peers; also fuzz and coverage
# make look-diff   draw the pages that a change alters; look-renew accepts them
# make pictures    redraw the README's pictures

-include local.mk

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PREFIX ?= /usr/local

.SUFFIXES:
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-print-directory

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals wait for a second make, which can see the libraries that setup has installed.
LATER := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup later $(LATER)
setup:
	@sh .ci/setup $(LATER)
$(LATER): later
	@:
later: setup
	@$(MAKE) $(LATER)

else

# Cairo is optional. Its header is enough to build with: the program loads it on first use.
# libzip is first: the loader then finds the thousands of symbols of its libcrypto sooner.
PACKAGES := libzip libxml-2.0 harfbuzz harfbuzz-subset fribidi libpng libjpeg jansson libcmark libdeflate lcms2
RASTER ?= $(shell $(PKG_CONFIG) --exists cairo 2>/dev/null && echo cairo)
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) $(RASTER) 2>/dev/null))
RULES_LIBS := -lgmp -lutf8proc -lm -pthread
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) -lhpdf -lunibreak -lhyphen \
	$(RULES_LIBS) $(if $(filter Linux,$(shell uname)),-ldl,-liconv)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef \
	-Wvla -Wno-missing-field-initializers
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I. $(PACKAGE_FLAGS) \
	-DADJUTANT_VERSION='"$(VERSION)"' $(if $(RASTER),-DHAVE_CAIRO) $(CPPFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -pthread
# So that libadjutant.a can go into a shared object, yet calls within it stay direct.
RULES_FLAGS := -fPIC -fno-semantic-interposition
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

sources = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

RULES := $(call sources,rules,*.c)
GENERATOR := $(filter-out generator/cli/main.c generator/web/%,$(call sources,generator,*.c))
SUPPORT := $(call sources,tests/support,*.c)
ALL_TESTS := $(call sources,tests,test_*.c)
TESTS := $(foreach test,$(ALL_TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
ARCHIVES := $(BUILD)/libgenerator.a $(BUILD)/librules.a
PROGRAM := $(BUILD)/adjutant
GAMES := $(wildcard scenarios-xml/*.xml)

.PHONY: all handouts clean always
all: $(PROGRAM)

handouts: $(PROGRAM)
	$(PROGRAM) build $(GAMES) $(PRINT)

clean:
	rm -rf $(BUILD) node_modules

# Changes when the command does, so that other flags or a new library compile everything again.
$(BUILD)/command: always
	@$(PKG_CONFIG) --exists $(PACKAGES) || \
		{ echo "Some libraries are missing: 'make setup' installs or lists them." >&2; exit 1; }
	@mkdir -p $(@D)
	@echo $(COMPILE) $(RULES_FLAGS) | cmp -s - $@ || echo $(COMPILE) $(RULES_FLAGS) >$@

$(BUILD)/%.o: %.c $(BUILD)/command
	@mkdir -p $(@D)
	@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo "  CC $<")
	@$(COMPILE) $(if $(filter rules/%,$<),$(RULES_FLAGS)) -MMD -MP -c $< -o $@

$(BUILD)/librules.a: $(call objects,$(RULES))
$(BUILD)/libgenerator.a: $(call objects,$(GENERATOR))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT))
$(BUILD)/librules.a $(BUILD)/libgenerator.a $(BUILD)/libsupport.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(PROGRAM): $(BUILD)/generator/cli/main.o $(ARCHIVES)
	@$(LINK) $^ $(LIBS) -o $@

-include $(call sources,$(BUILD)/rules $(BUILD)/generator $(BUILD)/tests,*.d)

# Tests

RUNS := $(patsubst %.c,run/%,$(TESTS))
.PHONY: test $(RUNS)
test: $(RUNS)

$(RUNS): run/%: $(BUILD)/% $(PROGRAM)
	@echo "$*"; ADJUTANT=$(abspath $(PROGRAM)) $<
run/tests/install/test_install: $(BUILD)/libadjutant.a

$(patsubst %.c,$(BUILD)/%,$(ALL_TESTS)): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	@$(LINK) $^ -lcmocka -lz $(LIBS) -o $@

# Checks

FILES ?= $(call sources,rules generator tests,*.[ch])
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: lint format format-check includes tidy warnings sanitize
lint: format-check includes warnings tidy

format:
	@clang-format -i $(strip $(FILES))

format-check:
	@clang-format --dry-run --Werror $(strip $(FILES))

includes: $(call objects,$(RULES) $(GENERATOR))
	@sh .ci/includes && sh .ci/objects $^

tidy: $(addprefix tidy/,$(filter %.c,$(FILES)))
tidy/%:
	@report=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(WARNINGS) 2>&1) || { echo "$$report"; exit 1; }

warnings:
	@$(MAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all

sanitize:
	@$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' test

# Measuring

FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(call sources,tests/fuzz,fuzz_*.c))
FUZZ_SECONDS ?= 600
FUZZ_BYTES := 8192
fuzz/layout: FUZZ_BYTES := 300 # each byte is a block of many words

.PHONY: bench coverage fuzz
bench: $(PROGRAM)
	@python3 tests/bench/bench.py $(PROGRAM) $(ONLY)

coverage:
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic' test
	gcovr $(BUILD)/coverage -r . -f rules/ -f generator/ --fail-under-line 85
	gcovr $(BUILD)/coverage -r . -f rules/ --fail-under-line 90 -s -o $(BUILD)/coverage/rules.txt

fuzz:
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(addprefix fuzz/,$(or $(ONLY),$(FUZZERS)))

fuzz/%: $(BUILD)/tests/fuzz/fuzz_%
	@sh tests/fuzz/seed $* $(BUILD)/corpus/$*
	$< $(BUILD)/corpus/$* -max_total_time=$(FUZZ_SECONDS) -max_len=$(strip $(FUZZ_BYTES)) -timeout=25 \
		-artifact_prefix=$(BUILD)/$*- -print_final_stats=1 >$(BUILD)/$*.log 2>&1 || \
		{ tail -n 60 $(BUILD)/$*.log; exit 1; }
	@tail -n 6 $(BUILD)/$*.log

$(addprefix $(BUILD)/tests/fuzz/fuzz_,$(FUZZERS)): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	@$(LINK) -fsanitize=fuzzer $^ -lcmocka $(LIBS) -o $@

# Files that are kept in the tree, but made by the program

.PHONY: pictures docs/adjutant.xsd
pictures: $(PROGRAM)
	sh docs/pictures/redraw $(PROGRAM)

docs/adjutant.xsd: $(PROGRAM)
	$(PROGRAM) schema >$@

# Rules that belong to one folder

include $(wildcard generator/*/*.mk tests/*/*.mk)

# Installing

SHARE := $(PREFIX)/share
INSTALLED := bin/adjutant include/adjutant.h lib/libadjutant.a lib/pkgconfig/adjutant.pc \
	share/man/man1/adjutant.1 share/bash-completion/completions/adjutant
DISTRIBUTED := generator rules scenarios-xml fonts tests docs output/.gitkeep Makefile README.md \
	LICENSE .ci .clang-format .clang-tidy .gitignore
RELEASE := adjutant-$(VERSION)

# One object in which only the public names are global, so that none clashes with a caller's own.
# Where there is no objcopy, the plain archive serves.
$(BUILD)/libadjutant.a: $(call objects,$(RULES))
	@rm -f $@
	@if $(LD) -r $^ -o $(@:.a=.o) && objcopy -w -G 'adjutant_*' $(@:.a=.o) 2>/dev/null; \
		then $(AR) rcs $@ $(@:.a=.o); else $(AR) rcs $@ $^; fi

.PHONY: install uninstall dist deb
install: $(PROGRAM) $(BUILD)/libadjutant.a
	@umask 022 && mkdir -p "$(DESTDIR)$(PREFIX)" && cd "$(DESTDIR)$(PREFIX)" && \
		mkdir -p $(dir $(INSTALLED)) share/adjutant share/doc/adjutant
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 rules/adjutant.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(BUILD)/libadjutant.a "$(DESTDIR)$(PREFIX)/lib"
	cp -R fonts scenarios-xml "$(DESTDIR)$(SHARE)/adjutant"
	cp -R docs/. LICENSE "$(DESTDIR)$(SHARE)/doc/adjutant"
	sed 's|docs/||g' README.md >"$(DESTDIR)$(SHARE)/doc/adjutant/README.md"
	$(PROGRAM) schema >"$(DESTDIR)$(SHARE)/adjutant/adjutant.xsd"
	$(PROGRAM) help --man >"$(DESTDIR)$(SHARE)/man/man1/adjutant.1"
	$(PROGRAM) help --bash >"$(DESTDIR)$(SHARE)/bash-completion/completions/adjutant"
	@printf '%s\n' 'prefix=$(PREFIX)' '' 'Name: adjutant' 'Version: $(VERSION)' \
		'Description: Exact odds of tabletop rules' 'Cflags: -I$${prefix}/include' \
		'Libs: -L$${prefix}/lib -ladjutant $(RULES_LIBS)' \
		>"$(DESTDIR)$(PREFIX)/lib/pkgconfig/adjutant.pc"
	@cd "$(DESTDIR)$(PREFIX)" && chmod -R a+rX $(INSTALLED) share/adjutant share/doc/adjutant

uninstall:
	rm -f $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(file)")
	rm -rf "$(DESTDIR)$(SHARE)/adjutant" "$(DESTDIR)$(SHARE)/doc/adjutant"

dist:
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	@tar -cf - $(DISTRIBUTED) | tar -xf - -C $(BUILD)/dist/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD)/dist $(RELEASE)

DEB := $(BUILD)/deb/debian/adjutant
deb: $(PROGRAM) $(BUILD)/libadjutant.a
	@rm -rf $(BUILD)/deb && mkdir -p $(DEB)/DEBIAN && chmod 755 $(DEB) $(DEB)/DEBIAN
	@$(MAKE) install PREFIX=/usr DESTDIR=$(DEB)
	@strip $(DEB)/usr/bin/adjutant && strip -S $(DEB)/usr/lib/libadjutant.a
	@gzip -9n $(DEB)/usr/share/man/man1/adjutant.1
	@cp LICENSE $(DEB)/usr/share/doc/adjutant/copyright
	@cd $(BUILD)/deb && touch debian/control && \
		needs=$$(dpkg-shlibdeps -O debian/adjutant/usr/bin/adjutant) && \
		printf '%s\n' 'Package: adjutant' 'Version: $(VERSION)' 'Section: games' \
		'Priority: optional' "Architecture: $$(dpkg --print-architecture)" \
		'Maintainer: The Adjutant authors' "Depends: $${needs#*=}" \
		'Recommends: libcairo2, hyphen-en-gb, hyphen-en-us, hyphen-de, hyphen-fr' \
		'Suggests: libgmp-dev, libutf8proc-dev' \
		'Description: exact odds and printed handouts for tabletop wargames' \
		' Prints reference sheets, odds, cards, counters, briefs and booklets' \
		' from one XML file.' >debian/adjutant/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB) $(BUILD)

endif
