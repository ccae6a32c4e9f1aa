/* Scenarios that name other files. */
#include "generator/cli/disk.h"
#include "generator/read/read.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

/* The scenario is game/main.xml, and the bundled ones are in bundled/. */
typedef struct {
    Arena *arena;
    const char *folder;
    ReadOptions options;
    ReadResult result;
    const char *messages;
} Shelf;

static Shelf shelf_new(Arena *arena) {
    Shelf shelf = {arena, test_folder(arena), {limits_standard()}};
    Host *host = disk_host(arena, "");
    host->scenario_folder = arena_printf(arena, "%s/bundled", shelf.folder);
    shelf.options.host = host;
    assert_status(test_run(arena, shelf.folder, "mkdir -p game/sub game/.hidden game2 bundled"), 0);
    return shelf;
}

static void put(const Shelf *shelf, const char *name, const char *inside) {
    test_write(
        shelf->arena, shelf->folder, name,
        arena_printf(shelf->arena, "<scenario format='1' title='%s'>%s</scenario>", name, inside));
}

/* As "section:s(rule:a! )", with ! on a replacement, then any `in`, `for` or `print`. */
static void add_outline(Buffer *out, const Node *parent) {
    FOR_EACH_CHILD (node, parent) {
        if (node->name) {
            const char *const id =
                node_string(node, "title", node_string(node, "id", node_string(node, "name", "")));
            buffer_printf(out, "%s%s:%s%s",
                          out->length && out->bytes[out->length - 1] != '(' ? " " : "", node->name,
                          id, node->replaces ? "!" : "");
            static const char *const marks[] = {"in", "for", "print"};
            for (size_t i = 0; i < COUNT_OF(marks); i++) {
                if (node_attribute(node, marks[i])) {
                    buffer_printf(out, "[%s=%s]", marks[i], node_string(node, marks[i], ""));
                }
            }
            if (node->first && node->first->name) {
                assert_ptr_equal(node->last->parent, node);
                buffer_add_char(out, '(');
                add_outline(out, node);
                buffer_add_char(out, ')');
            }
        }
    }
}

static const char *read_main(Shelf *shelf, const char *inside) {
    put(shelf, "game/main.xml", inside);
    Diagnostics diagnostics = {.arena = shelf->arena};
    shelf->result =
        read_scenario(shelf->arena, arena_printf(shelf->arena, "%s/game/main.xml", shelf->folder),
                      &shelf->options, &diagnostics);
    shelf->messages = test_messages(&diagnostics);
    Buffer outline = {.arena = shelf->arena};
    if (shelf->result.root) {
        add_outline(&outline, shelf->result.root);
    }
    return buffer_text(&outline);
}

static void assert_reads(Shelf *shelf, const char *inside, const char *outline) {
    assert_string_equal(read_main(shelf, inside), outline);
    assert_string_equal(shelf->messages, "");
}

static const char *refusal(Shelf *shelf, const char *inside) {
    read_main(shelf, inside);
    return shelf->messages;
}

static const Node *first_read(const Shelf *shelf) {
    require(shelf->result.root);
    return shelf->result.root->first;
}

static bool is_watched(const Shelf *shelf, const char *name) {
    bool is_found = false;
    for (size_t i = 0; i < shelf->result.files.count; i++) {
        is_found = is_found || text_equal(shelf->result.files.items[i],
                                          arena_printf(shelf->arena, "%s/%s", shelf->folder, name));
    }
    return is_found;
}

static void use_takes_rules_and_prose_only(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "bundled/core.xml",
        "<rule id='a'/><side id='x'/><role id='y'/><map width='1' height='1'/><document id='z'/>"
        "<style><font use='prose' file='none.ttf'/></style><section id='s'><table "
        "id='t'/></section>"
        "<die id='e' faces='1'/><deck id='k'/><profile id='p'/>");
    assert_reads(&shelf, "<p title='1'/><use file='core.xml'/><p title='2'/>",
                 "p:1 rule:a section:s(table:t) die:e deck:k profile:p p:2");
    const Node *root = shelf.result.root;
    require(root);
    assert_null(root->first->used_from);
    assert_string_equal(node_string(node_child(root, "section")->first->used_from, "title", ""),
                        "bundled/core.xml");
    assert_true(is_watched(&shelf, "game/core.xml") && is_watched(&shelf, "bundled/core.xml"));
    put(&shelf, "game/core.xml", "<rule id='beside'/>");
    assert_reads(&shelf, "<use file='core.xml'/>", "rule:beside");
}

static void a_replacement_takes_the_place_of_its_original(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game/core.xml",
        "<section id='s'><rule id='a'><table id='t'/></rule><rule id='b'/></section><rule id='c' "
        "for='gm'/>");
    assert_reads(&shelf, "<rule id='c'/><use file='core.xml'/><table id='t'/><rule id='b'/>",
                 "section:s(rule:a(table:t!) rule:b!) rule:c![for=gm]");
    assert_reads(&shelf, "<use file='core.xml'/><rule id='a'/>",
                 "section:s(rule:a! table:t[in=none] rule:b) rule:c[for=gm]");
    assert_reads(&shelf,
                 "<use file='core.xml'/><section id='s'><rule id='a'/></section><rule id='b'/>",
                 "section:s!(rule:a!) table:t[in=none] rule:b! rule:c[for=gm]");
    assert_reads(&shelf, "<use file='core.xml'/><role id='r'><rule id='b'/></role>",
                 "section:s(rule:a(table:t)) rule:c[for=gm] role:r(rule:b!)");
    assert_reads(&shelf, "<use file='core.xml'/><deck id='t'/>",
                 "section:s(rule:a rule:b) rule:c[for=gm] deck:t!");
}

static void use_says_where_things_print_and_for_whom(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game/base.xml", "<rule id='z'/>");
    put(&shelf, "game/core.xml",
        "<use file='base.xml'/><section id='s'><rule id='a' in='odds' /><deck "
        "id='k'/></section><rule id='b' for='red blue' in='none'/>");
    assert_reads(&shelf, "<use file='core.xml' in='none'/><rule id='b'/>",
                 "rule:z[in=none] section:s[in=none](rule:a[in=none] deck:k[print=no]) rule:b!");
    assert_reads(&shelf, "<use file='core.xml' in='booklet' for='red'/>",
                 "rule:z[in=booklet][for=red] section:s[in=booklet][for=red](rule:a[in=odds] "
                 "deck:k) rule:b[in=none][for=red]");
    assert_contains(read_main(&shelf, "<use file='core.xml' for='green'/>"),
                    "rule:b[in=none][for=gm]");
}

static void a_file_is_taken_in_once(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game/core.xml", "<rule id='a' title='core'/><rule id='b'/>");
    put(&shelf, "game/sub/club.xml", "<use file='core.xml'/><rule id='a' title='club'/>");
    put(&shelf, "game/rival.xml", "<rule id='b'/>");
    assert_reads(&shelf, "<use file='core.xml'/><use file='sub\\club.xml'/>", "rule:club! rule:b");
    assert_reads(&shelf,
                 "<use file='sub/club.xml'/><use file='core.xml'/><rule id='a' title='own'/>",
                 "rule:own! rule:b");
    assert_string_equal(read_main(&shelf, "<use file='core.xml'/><use file='./core.xml'/>"),
                        "rule:core rule:b");
    assert_contains(shelf.messages, "warning: './core.xml' is already used");
    assert_contains(refusal(&shelf, "<use file='core.xml'/><use file='rival.xml'/>"),
                    "'b' is also an id in");
    assert_reads(&shelf, "<use file='core.xml'/><use file='rival.xml'/><rule id='b'/>",
                 "rule:core rule:b!");
}

static void circles_and_faults_in_used_files_are_placed(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game/a.xml", "<use file='b.xml'/>");
    put(&shelf, "game/b.xml", "\n<use file='a.xml'/>");
    assert_contains(
        refusal(&shelf, "<use file='a.xml'/>"),
        "b.xml:2:12: error: these files use each other in a circle: a.xml uses b.xml uses a.xml");
    assert_contains(refusal(&shelf, "<use file='main.xml'/>"), "circle: main.xml uses main.xml");
    test_write(*state, shelf.folder, "game/a.xml", "words");
    assert_string_equal(read_main(&shelf, "<use file='a.xml'/><p/>"), "p:");
    assert_contains(shelf.messages, "a.xml:1:1: error");
    for (int i = 0; i < 70; i++) {
        put(&shelf, arena_printf(*state, "game/%d.xml", i),
            arena_printf(*state, "<use file='%d.xml'/>", i + 1));
    }
    assert_contains(refusal(&shelf, "<use file='0.xml'/>"), "limit of 64 files");
}

static void only_the_allowed_folders_are_read(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game2/x.xml", "<rule id='x'/>");
    put(&shelf, "game/.hidden/x.xml", "");
    assert_status(
        test_run(*state, shelf.folder,
                 "cd game; ln -s ../game2/x.xml link.xml; ln -s ../game2 far; mkfifo pipe"),
        0);
    const char *const outside[] = {"../game2/x.xml",
                                   "../game2/none.xml",
                                   "sub/../../game2/x.xml",
                                   "link.xml",
                                   "far/x.xml",
                                   "far/none.xml",
                                   arena_printf(*state, "%s/game2/x.xml", shelf.folder)};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_string_equal(read_main(&shelf, arena_printf(*state, "<use file='%s'/>", outside[i])),
                            "");
        assert_contains(shelf.messages, "is outside the scenario's folder");
        assert_contains(shelf.messages, "--allow-outside");
        assert_int_equal(shelf.result.files.count, 1);
    }
    assert_contains(refusal(&shelf, "<picture file='link.xml'/>"), "is outside");
    assert_null(node_attribute(first_read(&shelf), "path"));
    assert_contains(refusal(&shelf, "<table source='link.xml'/>"), "is outside");
    assert_contains(refusal(&shelf, "<use file='.hidden/x.xml'/>"), "is a hidden file");
    assert_contains(refusal(&shelf, "<use file='pipe'/>"), "is not an ordinary file");
    assert_contains(refusal(&shelf, "<use file='sub'/>"), "is a folder");
    assert_contains(refusal(&shelf, "<use file=' '/>"), "not the name of a file");
    shelf.options.allow_outside = true;
    assert_reads(&shelf, "<use file='link.xml'/>", "rule:x");
}

static void pictures_are_found_beside_the_file_that_names_them(void **state) {
    Shelf shelf = shelf_new(*state);
    put(&shelf, "game/sub/part.xml", "<picture file='café.png'/>");
    test_write(*state, shelf.folder, "game/sub/cafe\u0301.png", "");
    assert_reads(&shelf, "<use file='sub/part.xml'/>", "picture:");
    assert_contains(node_string(first_read(&shelf), "path", ""), "game/sub/caf");
    assert_contains(refusal(&shelf, "<picture file='sub/prat.xml'/>"), "did you mean 'part.xml'?");
    assert_true(is_watched(&shelf, "game/sub/prat.xml"));
}

static void unreadable_and_oversized_files_are_refused(void **state) {
    Shelf shelf = shelf_new(*state);
    shelf.options.limits.most[LIMIT_FILE_SIZE] = 1;
    put(&shelf, "game/half.xml", arena_printf(*state, "%600000s", ""));
    assert_contains(refusal(&shelf, arena_printf(*state, "%1100000s", "")),
                    "this file is past the limit of 1 MiB");
    assert_contains(refusal(&shelf, arena_printf(*state, "%600000s<use file='half.xml'/>", "")),
                    "with those before it");
    Diagnostics diagnostics = {.arena = *state};
    const ReadResult missing =
        read_scenario(*state, arena_printf(*state, "%s/game/mian.xml", shelf.folder),
                      &shelf.options, &diagnostics);
    assert_null(missing.root);
    assert_int_equal(missing.files.count, 1);
    assert_null(read_scenario(*state, shelf.folder, &shelf.options, &diagnostics).root);
    assert_contains(test_messages(&diagnostics),
                    "there is no such file\n  hint: did you mean 'main.xml'?");
    assert_contains(test_messages(&diagnostics), "it is a folder");
}

static void sides_and_tables_come_from_spreadsheets(void **state) {
    Shelf shelf = shelf_new(*state);
    test_write(*state, shelf.folder, "game/one.csv", "name,Move\nA,6\n");
    test_write(*state, shelf.folder, "game/all.csv",
               "side,name\nBritish,A\n,B\nFrench,C\nBritsh,D\n");
    test_write(*state, shelf.folder, "game/chart.csv", "Hits\n\n;a;b\n1;2,5;x|y\n");
    assert_reads(&shelf, "<side id='x' source='one.csv'><unit name='Own'/></side>",
                 "side:x(unit:Own unit:A(stat:Move))");
    assert_true(is_watched(&shelf, "game/one.csv"));
    assert_string_equal(
        read_main(&shelf,
                  "<side id='british' source='all.csv'/><side name='French' source='all.csv'/>"),
        "side:british(unit:A unit:B) side:French(unit:C)");
    assert_contains(shelf.messages, "all.csv:5:1: warning: there is no side 'Britsh'");
    assert_contains(refusal(&shelf, "<side id='zulu' source='all.csv'/>"),
                    "must be 'British', 'French' or 'Britsh'");
    assert_contains(refusal(&shelf, "<table source='chart.csv' sheet='A'/>"),
                    "chart.csv has no sheet 'A'");
    assert_contains(refusal(&shelf, "<table source='chart.csv'>a|b</table>"),
                    "both a source and rows");
    assert_reads(&shelf, "<table source='chart.csv'> </table>", "table:Hits");
    const Text rows = node_content(*state, first_read(&shelf));
    assert_string_equal(rows.string, "\n\n | a | b\n1 | 2,5 | x¦y");
    assert_contains(rows.span.source->name, "chart.csv");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(use_takes_rules_and_prose_only),
        ARENA_TEST(a_replacement_takes_the_place_of_its_original),
        ARENA_TEST(use_says_where_things_print_and_for_whom),
        ARENA_TEST(a_file_is_taken_in_once),
        ARENA_TEST(circles_and_faults_in_used_files_are_placed),
        ARENA_TEST(only_the_allowed_folders_are_read),
        ARENA_TEST(pictures_are_found_beside_the_file_that_names_them),
        ARENA_TEST(unreadable_and_oversized_files_are_refused),
        ARENA_TEST(sides_and_tables_come_from_spreadsheets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
