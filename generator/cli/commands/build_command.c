#include "generator/cli/commands/build_command.h"

#include "generator/cli/jobs.h"
#include "generator/cli/manifest.h"
#include "generator/cli/paths.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"

const OptionSpec build_options[] = {
    {"output", "DIR", "Write into DIR, or DIR/STEM for several files (default: output/STEM).", 'o'},
    {"only", "NAME", "Make only this document, such as cards, or a role's. May be a list."},
    {"impose", "none|saddle", "With saddle, lay the booklet out to fold and staple."},
    {"pack", NULL, "Make pack.pdf for a copy shop, with every player's sheets."},
    {"quiet", NULL, "Do not list the files.", 'q'},
    {0}};

static const char *folder_for(const Invocation *invocation, const char *path) {
    const char *chosen = option_value(invocation, "output", NULL);
    if (chosen && invocation->operands.count == 1) {
        return chosen;
    }
    return path_join(invocation->arena, chosen ? chosen : "output",
                     path_stem(invocation->arena, path));
}

static Status check_usage(const Invocation *invocation) {
    if (option_given(invocation, "pack") &&
        (option_given(invocation, "only") || option_given(invocation, "card"))) {
        return usage_error(invocation, "--pack holds everything, so takes no --only or --card");
    }
    Hash folders = {.arena = invocation->arena};
    for (size_t i = 0; i < invocation->operands.count; i++) {
        const char *path = invocation->operands.items[i];
        const char *folder = folder_for(invocation, path);
        void **earlier = hash_slot_string(&folders, text_fold(invocation->arena, folder));
        if (*earlier) {
            return usage_error(invocation, "%s and %s would both be written to %s",
                               (const char *)*earlier, path, folder);
        }
        *earlier = arena_string(invocation->arena, path);
    }
    return STATUS_SUCCESS;
}

static void remove_stale(const PressResult *result, Manifest *manifest, Output *output,
                         Buffer *listing) {
    manifest_keep(manifest, arena_printf(manifest->arena, "%s.pdf", document_pack().name));
    for (size_t i = 0; i < result->offered.count; i++) {
        manifest_keep(manifest,
                      arena_printf(manifest->arena, "%s.pdf", result->offered.items[i].name));
    }
    manifest_sweep(manifest, output, listing);
}

static void write_files(Invocation *invocation, const char *scenario, const PressResult *result,
                        Output *output, Buffer *listing) {
    Arena *arena = invocation->arena;
    const char *folder = folder_for(invocation, scenario);
    if (result->offered.count == 0 && result->whole) {
        report_warning(&invocation->diagnostics, node_span(result->kit->root),
                       "this scenario has nothing to print");
        report_hint(&invocation->diagnostics, "add a <rule>, a <table> or a <side> with units");
    }
    for (size_t i = 0; i < result->files.count; i++) {
        const PressFile *file = &result->files.items[i];
        const char *path = path_join(arena, folder, file->name);
        output_add(output, path, buffer_text(&file->contents), file->contents.length);
        buffer_printf(listing, "%s: %zu page%s\n", path, file->pages, file->pages == 1 ? "" : "s");
    }
    if (option_given(invocation, "card")) {
        return;
    }
    Manifest manifest = manifest_read(arena, folder, scenario, "pdf");
    for (size_t i = 0; i < result->files.count; i++) {
        const PressFile *file = &result->files.items[i];
        manifest_note(&manifest, file->name, &file->contents);
    }
    if (result->whole) {
        remove_stale(result, &manifest, output, listing);
    }
    manifest_write(&manifest, output);
}

Status build_files(Invocation *invocation, const PressResult **results) {
    *results = check_usage(invocation) == STATUS_SUCCESS ? load_and_press(invocation, false) : NULL;
    if (!*results) {
        return STATUS_USAGE;
    }
    if (invocation->diagnostics.errors > 0) {
        return STATUS_FAULT;
    }
    Output *output = output_open(invocation->arena, &invocation->diagnostics);
    Buffer listing = {.arena = invocation->arena};
    for (size_t i = 0; i < invocation->operands.count; i++) {
        write_files(invocation, invocation->operands.items[i], &(*results)[i], output, &listing);
    }
    if (!output_commit(output)) {
        return STATUS_FAULT;
    }
    if (!option_given(invocation, "quiet")) {
        terminal_print(&listing);
    }
    return STATUS_SUCCESS;
}

static Status run_build(Invocation *invocation) {
    const PressResult *results = NULL;
    return build_files(invocation, &results);
}

const Command build_command = {
    .name = "build",
    .operands = "FILE...",
    .summary = "Print a scenario's handouts as PDF files.",
    .description = "Checks each scenario, then writes every document that it has content for and "
                   "lists them. If anything fails, no file is changed.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {build_options, page_options, card_options, job_options, reading_options},
    .run = run_build,
};
