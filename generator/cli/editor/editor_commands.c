#include "generator/cli/editor/editor_commands.h"

#include "generator/cli/editor/document_offers.h"
#include "generator/cli/editor/file_commands.h"
#include "generator/cli/editor/forces_commands.h"
#include "generator/cli/editor/map_commands.h"
#include "generator/cli/editor/odds_commands.h"
#include "generator/cli/editor/pages_command.h"
#include "generator/cli/editor/vocabulary_command.h"
#include "rules/base/text.h"

const Command *editor_command(const char *name) {
    static const Command *const commands[] = {
        &documents_command,     &pages_command,
        &vocabulary_command,    &forces_command,
        &pasted_command,        &stat_lines_command,
        &editor_map_command,    &editor_signs_command,
        &editor_stroke_command, &rule_forms_command,
        &chances_command,       &identify_command,
        &needs_command,         NULL,
    };
    const Command *const *command = commands;
    while (*command && !text_equal((*command)->name, name)) {
        command++;
    }
    return *command;
}
