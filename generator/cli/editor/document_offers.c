#include "generator/cli/editor/document_offers.h"

#include "generator/cli/json.h"
#include "generator/cli/terminal.h"
#include "generator/data/data.h"

static const char *in_folder(Arena *arena, const Kit *scenario, const char *name) {
    return scenario ? arena_printf(arena, "%s/%s", scenario->name, name) : name;
}

/* The result itself, and then each scenario of a book. */
static const PressResult *part_of(const PressResult *result, size_t index) {
    return index > 0 ? &result->scenarios.items[index - 1] : result;
}

Offers offers_list(Arena *arena, const PressResult *result) {
    Offers offers = {0};
    for (size_t k = 0; k <= result->scenarios.count; k++) {
        const PressResult *part = part_of(result, k);
        const Kit *scenario = k > 0 ? part->kit : NULL;
        for (size_t i = 0; i < part->offered.count; i++) {
            const Document *document = &part->offered.items[i];
            const Audience audience = document->audience;
            LIST_PUSH(arena, offers,
                      (Offer){document, in_folder(arena, scenario, document->name),
                              audience.role          ? in_folder(arena, scenario, audience.role->id)
                              : audience.game_master ? GAME_MASTER_ID
                                                     : ALL_PLAYERS,
                              scenario ? scenario->title : NULL});
        }
    }
    return offers;
}

bool offer_reaches(const Offer *offer, const char *reader) {
    return text_equal(reader, GAME_MASTER_ID) || text_equal(offer->audience, ALL_PLAYERS) ||
           text_equal(offer->audience, reader);
}

static const char *title_of(Arena *arena, const Document *document) {
    static const char *const titles[] = {[DOCUMENT_REFERENCE] = "Reference sheet",
                                         [DOCUMENT_ODDS] = "Odds sheet",
                                         [DOCUMENT_FORCES] = "Forces",
                                         [DOCUMENT_MAP] = "Map",
                                         [DOCUMENT_BOOKLET] = "Booklet",
                                         [DOCUMENT_BRIEF] = "Brief",
                                         [DOCUMENT_GAME_MASTER] = "Game master’s sheet",
                                         [DOCUMENT_CARDS] = "Cards",
                                         [DOCUMENT_DECKS] = "Decks",
                                         [DOCUMENT_COUNTERS] = "Counters",
                                         [DOCUMENT_LABELS] = "Labels",
                                         [DOCUMENT_BOARD] = "Board",
                                         [DOCUMENT_PACK] = "Player’s file"};
    const char *title = document->is_book ? "Book" : titles[document->kind];
    if (!title) {
        title = node_string(document->node, "title", "");
        title = text_is_blank(title) ? text_capitalise(arena, document->id) : title;
    }
    const Audience audience = document->audience;
    const bool says_so = document->kind == DOCUMENT_GAME_MASTER;
    const char *reader = audience.role                      ? audience.role->name
                         : audience.game_master && !says_so ? "game master"
                                                            : NULL;
    return reader ? arena_printf(arena, "%s " EN_DASH " %s", title, reader) : title;
}

/* `pairs` are names and values, and end at a value that is NULL. */
static void add_record(Buffer *out, bool first, const char *const *pairs) {
    buffer_add_string(out, first ? "{" : ",{");
    for (size_t i = 0; pairs[i] && pairs[i + 1]; i += 2) {
        buffer_printf(out, "%s\"%s\":", i > 0 ? "," : "", pairs[i]);
        json_add_string(out, pairs[i + 1]);
    }
    buffer_add_char(out, '}');
}

static void add_roles(Buffer *out, const PressResult *result) {
    size_t count = 0;
    for (size_t k = 0; k <= result->scenarios.count; k++) {
        const Kit *kit = part_of(result, k)->kit;
        const Kit *scenario = k > 0 ? kit : NULL;
        for (size_t i = 0; kit && i < kit->roles.count; i++) {
            const Role *role = kit->roles.items[i];
            add_record(out, count++ == 0,
                       (const char *const[]){"id", in_folder(out->arena, scenario, role->id),
                                             "name", role->name, "scenario",
                                             scenario ? scenario->title : NULL, NULL});
        }
    }
}

void offers_add_json(Buffer *out, const PressResult *result) {
    const Offers offers = offers_list(out->arena, result);
    buffer_add_string(out, "\"documents\":[");
    for (size_t i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.items[i];
        add_record(out, i == 0,
                   (const char *const[]){"name", offer->name, "title",
                                         title_of(out->arena, offer->document), "audience",
                                         offer->audience, "scenario", offer->scenario, NULL});
    }
    buffer_add_string(out, "],\"roles\":[");
    add_roles(out, result);
    buffer_add_string(out, "],\"themes\":[");
    size_t count = 0;
    FOR_EACH_DATA_FILE (file, "themes") {
        buffer_add_string(out, count++ > 0 ? "," : "");
        json_add_string(out, file->name);
    }
    buffer_add_char(out, ']');
}

static Status run_documents(Invocation *invocation) {
    PressOptions options;
    if (!load_options(invocation, &options)) {
        return STATUS_USAGE;
    }
    Diagnostics *diagnostics = &invocation->diagnostics;
    PressResult result = press_read(invocation->arena, (PressInput){invocation->operands.items[0]},
                                    &options, diagnostics);
    if (diagnostics->errors == 0) {
        press_offer(invocation->arena, &result, diagnostics);
    }
    Buffer out = {.arena = invocation->arena};
    buffer_add_char(&out, '{');
    offers_add_json(&out, &result);
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command documents_command = {
    .name = "documents",
    .operands = "FILE",
    .summary = "List the documents, the roles and the themes.",
    .description = "Lays out no page.",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = {page_options, reading_options},
    .run = run_documents,
};
