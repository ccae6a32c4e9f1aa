#include "generator/cli/load.h"

#include <stdlib.h>
#include <string.h>

#include "generator/cli/jobs.h"
#include "generator/resolve/reader.h"
#include "rules/base/text.h"
#include "rules/check/check.h"

const OptionSpec page_options[] = {
    {"paper", "a4|letter|legal", "The paper (default: from PAPERSIZE, or else the locale)."},
    {"ink", "full|saver", "With saver, leave out the fills."},
    {"theme", "NAME",
     "The look, in place of the file's own: manual, gazette, staff, bold or a file."},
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

static ReadOptions read_options(const Invocation *invocation) {
    ReadOptions options = {invocation->limits, invocation->host,
                           option_given(invocation, "allow-outside")};
    const StringList sets = option_values(invocation, "set");
    for (size_t i = 0; i < sets.count; i++) {
        LIST_PUSH(invocation->arena, options.assignments,
                  invocation_text(invocation, "--set", sets.items[i]));
    }
    return options;
}

Audience load_reader(const Invocation *invocation) {
    const Role role = {.id = option_value(invocation, "as", NULL)};
    if (!role.id || text_equal_folded(role.id, GAME_MASTER_ID)) {
        return (Audience){.game_master = role.id != NULL};
    }
    return (Audience){.role = arena_copy(invocation->arena, &role, sizeof role)};
}

/* The copy that the reader's own pages are made from. The file is known to have no fault in its
 * rules. */
static const Scenario *readers_copy(Invocation *invocation, const char *path, ReadOptions options,
                                    const char *id) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    Diagnostics found = {.arena = arena};
    const Kit *kit =
        press_read(arena, (PressInput){path}, &(PressOptions){.reading = options}, &found).kit;
    if (found.errors > 0) {
        diagnostics_merge(diagnostics, &found);
        return NULL;
    }
    Audience reader = {.role = kit_role(kit, id)};
    if (reader.role || text_equal(id, ALL_PLAYERS)) {
        return reader_kit(arena, kit, &reader)->scenario;
    }
    report_error(diagnostics, invocation_text(invocation, "--as", id).span,
                 "there is no role '%s' in %s", id, path);
    Buffer known = {.arena = arena};
    for (size_t i = 0; i < kit->roles.count; i++) {
        buffer_printf(&known, "%s, ", kit->roles.items[i]->id);
    }
    report_hint(diagnostics, "--as takes %s" ALL_PLAYERS " or " GAME_MASTER_ID,
                buffer_text(&known));
    return NULL;
}

const Scenario *load_variant(Invocation *invocation, const char *path, const Text *assignments,
                             size_t count) {
    ReadOptions options = read_options(invocation);
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(invocation->arena, options.assignments, assignments[i]);
    }
    Diagnostics found = {.arena = invocation->arena};
    Diagnostics *diagnostics = count > 0 ? &found : &invocation->diagnostics;
    const Node *root = read_scenario(invocation->arena, path, &options, diagnostics).root;
    const Scenario *scenario =
        check_scenario(invocation->arena, root, &options.limits, diagnostics);
    if (found.errors > 0) {
        diagnostics_merge(&invocation->diagnostics, &found);
    }
    if (diagnostics->errors > 0) {
        return NULL;
    }
    const Role *role = load_reader(invocation).role;
    return role ? readers_copy(invocation, path, options, role->id) : scenario;
}

const Scenario *load_scenario(Invocation *invocation, const char *path) {
    return load_variant(invocation, path, NULL, 0);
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

bool load_options(const Invocation *invocation, PressOptions *options) {
    Buffer only = {.arena = invocation->arena};
    for (size_t i = 0; i < invocation->given.count; i++) {
        if (text_equal(invocation->given.items[i].option->name, "only")) {
            buffer_printf(&only, "%s ", invocation->given.items[i].value);
        }
    }
    *options = (PressOptions){
        .reading = read_options(invocation),
        .print = {.paper = usual_paper(invocation->arena),
                  .ink_saver = text_equal(option_value(invocation, "ink", NULL), "saver"),
                  .saddle = text_equal(option_value(invocation, "impose", NULL), "saddle"),
                  .cards = card_request(invocation),
                  .theme = option_value(invocation, "theme", NULL)},
        .only = text_split(invocation->arena, buffer_text(&only)),
        .pack = option_given(invocation, "pack"),
        .run_jobs = jobs_run,
    };
    const char *paper = option_value(invocation, "paper", NULL);
    return (!paper || paper_parse(paper, &options->print.paper)) &&
           jobs_wanted(invocation, &options->threads);
}

const PressResult *load_and_press(Invocation *invocation, bool proof_only) {
    PressOptions options;
    if (!load_options(invocation, &options) || !printing_read(invocation, &options.printing)) {
        return NULL;
    }
    options.proof_only = proof_only;
    const StringList paths = invocation->operands;
    PressInput *inputs = ARENA_ARRAY(invocation->arena, PressInput, paths.count);
    for (size_t i = 0; i < paths.count; i++) {
        inputs[i].path = paths.items[i];
    }
    return press_build(invocation->arena, inputs, paths.count, &options, &invocation->diagnostics);
}
