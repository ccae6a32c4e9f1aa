#include "generator/cli/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "rules/base/text.h"

const OptionSpec reading_options[] = {
    {"set", "ID=TEXT", "Replace a <value> for this run, as in mend_on=5. May be given again."},
    {"limit", "NAME=N", "Raise or lower a limit; 'adjutant help limits' lists them."},
    {"allow-outside", NULL, "Let a scenario read files outside its own folder."},
    {0}};

const OptionSpec *command_option(const Command *command, size_t index) {
    for (size_t group = 0; group < MOST_OPTION_GROUPS; group++) {
        for (const OptionSpec *option = command->options[group]; option && option->name; option++) {
            if (index-- == 0) {
                return option;
            }
        }
    }
    return NULL;
}

Status usage_error(const Invocation *invocation, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *message = arena_vprintf(invocation->arena, format, values);
    va_end(values);
    const Command *command = invocation->command;
    fprintf(stderr, "adjutant: error: %s\n  hint: see 'adjutant %s%s--help'\n", message,
            command ? command->name : "", command ? " " : "");
    return STATUS_USAGE;
}

const char *usage_spelling(Arena *arena, const char *spelling) {
    return spelling ? arena_printf(arena, " (did you mean '%s'?)", spelling) : "";
}

const char *option_value(const Invocation *invocation, const char *name, const char *fallback) {
    for (size_t i = invocation->given.count; i-- > 0;) {
        if (text_equal(invocation->given.items[i].option->name, name)) {
            return invocation->given.items[i].value;
        }
    }
    return fallback;
}

StringList option_values(const Invocation *invocation, const char *name) {
    StringList values = {0};
    for (size_t i = 0; i < invocation->given.count; i++) {
        if (text_equal(invocation->given.items[i].option->name, name)) {
            LIST_PUSH(invocation->arena, values, invocation->given.items[i].value);
        }
    }
    return values;
}

bool options_clash(const Invocation *invocation, const char *one, const char *other) {
    const bool both = option_given(invocation, one) && option_given(invocation, other);
    if (both) {
        usage_error(invocation, "give either --%s or --%s", one, other);
    }
    return both;
}

Text invocation_text(const Invocation *invocation, const char *name, const char *argument) {
    const char *composed = text_normalise(invocation->arena, argument);
    return source_text(invocation->arena, name, composed ? composed : argument);
}

bool option_given(const Invocation *invocation, const char *name) {
    return option_value(invocation, name, NULL) != NULL;
}

bool option_integer(const Invocation *invocation, const char *name, int64_t least, int64_t most,
                    int64_t *number) {
    const char *value = option_value(invocation, name, NULL);
    if (value && (!text_to_integer(value, number) || *number < least || *number > most)) {
        usage_error(invocation,
                    "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                    least, most, value);
        return false;
    }
    return true;
}

static Status set_limit(Invocation *invocation, const char *setting) {
    const size_t length = strcspn(setting, "=");
    Nearest nearest = {.typed = arena_copy(invocation->arena, setting, length)};
    for (size_t limit = 0; limit < LIMIT_COUNT; limit++) {
        const LimitInfo *info = limit_info((Limit)limit);
        nearest_offer(&nearest, info->name);
        if (!text_equal(info->name, nearest.typed)) {
            continue;
        }
        int64_t most = 0;
        if (!info->adjustable) {
            return usage_error(invocation, "the limit on %s is fixed", info->name);
        }
        if (!setting[length] || !text_to_integer(setting + length + 1, &most) || most < 1 ||
            most > INT32_MAX) {
            return usage_error(invocation, "write --limit %s=N, with N from 1 to %d", info->name,
                               INT32_MAX);
        }
        invocation->limits.most[limit] = most;
        return STATUS_SUCCESS;
    }
    return usage_error(invocation, "there is no limit called '%s'%s", nearest.typed,
                       usage_spelling(invocation->arena, nearest.best));
}

/* The choice that `value` spells, in any letter case; or NULL. */
static const char *find_choice(Arena *arena, const char *choices, const char *value) {
    while (*choices) {
        const size_t length = strcspn(choices, "|");
        const char *choice = arena_copy(arena, choices, length);
        if (text_equal_folded(choice, value)) {
            return choice;
        }
        choices += length + (choices[length] == '|');
    }
    return NULL;
}

/* The option that `argument` names. `*value` is what is joined to it, as in --paper=a4 or -j2. */
static const OptionSpec *find_option(const Invocation *invocation, const char *argument,
                                     const char **value) {
    const bool is_long = argument[1] == '-';
    const size_t length = is_long ? strcspn(argument, "=") : 2;
    const char *typed = arena_copy(invocation->arena, argument, length);
    Nearest nearest = {.typed = is_long ? typed : argument};
    *value = argument[length] ? argument + length + is_long : NULL;
    const OptionSpec *option = NULL;
    for (size_t i = 0; (option = command_option(invocation->command, i)); i++) {
        if (is_long ? text_equal(option->name, typed + 2) : option->letter == argument[1]) {
            return option;
        }
        nearest_offer(&nearest, arena_printf(invocation->arena, "--%s", option->name));
    }
    usage_error(invocation, "%s has no option %s%s", invocation->command->name, nearest.typed,
                usage_spelling(invocation->arena, nearest.best));
    return NULL;
}

/* Takes the option at `**cursor`, and leaves the cursor on the last argument used. */
static Status take_option(Invocation *invocation, const char *const **cursor) {
    const char *value = NULL;
    const OptionSpec *option = find_option(invocation, **cursor, &value);
    if (!option) {
        return STATUS_USAGE;
    }
    if (!option->value && value) {
        return usage_error(invocation, "--%s takes no value", option->name);
    }
    if (option->value && !value && (*cursor)[1]) {
        value = *++*cursor;
    }
    if (option->value && (!value || !*value)) {
        return usage_error(invocation, "--%s needs a value: %s", option->name, option->value);
    }
    if (option->value && strchr(option->value, '|')) {
        const char *choice = find_choice(invocation->arena, option->value, value);
        if (!choice) {
            return usage_error(invocation, "--%s takes %s, not '%s'", option->name, option->value,
                               value);
        }
        value = choice;
    }
    LIST_PUSH(invocation->arena, invocation->given, (GivenOption){option, value ? value : ""});
    return value && text_equal(option->name, "limit") ? set_limit(invocation, value)
                                                      : STATUS_SUCCESS;
}

/* An expression may start with a minus sign: -1 + d6, -d6, -(2d6). */
static bool is_option(const char *argument) {
    if (argument[0] != '-') {
        return false;
    }
    const bool die = (argument[1] == 'd' || argument[1] == 'D') && argument[2] != '\0' &&
                     strchr("0123456789(", argument[2]);
    return argument[1] == '-' || (text_is_letter((unsigned char)argument[1]) && !die);
}

Status invocation_parse(Invocation *invocation, const char *const *arguments) {
    const Command *command = invocation->command;
    bool options_ended = false;
    for (; *arguments; arguments++) {
        if (options_ended || !is_option(*arguments)) {
            LIST_PUSH(invocation->arena, invocation->operands, *arguments);
        } else if (text_equal(*arguments, "--")) {
            options_ended = true;
        } else if (take_option(invocation, &arguments) != STATUS_SUCCESS) {
            return STATUS_USAGE;
        }
    }
    if (invocation->operands.count < command->fewest_operands) {
        return usage_error(invocation, "too few arguments; write adjutant %s %s", command->name,
                           command->operands);
    }
    if (invocation->operands.count > command->most_operands) {
        return usage_error(invocation, "'%s' is one argument too many; write adjutant %s %s",
                           invocation->operands.items[command->most_operands], command->name,
                           command->operands);
    }
    return STATUS_SUCCESS;
}
