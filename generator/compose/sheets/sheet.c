#include "generator/compose/sheets/sheet.h"

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/gather.h"
#include "generator/compose/sheets/masthead.h"
#include "generator/compose/sheets/parts.h"

#define CONTENTS_WIDTH (120 * MM)

/* The contents give the chapters alone when they would otherwise be longer than this. */
enum {
    MOST_CONTENTS_ENTRIES = 60
};

/* The parts of each standard document, in order. */
static const struct {
    const char *title;
    Part parts[12];
} standards[DOCUMENT_PACK + 1] = {
    [DOCUMENT_REFERENCE] = {"document_reference", {PART_RULES, PART_RULINGS}},
    [DOCUMENT_ODDS] = {"document_odds", {PART_ODDS}},
    [DOCUMENT_FORCES] = {"document_forces", {PART_FORCES}},
    [DOCUMENT_MAP] = {"document_map", {PART_MAPS}},
    [DOCUMENT_BOOKLET] = {"document_booklet",
                          {PART_COVER, PART_CONTENTS, PART_BACKGROUND, PART_MAPS, PART_FORCES,
                           PART_VICTORY, PART_ORDERS, PART_RULES, PART_RULINGS, PART_ODDS,
                           PART_CREDITS}},
    [DOCUMENT_BRIEF] = {"document_brief", {PART_ORDERS, PART_FORCES, PART_MAPS, PART_RULES}},
    [DOCUMENT_GAME_MASTER] = {"document_game_master",
                              {PART_CONTENTS, PART_BACKGROUND, PART_VICTORY, PART_MAPS, PART_ORDERS,
                               PART_FORCES, PART_RULES, PART_RULINGS, PART_ODDS, PART_CREDITS,
                               PART_PACKING}},
    [DOCUMENT_CARDS] = {"document_cards"},
    [DOCUMENT_DECKS] = {"document_decks"},
    [DOCUMENT_COUNTERS] = {"document_counters"},
    [DOCUMENT_PACK] = {"document_pack"},
};

/* A standard document keeps its parts unless its <document> lays out others. */
static bool has_standard_parts(const Document *document) {
    return !node_child(document->node, "part") && !node_child(document->node, "show");
}

static unsigned parts_of(const Document *document) {
    unsigned parts = 0;
    for (const Part *part = standards[document->kind].parts; *part && has_standard_parts(document);
         part++) {
        parts |= *part;
    }
    FOR_EACH_NAMED (part, document->node, "part") {
        parts |= part_named(node_string(part, "name", ""));
    }
    return parts;
}

/* The public rules are on the reference, so the usual brief has only the secret ones. */
unsigned sheet_parts(const Document *document) {
    const bool usual_brief = document->kind == DOCUMENT_BRIEF && has_standard_parts(document);
    return parts_of(document) & ~(usual_brief ? (unsigned)PART_RULES : 0);
}

Composer *sheet_composer(Arena *arena, const Kit *kit, const Document *document,
                         Diagnostics *diagnostics) {
    Composer *composer = composer_new(arena, kit, document->audience, document->id, diagnostics);
    const unsigned parts = sheet_parts(document);
    const char *title = standards[document->kind].title;
    composer->title = title && !node_attribute(document->node, "title")
                          ? say(composer, title)
                          : prose_name(composer, document->node).string;
    composer->outline.parts = parts;
    composer->outline.book = parts & (PART_COVER | PART_CONTENTS);
    composer->outline.rulings_apart =
        (parts & PART_RULINGS) && ((parts & PART_COVER) || !has_standard_parts(document));
    if (composer->outline.book || document->kind == DOCUMENT_BRIEF) {
        composer->theme.justified = (parts & PART_COVER) != 0;
        composer->theme.prose.size = 11;
        composer->theme.leading = 1.22;
    }
    return composer;
}

typedef struct {
    Composer *composer;
    const Document *document;
    Size page;
    Block *body;
    Block *contents;  /* filled in last */
    unsigned missing; /* parts that it lacks, from which `in` may still ask for something */
} Draft;

static Text own_or(const Draft *draft, const char *attribute, const char *fallback) {
    const Node *node = draft->document->node;
    const Node *root = draft->composer->kit->root;
    const Text text = node_value(node_attribute(node, attribute) ? node : root, attribute);
    return prose_text(draft->composer, (Text){text.string ? text.string : fallback, text.span});
}

static Block *masthead(const Draft *draft) {
    Composer *composer = draft->composer;
    const Kit *kit = composer->kit;
    const Role *role = composer->audience.role;
    const Text game = prose_text(composer, (Text){kit->title, node_value(kit->root, "title").span});
    const bool subtitled = node_attribute(draft->document->node, "subtitle");
    Text title = game;
    Text subtitle = own_or(draft, "subtitle", "");
    const char *kind = composer->title;
    if (draft->document->kind == DOCUMENT_BRIEF && role) {
        title = prose_text(composer, (Text){role->name, node_value(role->node, "name").span});
        subtitle = subtitled ? subtitle : game;
        kind = say(composer, "secret_brief");
    } else if (draft->document->kind == DOCUMENT_AUTHORS) {
        title = prose_name(composer, draft->document->node);
        subtitle = subtitled ? subtitle : game;
        kind = node_is_secret(draft->document->node) ? composer_readers(composer) : "";
    } else if (draft->document->kind == DOCUMENT_ODDS && !subtitled) {
        subtitle = PLAIN(say(composer, "odds_sheet_note"));
    }
    return masthead_block(composer, title, subtitle, kind, NULL);
}

/* A map seldom fits under both the contents and the first chapter, so then they part company. */
static bool has_contents_page(const Composer *composer) {
    const unsigned both = PART_COVER | PART_MAPS;
    return (composer->outline.parts & both) == both && gather_maps(composer).count > 0;
}

static void add_part(Draft *draft, Part part, Text title) {
    Composer *composer = draft->composer;
    if (part == PART_COVER) {
        block_add(draft->body,
                  masthead_cover(composer, own_or(draft, "title", composer->kit->title),
                                 own_or(draft, "subtitle", ""), draft->page));
    } else if (part == PART_CONTENTS) {
        const size_t listed = composer->outline.headings.count;
        title = title.string ? prose_text(composer, title) : PLAIN(say(composer, "part_contents"));
        draft->contents = heading_close(composer, heading_open(composer, title, NULL), true);
        composer->outline.headings.count = listed;
        block_add(draft->body, draft->contents);
        if (has_contents_page(composer)) {
            block_add(draft->body, block_page_break(composer->arena));
        }
    } else if (part == PART_FORCES && draft->document->kind == DOCUMENT_FORCES) {
        forces_part_add_pages(composer, draft->body, draft->page.height);
    } else if (part) {
        const bool takes_rest = part == PART_RULES || composer->outline.parts == part;
        const unsigned also = takes_rest && (part & (PART_RULES | PART_ODDS)) ? draft->missing : 0;
        draft->missing &= ~also;
        block_add(draft->body, part_block(composer, part, title, also));
    }
}

static void add_part_element(void *context, const Node *part) {
    add_part(context, part_named(node_string(part, "name", "")), node_value(part, "title"));
}

static void fill_contents(Composer *composer, Block *contents, double width) {
    const bool own_page = has_contents_page(composer);
    const double margin = own_page && width > CONTENTS_WIDTH ? (width - CONTENTS_WIDTH) / 2 : 0;
    const Outline *outline = &composer->outline;
    size_t entries = 0;
    for (size_t i = 0; i < outline->headings.count; i++) {
        entries += outline->headings.items[i]->level <= 2;
    }
    const int deepest = entries > MOST_CONTENTS_ENTRIES || !(outline->parts & PART_COVER) ? 1 : 2;
    for (size_t i = 0; i < outline->headings.count; i++) {
        const Block *heading = outline->headings.items[i];
        if (heading->level > deepest) {
            continue;
        }
        Style style = composer->theme.prose;
        style.bold = heading->level < deepest;
        const Rich title =
            rich_text(composer->arena, style, (Text){heading->bookmark, heading->place});
        Block *entry =
            block_add(contents, block_contents_entry(composer->arena, title, heading->anchor));
        entry->span_columns = own_page;
        entry->indent = margin + (heading->level - 1) * style.size;
        entry->right_indent = margin;
        entry->space_before = (style.bold ? 3.5 : 0) + (margin > 0 ? (style.bold ? 7 : 3) : 0);
        entry->keep_with_next = i + 1 < outline->headings.count && heading->level < deepest &&
                                outline->headings.items[i + 1]->level > heading->level;
    }
}

static Block *compose_body(Composer *composer, const Document *document, Size page) {
    Draft draft = {composer, document, page, block_group(composer->arena),
                   .missing = PARTS_ALL & ~parts_of(document)};
    const Part *standard = has_standard_parts(document) ? standards[document->kind].parts : NULL;
    for (; standard && (*standard & (PART_COVER | PART_CONTENTS)); standard++) {
        add_part(&draft, *standard, PLAIN(NULL));
    }
    if (document->node) {
        prose_pour(composer, draft.body, document->node, add_part_element, &draft);
    }
    for (; standard && *standard; standard++) {
        add_part(&draft, *standard, PLAIN(NULL));
    }
    gather_parts(composer, draft.body, draft.missing);
    if (draft.contents) {
        fill_contents(composer, draft.contents, page.width);
    }
    return draft.body;
}

/* Whether a reference has given the page of something that the document turns out not to hold. */
static bool find_absent(Composer *composer) {
    Outline *outline = &composer->outline;
    for (size_t i = 0; i < outline->cited.count; i++) {
        const Node *target = outline->cited.items[i];
        if (!composer_has_printed(composer, target)) {
            *hash_slot(&outline->absent, &target, sizeof target) = outline;
        }
    }
    return outline->absent.count > 0;
}

Sheet sheet_compose(Composer *composer, const Document *document, Size body) {
    const Composer fresh = *composer;
    Sheet sheet = {.body = compose_body(composer, document, body)};
    if (find_absent(composer)) {
        const Hash absent = composer->outline.absent;
        *composer = fresh;
        composer->outline.absent = absent;
        sheet.body = compose_body(composer, document, body);
    }
    const bool headed =
        (composer->outline.parts & PART_COVER) ||
        (document->kind == DOCUMENT_FORCES && (composer->outline.parts & PART_FORCES) &&
         forces_part_sides(composer).count > 0);
    sheet.masthead = headed ? NULL : masthead(&(Draft){composer, document});
    return sheet;
}
