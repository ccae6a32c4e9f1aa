#include "generator/resolve/language.h"

#include "generator/cli/command.h"
#include "generator/cli/terminal.h"

static Status run_words(Invocation *invocation) {
    const char *language = invocation->operands.count > 0 ? invocation->operands.items[0] : "en";
    Buffer out = {.arena = invocation->arena};
    if (!words_write(&out, language)) {
        return usage_error(invocation, "there are words in %s, but none in '%s'",
                           words_languages(invocation->arena), language);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command words_command = {
    .name = "words",
    .operands = "[en|de|fr]",
    .summary = "List the words that go on paper, for a scenario to replace.",
    .description = "Copy the lines that you want into your scenario, and change their text.",
    .most_operands = 1,
    .run = run_words,
};
