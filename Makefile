# make            build/adjutant
# make setup      install the missing packages
# make handouts   print every bundled game into output/
# make test       run the tests; `make test ONLY=layout` runs those whose path has that word

-include local.mk

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.SUFFIXES:
.DELETE_ON_ERROR:
.SECONDARY:

PACKAGES := libxml-2.0 harfbuzz harfbuzz-subset libpng libjpeg libzip zlib
RASTER ?= $(shell $(PKG_CONFIG) --exists cairo 2>/dev/null && echo cairo)
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) $(RASTER)))
RULES_LIBS := -lgmp -lutf8proc -lm
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) $(RASTER)) -lhpdf -lunibreak -lhyphen \
	$(RULES_LIBS) -pthread

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef \
	-Wvla -Wno-missing-field-initializers
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I. $(PACKAGE_FLAGS) \
	-DADJUTANT_VERSION='"$(VERSION)"' $(if $(RASTER),-DHAVE_CAIRO) $(CPPFLAGS)

sources = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

RULES := $(call sources,rules,*.c)
GENERATOR := $(filter-out generator/cli/main.c,$(call sources,generator,*.c))
SUPPORT := $(call sources,tests/support,*.c)
TESTS := $(foreach test,$(call sources,tests,test_*.c),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
ARCHIVES := $(BUILD)/libgenerator.a $(BUILD)/librules.a
PROGRAM := $(if $(wildcard generator/cli/main.c),$(BUILD)/adjutant)

.PHONY: all test clean format tidy
all: $(ARCHIVES) $(PROGRAM)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -pthread -MMD -MP -c $< -o $@

$(BUILD)/librules.a: $(call objects,$(RULES))
$(BUILD)/libgenerator.a: $(call objects,$(GENERATOR))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT))
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/adjutant: $(BUILD)/generator/cli/main.o $(ARCHIVES)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(patsubst %.c,$(BUILD)/%,$(TESTS)): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka $(LIBS) -o $@

RUNS := $(patsubst %.c,run/%,$(TESTS))
.PHONY: $(RUNS)
test: $(RUNS)
$(RUNS): run/%: $(BUILD)/% $(PROGRAM)
	ADJUTANT=$(abspath $(BUILD))/adjutant $<

FILES ?= $(call sources,rules generator tests,*.[ch])
format:
	clang-format -i $(strip $(FILES))
tidy: $(addprefix tidy/,$(filter %.c,$(FILES)))
tidy/%:
	clang-tidy --quiet $* -- $(LANGUAGE)

clean:
	rm -rf $(BUILD)

-include $(call sources,$(BUILD)/rules $(BUILD)/generator $(BUILD)/tests,*.d)
