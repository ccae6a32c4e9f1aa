/* A command and its options, as tables. Parsing, --help, the manual page and shell completion all
 * come from them. */
#ifndef GENERATOR_CLI_COMMAND_H
#define GENERATOR_CLI_COMMAND_H

#include "rules/base/host.h"
#include "rules/base/limits.h"

typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_FAULT = 1, /* in the input, or in writing */
    STATUS_USAGE = 2
} Status;

typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* NULL for a switch; "DIR" for any value; "a4|letter" for one of those */
    const char *help;
    char letter;
} OptionSpec;

typedef struct {
    const OptionSpec *option;
    const char *value;
} GivenOption;

typedef struct Command Command;

/* One run of a command. Its diagnostics are printed when it returns, and an error among them makes
 * the status a fault. */
typedef struct {
    Arena *arena;
    const Command *command;
    const Host *host;
    StringList operands;
    LIST(GivenOption) given;
    Limits limits;
    Diagnostics diagnostics;
} Invocation;

enum {
    MOST_OPTION_GROUPS = 8
};

#define ANY_NUMBER SIZE_MAX

struct Command {
    const char *name;
    const char *operands; /* as in the usage line */
    const char *summary;  /* one line */
    const char *description;
    size_t fewest_operands, most_operands;
    const OptionSpec *options[MOST_OPTION_GROUPS]; /* each group ends with an entry of all zeroes */
    Status (*run)(Invocation *invocation);
};

extern const Command build_command, check_command, odds_command, simulate_command, roll_command,
    new_command, watch_command, import_command, export_command, schema_command, words_command,
    help_command, diff_command;

/* Ends with NULL. */
extern const Command *const all_commands[];

/* For every command that reads a scenario: --set, and then those for any file, which are --limit
 * and
 * --allow-outside. */
extern const OptionSpec reading_options[];
#define FILE_OPTIONS (reading_options + 1)

/* The options of `command` in turn, then NULL. */
const OptionSpec *command_option(const Command *command, size_t index);

/* Sorts `arguments`, which end with NULL, into the invocation's options and operands. */
Status invocation_parse(Invocation *invocation, const char *const *arguments);

/* The last value given for an option, or `fallback`. A switch has the value "". */
const char *option_value(const Invocation *invocation, const char *name, const char *fallback);
bool option_given(const Invocation *invocation, const char *name);

/* All the values given for an option, in order. */
StringList option_values(const Invocation *invocation, const char *name);

/* Reports wrong usage if both are given. */
bool options_clash(const Invocation *invocation, const char *one, const char *other);

/* Leaves `*number` alone if the option is not given. Reports wrong usage if it is out of range. */
bool option_integer(const Invocation *invocation, const char *name, int64_t least, int64_t most,
                    int64_t *number);

/* An argument as text that a message can point into, with its accents composed as in a file. */
Text invocation_text(const Invocation *invocation, const char *name, const char *argument);

/* Prints the message with a pointer to --help, and returns STATUS_USAGE. */
PRINTF_LIKE(2, 3) Status usage_error(const Invocation *invocation, const char *format, ...);

/* " (did you mean 'x'?)", or "" for NULL. */
const char *usage_spelling(Arena *arena, const char *spelling);

#endif
