#include "generator/cli/load.h"

#include <stdlib.h>
#include <string.h>

#include "generator/cli/paths.h"
#include "generator/compose/publish.h"
#include "rules/base/text.h"
#include "rules/check/check.h"

const OptionSpec page_options[] = {
    {"paper", "a4|letter|legal", "The paper (default: from PAPERSIZE, or else the locale)."},
    {"ink", "full|saver", "With saver, leave out the fills."},
    {0}};

/* After the first, each is an attribute of <cards>, which has no "card-" before its name. */
const OptionSpec card_options[] = {
    {"card", "NAME", "Print only the cards with this name. May be given again."},
    {"card-size", "SIZE", "poker, bridge, tarot, mini and so on, or such as 70mmx100mm."},
    {"backs", "none|long|short|fold", "Card backs: two-sided by either edge, or to fold."},
    {"offset", "X,Y", "Move the backs right and down, such as 1.5mm,0mm."},
    {"calibration", NULL, "Add a leaf from which to read that offset."},
    {"bleed", "LENGTH", "Run colour past the cut, such as 3mm."},
    {"marks", "ticks|lines|none", "How the cuts are shown."},
    {"card-pages", "grid|single", "With single, one face a page, for a print shop."},
    {"first", "front|back", "Which face comes first."},
    {"cmyk", NULL, "Give the cards' colours as printers' inks."},
    {0}};

static ReadResult read_file(Invocation *invocation, const char *path) {
    const ReadOptions options = {invocation->limits, invocation->host,
                                 option_given(invocation, "allow-outside")};
    return read_scenario(invocation->arena, path, &options, &invocation->diagnostics);
}

const Scenario *load_scenario(Invocation *invocation, const char *path) {
    const Scenario *scenario = check_scenario(invocation->arena, read_file(invocation, path).root,
                                              &invocation->limits, &invocation->diagnostics);
    return invocation->diagnostics.errors == 0 ? scenario : NULL;
}

/* The countries are those to whose locales glibc gives Letter. */
static Size usual_paper(Arena *arena) {
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    const char *named = getenv("PAPERSIZE");
    Size paper = PAPER_A4;
    if (named && paper_parse(named, &paper)) {
        return paper;
    }
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            const char *country = strchr(locale, '_');
            const bool letter =
                country && text_lists("US CA MX PH PR CL CO CR GT NI PA SV VE",
                                      arena_copy(arena, country + 1, strcspn(country + 1, ".@")));
            return letter ? PAPER_LETTER : PAPER_A4;
        }
    }
    return PAPER_A4;
}

static CardRequest card_request(const Invocation *invocation) {
    Arena *arena = invocation->arena;
    CardRequest request = {0};
    Node *settings = node_add(arena, NULL, "cards", (Span){0});
    for (size_t i = 0; i < invocation->given.count; i++) {
        const GivenOption given = invocation->given.items[i];
        if (given.option == &card_options[0]) {
            LIST_PUSH(arena, request.names, given.value);
        }
        for (const OptionSpec *option = card_options + 1; option->name; option++) {
            if (option == given.option) {
                const size_t prefix = text_starts_with(option->name, "card-") ? strlen("card-") : 0;
                node_set(arena, settings, option->name + prefix,
                         source_text(arena, arena_printf(arena, "--%s", option->name),
                                     option->value ? given.value : "yes"));
                request.settings = settings;
            }
        }
    }
    return request;
}

bool load_print_options(const Invocation *invocation, PrintOptions *options) {
    *options = (PrintOptions){
        .paper = usual_paper(invocation->arena),
        .ink_saver = text_equal(option_value(invocation, "ink", NULL), "saver"),
        .saddle = text_equal(option_value(invocation, "impose", NULL), "saddle"),
        .cards = card_request(invocation),
    };
    const char *paper = option_value(invocation, "paper", NULL);
    return !paper || paper_parse(paper, &options->paper);
}

const Kit *load_kit(Invocation *invocation, const char *path, const PrintOptions *options,
                    StringList *files) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    const ReadResult reading = read_file(invocation, path);
    for (size_t i = 0; files && i < reading.files.count; i++) {
        LIST_PUSH(arena, *files, reading.files.items[i]);
    }
    if (!reading.root) {
        return NULL;
    }
    Kit given = {.root = reading.root,
                 .limits = invocation->limits,
                 .host = invocation->host,
                 .name = path_stem(arena, path),
                 .options = *options};
    given.scenario = check_scenario(arena, reading.root, &invocation->limits, diagnostics);
    given.forces = forces_read(arena, reading.root, &invocation->limits, diagnostics);
    const Kit *kit = kit_new(arena, given, diagnostics);
    publish_check(arena, kit, diagnostics);
    return kit;
}
