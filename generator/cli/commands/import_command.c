/* adjutant import: a scenario from a spreadsheet or an army list. */
#include <stdio.h>
#include <string.h>

#include "generator/cli/command.h"
#include "generator/cli/output.h"
#include "generator/cli/paths.h"
#include "generator/press/press.h"
#include "generator/read/files.h"
#include "generator/read/import.h"
#include "generator/read/xml_writer.h"
#include "rules/base/text.h"

static const OptionSpec import_options[] = {
    {"output", "OUT.xml", "the scenario to write (default: the file's own name, with .xml)", 'o'},
    {"sheet", "NAME", "read only this sheet of a workbook"},
    {"encoding", "NAME", "the encoding of a CSV file that is not Unicode, such as windows-1250"},
    {"table", NULL, "the spreadsheet is a chart, not a list of units"},
    {"force", NULL, "replace OUT.xml if it exists"},
    {0}};

static void print_secrets(const Node *scenario, const char *id, const char *reader) {
    size_t units = 0;
    FOR_EACH_BELOW (node, scenario) {
        units += node_is(node, "unit") && text_lists(node_string(node, "for", ""), id);
    }
    if (units > 0 || !text_equal(id, "gm")) {
        printf("  %zu secret unit%s for %s\n", units, units == 1 ? "" : "s", reader);
    }
}

static void print_summary(Arena *arena, const char *path, const Node *scenario) {
    size_t units = 0;
    size_t tables = 0;
    FOR_EACH_BELOW (node, scenario) {
        units += node_is(node, "unit") && node_flag(node, "card", true);
        tables += node_is(node, "table");
    }
    const size_t count = tables > 0 ? tables : units;
    printf("%s: %zu %s%s\n", path, count, tables > 0 ? "table" : "unit", count == 1 ? "" : "s");
    FOR_EACH_NAMED (role, scenario, "role") {
        print_secrets(scenario, node_string(role, "id", ""),
                      arena_printf(arena, "the new role '%s'", node_string(role, "name", "")));
    }
    print_secrets(scenario, "gm", "the game master");
    printf("Print it with: adjutant build %s\n",
           strpbrk(path, " ()&;") ? arena_printf(arena, "\"%s\"", path) : path);
}

static Status run(Invocation *invocation) {
    Arena *arena = invocation->arena;
    const char *const from = invocation->operands.items[0];
    const char *const stem = path_stem(arena, from);
    const char *const to = option_value(invocation, "output", arena_printf(arena, "%s.xml", stem));
    const char *const existing = path_real(arena, to);
    if (existing && text_equal(existing, path_real(arena, from))) {
        return usage_error(
            invocation,
            "the scenario would replace the file that it comes from; name another with -o");
    }
    const ImportOptions options = {
        {invocation->limits, invocation->host, .is_symbol = press_has_symbol},
        text_capitalise(arena, stem),
        option_value(invocation, "sheet", NULL),
        option_given(invocation, "table"),
        option_value(invocation, "encoding", NULL)};
    const Node *scenario = import_file(arena, from, &options, &invocation->diagnostics);
    if (!scenario) {
        return STATUS_FAULT;
    }
    Buffer xml = {.arena = arena};
    xml_write(&xml, scenario);
    Output *output = output_open(arena, &invocation->diagnostics);
    if (option_given(invocation, "force")) {
        output_add(output, to, xml.bytes, xml.length);
    } else {
        output_add_new(output, to, xml.bytes, xml.length,
                       "choose another name, or add --force to replace it");
    }
    if (!output_commit(output)) {
        return STATUS_FAULT;
    }
    print_summary(arena, to, scenario);
    return STATUS_SUCCESS;
}

const Command import_command = {
    "import",
    "FILE",
    "make a scenario from a spreadsheet or an army list",
    "Reads a CSV, TSV, XLSX or ODS file with a row for each unit, or a BattleScribe or New Recruit "
    "roster (.ros, .rosz or .json), and writes a whole scenario. A column may be headed side, "
    "note, a level of command such as brigade, or any attribute of a unit; every other column is a "
    "statistic.",
    1,
    1,
    {import_options, FILE_OPTIONS},
    run};
