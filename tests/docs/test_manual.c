/* Runs every example in the README and the manual.
 *
 * A page's ```xml blocks make one scenario, example.xml, which must build with no message; a block
 * with a root of its own takes the place of what came before. A fence with `file=NAME` saves its
 * block under that name instead, and such a scenario must pass `check` unless a console block names
 * it. In a ```console block each `$` line is run, and must print the lines that follow it; a line
 * `…` stands for any lines, and an `…` inside a line for any text. */
#include "generator/cli/paths.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

typedef struct {
    const char *fence; /* what follows the backticks */
    const char *text;
} Example;

typedef LIST(Example) Examples;

static StringList lines_of(Arena *arena, const char *text) {
    StringList lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\n");
        const char *const next = text + length + (text[length] == '\n');
        while (length > 0 && text[length - 1] == ' ') {
            length--;
        }
        LIST_PUSH(arena, lines, arena_copy(arena, text, length));
        text = next;
    }
    return lines;
}

static Examples examples_in(Arena *arena, const char *page) {
    const StringList lines = lines_of(arena, page);
    Examples examples = {0};
    const char *fence = NULL;
    Buffer block = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (!text_starts_with(lines.items[i], "```")) {
            if (fence) {
                buffer_printf(&block, "%s\n", lines.items[i]);
            }
        } else if (fence) {
            LIST_PUSH(arena, examples, (Example){fence, buffer_text(&block)});
            fence = NULL;
        } else {
            fence = lines.items[i] + strlen("```");
            block = (Buffer){.arena = arena};
        }
    }
    assert_null(fence);
    return examples;
}

static bool line_matches(const char *wanted, const char *got) {
    while (*wanted && *wanted == *got && !text_starts_with(wanted, "…")) {
        wanted++;
        got++;
    }
    if (!text_starts_with(wanted, "…")) {
        return *wanted == *got;
    }
    return line_matches(wanted + strlen("…"), got) || (*got && line_matches(wanted, got + 1));
}

static bool matches(const StringList *wanted, size_t at, const StringList *got, size_t from) {
    if (at == wanted->count) {
        return from == got->count;
    }
    if (text_equal(wanted->items[at] + strspn(wanted->items[at], " "), "…")) {
        return matches(wanted, at + 1, got, from) ||
               (from < got->count && matches(wanted, at, got, from + 1));
    }
    return from < got->count && line_matches(wanted->items[at], got->items[from]) &&
           matches(wanted, at + 1, got, from + 1);
}

static void run_console(Arena *arena, const char *folder, const char *text) {
    const StringList lines = lines_of(arena, text);
    for (size_t i = 0; i < lines.count;) {
        require(text_starts_with(lines.items[i], "$ "));
        const char *command = lines.items[i++] + 2;
        StringList wanted = {0};
        for (; i < lines.count && !text_starts_with(lines.items[i], "$ "); i++) {
            LIST_PUSH(arena, wanted, lines.items[i]);
        }
        while (wanted.count > 0 && !*wanted.items[wanted.count - 1]) {
            wanted.count--;
        }
        const Run run = test_run(arena, folder, "export PAPERSIZE=a4; { %s\n} 2>&1", command);
        const StringList got = lines_of(arena, run.out);
        if (!matches(&wanted, 0, &got, 0) || (run.status != 0 && !strstr(text, "error"))) {
            fail_msg("$ %s\nended with %d, and printed:\n%.800s", command, run.status, run.out);
        }
    }
}

static void assert_quiet(Run run) {
    assert_clean(run);
}

static bool is_run_by_name(const Examples *examples, const char *name) {
    for (size_t i = 0; i < examples->count; i++) {
        if (text_equal(examples->items[i].fence, "console") &&
            strstr(examples->items[i].text, name)) {
            return true;
        }
    }
    return false;
}

static void the_examples_work(void **state) {
    Arena *arena = arena_new();
    const char *page = test_read(arena, ".", *state);
    require(page != NULL);
    const Examples examples = examples_in(arena, page);
    const char *folder = test_folder(arena);
    assert_status(test_run(arena, folder, "cp -R \"$ROOT/docs/pictures\" \"$ROOT/fonts\" . || :"),
                  0);
    Buffer parts = {.arena = arena};
    bool unbuilt = false;
    for (size_t i = 0; i <= examples.count; i++) {
        const Example example = i < examples.count ? examples.items[i] : (Example){"", ""};
        const char *name = strstr(example.fence, " file=");
        const bool is_xml = text_equal(example.fence, "xml");
        const bool has_root = is_xml && strstr(example.text, "<scenario");
        if (unbuilt && (has_root || i == examples.count)) {
            assert_quiet(test_run(arena, folder, "adjutant build example.xml -o built"));
        }
        if (name) {
            test_write(arena, folder, name + strlen(" file="), example.text);
        } else if (has_root) {
            test_write(arena, folder, "example.xml", example.text);
        } else if (is_xml) {
            buffer_add_string(&parts, example.text);
            test_write(
                arena, folder, "example.xml",
                arena_printf(arena, "<scenario format=\"1\">\n%s</scenario>\n", parts.bytes));
        } else if (text_equal(example.fence, "console")) {
            run_console(arena, folder, example.text);
        }
        unbuilt = unbuilt || is_xml;
    }
    for (size_t i = 0; i < examples.count; i++) {
        const char *fence = examples.items[i].fence;
        const char *name = text_starts_with(fence, "xml file=") ? strchr(fence, '=') + 1 : NULL;
        if (name && !is_run_by_name(&examples, name)) {
            assert_quiet(test_run(arena, folder, "adjutant check '%s'", name));
        }
    }
    arena_free(arena);
}

int main(void) {
    Arena *arena = arena_new();
    const StringList names = path_list(arena, "docs");
    LIST(struct CMUnitTest) tests = {0};
    for (size_t i = 0; i <= names.count; i++) {
        char *path = arena_string(arena, i < names.count ? path_join(arena, "docs", names.items[i])
                                                         : "README.md");
        if (text_equal(strrchr(path, '.'), ".md")) {
            LIST_PUSH(arena, tests, (struct CMUnitTest){path, the_examples_work, NULL, NULL, path});
        }
    }
    const int failed = _cmocka_run_group_tests("manual", tests.items, tests.count, NULL, NULL);
    arena_free(arena);
    return failed;
}
