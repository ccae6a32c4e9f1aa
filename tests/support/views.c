#include "tests/support/views.h"

#include "rules/base/text.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

const char *test_printed(Arena *arena, const char *xml, const char *document) {
    const Publication *publication = test_document(arena, test_kit(arena, xml), document, NULL);
    assert_well_printed(arena, publication, FLOOR_TYPE);
    Buffer plain = {.arena = arena};
    for (const char *at = marks_publication_text(arena, publication); *at;) {
        uint32_t code_point = text_next(&at);
        buffer_add_code_point(&plain, text_is_space(code_point) ? ' ' : code_point);
    }
    return text_squeeze(arena, buffer_text(&plain));
}
