#include "tests/support/stored_odds.h"

#include "rules/base/buffer.h"
#include "rules/base/text.h"

/* The number or string that follows the next `key`. */
static const char *json_member(Arena *arena, const char *json, const char *key) {
    const char *at = strstr(json, key);
    require(at);
    at += strlen(key);
    at += *at == '"';
    return arena_copy(arena, at, strcspn(at, "\",}"));
}

const char *test_printed_odds(Arena *arena, const char *folder, const char *arguments) {
    const Run run = test_run(arena, folder, "adjutant odds %s --json", arguments);
    assert_clean(run);
    if (strstr(run.out, "\"rest\":")) {
        return arena_printf(arena, "mean=%s", json_member(arena, run.out, "\"mean\":"));
    }
    Buffer odds = {.arena = arena};
    const char *separator = "";
    for (const char *at = strstr(run.out, "{\"result\":"); at;
         at = strstr(at + 1, "{\"result\":")) {
        buffer_printf(&odds, "%s%s:%s", separator, json_member(arena, at, "\"result\":"),
                      json_member(arena, at, "\"exact\":"));
        separator = " ";
    }
    return buffer_text(&odds);
}

static void assert_same_odds(Arena *arena, const char *question, const char *found,
                             const char *stored) {
    const StringList chances = text_split(arena, stored);
    bool same = chances.count == text_split(arena, found).count;
    for (size_t i = 0; i < chances.count; i++) {
        same &= text_lists(found, chances.items[i]);
    }
    if (!same) {
        fail_msg("%s\n  gives %s\n  not   %s", question, found, stored);
    }
}

size_t assert_stored_odds(Arena *arena, const char *folder) {
    const char *line = test_read(arena, folder, "odds.tsv");
    require(line);
    size_t compared = 0;
    while (*line) {
        const size_t length = strcspn(line, "\n");
        const size_t tab = strcspn(line, "\t\n");
        if (*line != '#') {
            require(tab < length);
            const char *question = arena_copy(arena, line, tab);
            assert_same_odds(arena, question, test_printed_odds(arena, folder, question),
                             arena_copy(arena, line + tab + 1, length - tab - 1));
            compared++;
        }
        line += length + (line[length] == '\n');
    }
    return compared;
}
