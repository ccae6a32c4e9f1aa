# Compiles the libraries that `configure` has unpacked in the current folder into libraries.a.
# RECIPE is this file's folder, and WASM_CC the compiler.

sources = $(filter-out $(addprefix $(1)/,$(3)),$(wildcard $(addprefix $(1)/,$(2))))

# HarfBuzz is first, since its one file takes as long as all the rest.
SOURCES := harfbuzz/src/harfbuzz-subset.cc \
	$(call sources,gmp,assert.c errno.c extract-dbl.c invalid.c memory.c mp_*.c *prime*.c tal-reent.c) \
	$(call sources,gmp,mpz/*.c mpq/*.c) \
	$(call sources,gmp/mpn/generic,*.c,sec_% logops_n.c udiv_w_sdiv.c div_qr_1%_pi2.c) \
	$(call sources,libxml2,HTMLparser.c SAX.c SAX2.c buf.c chvalid.c dict.c encoding.c entities.c error.c \
		globals.c hash.c list.c parser*.c threads.c tree.c uri.c valid.c xmlIO.c xmlmemory.c xmlstring.c \
		HTMLtree.c) \
	libzip/zip_err_str.c \
	$(call sources,libzip/lib,*.c,zip_crypto_% zip_source_file_win32% zip_source_winzip_% zip_winzip_% \
		%_bzip2.c %_xz.c %_zstd.c %_uwp.c %_win32.c) \
	$(call sources,jansson/src,*.c) \
	$(call sources,cmark/src,*.c,main.c) \
	$(call sources,lcms2/src,*.c) \
	$(call sources,fribidi/lib,*.c) \
	$(call sources,libunibreak/src,unibreak*.c linebreak*.c eastasianwidthdef.c) \
	hyphen/hyphen.c hyphen/hnjalloc.c \
	$(call sources,libpng1.6,png*.c,pngtest.c) \
	$(call sources,zlib,*.c,gz%) \
	$(call sources,libjpeg-turbo,j*.c,%ext.c %565.c %-tj.c jcstest.c jpegtran.c jstdhuff.c) \
	$(call sources,libdeflate/lib,*.c) \
	$(call sources,libharu/src,*.c,%_cns.c %_cnt.c %_jp.c %_kr.c) \
	utf8proc/utf8proc.c

harfbuzz/%: FLAGS := -std=c++17 -fno-exceptions -fno-rtti -DHB_NO_MT -DHB_NO_GETENV -DHB_NO_OPEN \
	-DHB_NO_ATEXIT -DHB_NO_BUFFER_SERIALIZE -DHB_NO_BUFFER_VERIFY -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR
gmp/%: FLAGS := -Igmp -D__GMP_WITHIN_GMP -DOPERATION_popcount -include gmp_limbs.h
libxml2/%: FLAGS := -Ilibxml2
libzip/%: FLAGS := -Ilibzip/lib
jansson/%: FLAGS := -Ijansson/src -DHAVE_CONFIG_H
lcms2/%: FLAGS := -Ilcms2/include -DCMS_NO_PTHREADS
fribidi/%: FLAGS := -Ifribidi/lib -DHAVE_STRINGIZE -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGS_H -DSTDC_HEADERS

OBJECTS := $(addsuffix .o,$(SOURCES))
libraries.a: $(OBJECTS)
	@rm -f $@ && emar qcs $@.new $^ && mv $@.new $@

%.c.o: %.c
	@$(WASM_CC) -O2 -DNDEBUG -w $(FLAGS) -Iinclude -c $< -o $@

%.cc.o: %.cc
	@$(WASM_CC) -O2 -DNDEBUG -w $(FLAGS) -c $< -o $@
