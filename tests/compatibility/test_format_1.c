/* Files written for format 1 must go on working. Never change one in format-1/ to suit the
 * program; when the format gains an element or an attribute, add a file that uses it. */
#include "rules/base/text.h"
#include "rules/model/schema.h"
#include "tests/support/stored_odds.h"
#include "tests/support/xml.h"

/* A copy of the frozen files, with the font that one of them names. */
static const char *thaw(Arena *arena) {
    const char *folder = test_folder(arena);
    const Run copy = test_run(arena, folder,
                              "cp \"$ROOT\"/tests/compatibility/format-1/* . && "
                              "cp \"$ROOT\"/fonts/RobotoCondensed-Regular.ttf spare.ttf");
    assert_status(copy, 0);
    return folder;
}

static void frozen_files_check_without_a_message(void **state) {
    const Run run = test_run(*state, thaw(*state), "adjutant check *.xml");
    assert_clean(run);
}

static void frozen_files_build_their_documents(void **state) {
    static const char *const documents[] = {
        "handouts/reference",   "handouts/odds",        "handouts/cards",
        "handouts/counters",    "handouts/booklet",     "handouts/notice",
        "handouts/brief-north", "handouts/brief-south", "language/reference",
        "language/odds",        "language/decks",       "goldwasser/booklet",
        "goldwasser/cards",     "maxwellian/reference", "tin-army/counters",
        "widow-davis/odds",     "yang-tsun/reference"};
    const char *folder = thaw(*state);
    const Run run = test_run(*state, folder, "adjutant build *.xml -o out");
    assert_clean(run);
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        const Run info = test_run(*state, folder, "pdfinfo out/%s.pdf", documents[i]);
        assert_status(info, 0);
    }
    assert_contains(test_run(*state, folder, "pdftotext out/handouts/cards.pdf -").out, "Rangers");
}

static void frozen_files_give_their_stored_odds(void **state) {
    assert_true(assert_stored_odds(*state, thaw(*state)) > 200);
}

typedef LIST(const Node *) Trees;

static bool is_used(Trees trees, const char *element, const char *attribute) {
    for (size_t i = 0; i < trees.count; i++) {
        for (const Node *node = trees.items[i]; node; node = node_following(node, trees.items[i])) {
            if ((!element || node_is(node, element)) &&
                (!attribute || node_attribute(node, attribute))) {
                return true;
            }
        }
    }
    return false;
}

static void frozen_files_use_every_element_and_attribute(void **state) {
    Arena *arena = *state;
    const char *folder = thaw(arena);
    const StringList files = text_split(arena, test_run(arena, folder, "ls *.xml").out);
    Trees trees = {0};
    for (size_t i = 0; i < files.count; i++) {
        LIST_PUSH(arena, trees, test_tree(arena, test_read(arena, folder, files.items[i])));
    }
    const char *missed = "";
    for (size_t i = 0; schema_element_at(i); i++) {
        const ElementSchema *element = schema_element_at(i);
        if (!is_used(trees, element->name, NULL)) {
            missed = arena_printf(arena, "%s <%s>", missed, element->name);
        }
        for (const AttributeSchema *own = element->attributes; own && own->name; own++) {
            if (!is_used(trees, element->name, own->name)) {
                missed = arena_printf(arena, "%s <%s %s>", missed, element->name, own->name);
            }
        }
    }
    assert_string_equal(missed, "");
    assert_true(is_used(trees, NULL, schema_for.name) && is_used(trees, NULL, schema_in.name));
}

static void a_later_format_asks_for_an_upgrade_and_nothing_else(void **state) {
    static const char *const commands[] = {"check later.xml", "build later.xml", "odds later.xml",
                                           "simulate later.xml r", "check user.xml"};
    const char *folder = test_folder(*state);
    test_write(
        *state, folder, "later.xml",
        arena_printf(*state, "<scenario format='%d'><weather/></scenario>", SCHEMA_FORMAT + 1));
    test_write(*state, folder, "user.xml",
               "<scenario format='1'><use file='later.xml'/></scenario>");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = test_run(*state, folder, "adjutant %s", commands[i]);
        assert_status(run, 1);
        assert_contains(run.err, "later.xml:1:");
        assert_contains(text_fold(*state, run.err), "upgrade");
        const char *first = strstr(run.err, "error:");
        require(first);
        assert_lacks(first + 1, "error:");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(frozen_files_check_without_a_message),
        ARENA_TEST(frozen_files_build_their_documents),
        ARENA_TEST(frozen_files_give_their_stored_odds),
        ARENA_TEST(frozen_files_use_every_element_and_attribute),
        ARENA_TEST(a_later_format_asks_for_an_upgrade_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
