/* adjutant editor needs: the files that a scenario reads, and those that it names in vain. */
#include "generator/cli/editor/file_commands.h"
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"

static bool exists(const Host *host, const char *path) {
    return host->status(host, path).kind == FILE_REGULAR;
}

/* A name is sought in several folders, and is missing only if it is in none. */
static void add_paths(Buffer *json, Arena *arena, const Host *host, StringList sought,
                      bool missing) {
    const char *const bundled = arena_printf(arena, "%s/", host->scenario_folder);
    Hash found = {.arena = arena};
    Hash listed = {.arena = arena};
    for (size_t i = 0; i < sought.count; i++) {
        if (exists(host, sought.items[i])) {
            *hash_slot_string(&found, path_leaf(sought.items[i])) = &found;
        }
    }
    for (size_t i = 0; i < sought.count; i++) {
        const char *const path = sought.items[i];
        const bool is_wanted =
            missing ? !hash_get_string(&found, path_leaf(path)) : exists(host, path);
        if (is_wanted && !text_starts_with(path, bundled) && !hash_get_string(&listed, path)) {
            buffer_add_string(json, listed.count > 0 ? "," : "");
            json_add_string(json, path);
            *hash_slot_string(&listed, path) = &listed;
        }
    }
}

static Status run(Invocation *invocation) {
    PressOptions options = {0};
    if (!load_options(invocation, &options)) {
        return STATUS_USAGE;
    }
    Buffer json = {.arena = invocation->arena};
    Arena *scratch = arena_child(invocation->arena);
    for (size_t i = 0; i < invocation->operands.count; i++) {
        Diagnostics faults = {.arena = scratch};
        const PressInput input = {invocation->operands.items[i]};
        const StringList sought = press_read(scratch, input, &options, &faults).sources;
        buffer_add_string(&json, i > 0 ? ",{\"files\":[" : "[{\"files\":[");
        add_paths(&json, scratch, invocation->host, sought, false);
        buffer_add_string(&json, "],\"missing\":[");
        add_paths(&json, scratch, invocation->host, sought, true);
        buffer_add_string(&json, "]}");
        arena_clear(scratch);
    }
    buffer_add_string(&json, "]\n");
    terminal_print(&json);
    return STATUS_SUCCESS;
}

const Command needs_command = {
    .name = "needs",
    .operands = "FILE...",
    .summary = "List the files that each scenario reads.",
    .description = "Lists apart those that it names and lacks.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {FILE_OPTIONS},
    .run = run,
};
