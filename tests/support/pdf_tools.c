#include "tests/support/pdf_tools.h"

#include <stdio.h>
#include <stdlib.h>

#include "generator/render/pdf.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

const char *test_pdf_write(Arena *arena, Publication *publication) {
    Diagnostics diagnostics = {.arena = arena};
    Buffer bytes = {.arena = arena};
    bool finished = pdf_finish(publication, &bytes, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    assert_true(finished);
    const char *path = arena_printf(arena, "%s/test.pdf", test_folder(arena));
    FILE *file = fopen(path, "wb");
    require(file);
    assert_int_equal(fwrite(bytes.bytes, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *test_pdf_of_drawing(Arena *arena, const Drawing *drawing) {
    Publication publication = {.arena = arena};
    publication_add_page(&publication, (Page){drawing});
    return test_pdf_write(arena, &publication);
}

static const char *ask(Arena *arena, const char *command) {
    Run run = test_run(arena, ".", "%s", command);
    assert_clean(run);
    return text_squeeze(arena, run.out);
}

const char *test_pdf_text(Arena *arena, const char *path, size_t page) {
    return ask(arena, arena_printf(arena, "pdftotext -raw -f %zu -l %zu '%s' - | tr '\\f' ' '",
                                   page, page, path));
}

const char *test_pdf_info(Arena *arena, const char *path) {
    return ask(arena, arena_printf(arena, "pdfinfo -box '%s'", path));
}

size_t test_pdf_pages(Arena *arena, const char *path) {
    return strtoul(ask(arena, arena_printf(arena, "qpdf --show-npages '%s'", path)), NULL, 10);
}

Colour test_pdf_colour(Arena *arena, const char *path, size_t page, Point at) {
    const char *command = arena_printf(arena,
                                       "pdftoppm -r 288 -f %zu -l %zu -x %d -y %d -W 1 -H 1 '%s' | "
                                       "tail -c 3 | od -An -tx1 | tr -d ' '",
                                       page, page, (int)(at.x * 4), (int)(at.y * 4), path);
    return (Colour)strtoul(ask(arena, command), NULL, 16);
}

void assert_sound_pdf(Arena *arena, const char *path) {
    ask(arena, arena_printf(arena, "qpdf --check '%s'", path));
    const char *unembedded =
        arena_printf(arena, "pdffonts '%s' | awk 'NR > 2 && $(NF - 4) != \"yes\"'", path);
    assert_string_equal(ask(arena, unembedded), "");
}
