#include "rules/model/schema.h"

#include "generator/cli/command.h"
#include "generator/cli/terminal.h"

static Status run_schema(Invocation *invocation) {
    Buffer out = {.arena = invocation->arena};
    schema_write_xsd(&out);
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Print the XSD that gives an editor completion and help.",
    .description = "Save it beside your scenario, as in: adjutant schema > adjutant.xsd",
    .run = run_schema,
};
