/* Changing a line of statistics and keeping its style. */
#include "generator/read/stat_line_edits.h"
#include "rules/base/buffer.h"
#include "tests/support/test.h"

typedef struct {
    const char *line, *names, *like;
    const char *name, *value; /* of the change */
    const char *wanted;       /* with what is left out after it, in brackets */
    const char *dropped;
} Case;

static const char *edited(Arena *arena, const Case *it) {
    StatLineEdit edit = {it->line, it->like, .dropped = it->dropped};
    if (*it->names) {
        edit.names = stat_names_read(arena, source_text(arena, "", it->names));
    }
    LIST_PUSH(arena, edit.changes, (TypedStat){PLAIN(it->name), PLAIN(it->value)});
    TypedStats left_out = {0};
    const char *const line = stat_line_edit(arena, edit, &left_out);
    Buffer out = {.arena = arena};
    buffer_add_string(&out, line ? line : "refused");
    for (size_t i = 0; i < left_out.count; i++) {
        buffer_printf(&out, "[%s]", left_out.items[i].name.string);
    }
    return buffer_text(&out);
}

static void check_all(Arena *arena, const Case *all) {
    for (; all->line; all++) {
        assert_string_equal(edited(arena, all), all->wanted);
    }
}

#define CHECK(...) check_all(*state, (const Case[]){__VA_ARGS__, {0}})

static const char NAMES[] = "Attack, Defence, Move";

static void a_value_changes_where_it_stands(void **state) {
    CHECK({"6-4-8", NAMES, "", "defence", "5", "6-5-8"},
          {"6 / 4 / 8, Morale 3+", NAMES, "", "Morale", "4+", "6 / 4 / 8, Morale 4+"},
          {"Range = 24\";  Hits = 2d6", "", "", "Hits", "d8", "Range = 24\";  Hits = d8"},
          {"Move 6, Wounds", "", "", "Wounds", "2", "Move 6, Wounds 2"});
}

static void a_new_statistic_follows_the_line_or_its_neighbour(void **state) {
    CHECK({"Move: 6; Save: 4+", "", "", "Morale", "7", "Move: 6; Save: 4+; Morale: 7"},
          {"6-4-8", NAMES, "", "Morale", "3+", "6-4-8, Morale 3+"},
          {"", "", "Move: 6, Save: 4+", "Save", "5+", "Save: 5+"},
          {"Attack 2, Defence 3", NAMES, "6-4-8", "Move", "9", "2-3-9"});
}

static void values_take_their_names_when_one_goes(void **state) {
    CHECK({"6-4-8", NAMES, "", "Defence", NULL, "Attack 6, Move 8"},
          {"6-4-8", NAMES, "", "Defence", NULL, "6-8", .dropped = "defence"},
          {"Move 6, Save 4+, Morale 7", "", "", "Move", NULL, "Save 4+, Morale 7"},
          {"Move 6", "", "", "Move", NULL, ""});
}

static void a_value_that_would_be_misread_is_written_otherwise(void **state) {
    CHECK({"6-4-8", NAMES, "", "Attack", "1-3", "1-3; 4; 8"},
          {"Move 6", "", "", "Class", "Old hands", "Move 6, Class: Old hands"},
          {"Move 6", "", "", "Arms", "bow; axe", "Move 6[Arms]"},
          {"6-4", NAMES, "", "Attack", "5", "refused"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_value_changes_where_it_stands),
        ARENA_TEST(a_new_statistic_follows_the_line_or_its_neighbour),
        ARENA_TEST(values_take_their_names_when_one_goes),
        ARENA_TEST(a_value_that_would_be_misread_is_written_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
