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

Resolver *sheet_resolver(Arena *arena, const Kit *kit, const Document *document,
                         Diagnostics *diagnostics) {
    Resolver *resolver = resolver_new(arena, kit, document->audience, document->id, diagnostics);
    const unsigned parts = sheet_parts(document);
    const char *title = standards[document->kind].title;
    resolver->tree->title = title && !node_attribute(document->node, "title")
                                ? say(resolver, title)
                                : prose_name(resolver, document->node).string;
    resolver->outline.parts = parts;
    resolver->tree->book = parts & (PART_COVER | PART_CONTENTS);
    resolver->outline.rulings_apart =
        (parts & PART_RULINGS) && ((parts & PART_COVER) || !has_standard_parts(document));
    if (resolver->tree->book || document->kind == DOCUMENT_BRIEF) {
        resolver->theme.justified = (parts & PART_COVER) != 0;
        resolver->theme.prose.size = 11;
        resolver->theme.leading = 1.22;
    }
    return resolver;
}

typedef struct {
    Resolver *resolver;
    const Document *document;
    Size page;
    Block *body;
    Block *contents;  /* filled in last */
    unsigned missing; /* parts that it lacks, from which `in` may still ask for something */
} Draft;

static Text own_or(const Draft *draft, const char *attribute, const char *fallback) {
    const Node *node = draft->document->node;
    const Node *root = draft->resolver->kit->root;
    const Text text = node_value(node_attribute(node, attribute) ? node : root, attribute);
    return prose_text(draft->resolver, (Text){text.string ? text.string : fallback, text.span});
}

static Block *masthead(const Draft *draft) {
    Resolver *resolver = draft->resolver;
    const Kit *kit = resolver->kit;
    const Role *role = resolver->audience.role;
    const Text game = prose_text(resolver, (Text){kit->title, node_value(kit->root, "title").span});
    const bool subtitled = node_attribute(draft->document->node, "subtitle");
    Text title = game;
    Text subtitle = own_or(draft, "subtitle", "");
    const char *kind = resolver->tree->title;
    if (draft->document->kind == DOCUMENT_BRIEF && role) {
        title = prose_text(resolver, (Text){role->name, node_value(role->node, "name").span});
        subtitle = subtitled ? subtitle : game;
        kind = say(resolver, "secret_brief");
    } else if (draft->document->kind == DOCUMENT_AUTHORS) {
        title = prose_name(resolver, draft->document->node);
        subtitle = subtitled ? subtitle : game;
        kind = node_is_secret(draft->document->node) ? resolver->tree->readers : "";
    } else if (draft->document->kind == DOCUMENT_ODDS && !subtitled) {
        subtitle = PLAIN(say(resolver, "odds_sheet_note"));
    }
    return masthead_block(resolver, title, subtitle, kind, NULL);
}

/* A map seldom fits under both the contents and the first chapter, so then they part company. */
static bool has_contents_page(const Resolver *resolver) {
    const unsigned both = PART_COVER | PART_MAPS;
    return (resolver->outline.parts & both) == both && gather_maps(resolver).count > 0;
}

static void add_part(Draft *draft, Part part, Text title) {
    Resolver *resolver = draft->resolver;
    if (part == PART_COVER) {
        block_add(draft->body,
                  masthead_cover(resolver, own_or(draft, "title", resolver->kit->title),
                                 own_or(draft, "subtitle", ""), draft->page));
    } else if (part == PART_CONTENTS) {
        const size_t listed = resolver->outline.headings.count;
        title = title.string ? prose_text(resolver, title) : PLAIN(say(resolver, "part_contents"));
        draft->contents = heading_close(resolver, heading_open(resolver, title, NULL), true);
        resolver->outline.headings.count = listed;
        block_add(draft->body, draft->contents);
        if (has_contents_page(resolver)) {
            block_add(draft->body, block_page_break(resolver->arena));
        }
    } else if (part == PART_FORCES && draft->document->kind == DOCUMENT_FORCES) {
        forces_part_add_pages(resolver, draft->body, draft->page.height);
    } else if (part) {
        const bool takes_rest = part == PART_RULES || resolver->outline.parts == part;
        const unsigned also = takes_rest && (part & (PART_RULES | PART_ODDS)) ? draft->missing : 0;
        draft->missing &= ~also;
        block_add(draft->body, part_block(resolver, part, title, also));
    }
}

static void add_part_element(void *context, const Node *part) {
    add_part(context, part_named(node_string(part, "name", "")), node_value(part, "title"));
}

static void fill_contents(Resolver *resolver, Block *contents, double width) {
    const bool own_page = has_contents_page(resolver);
    const double margin = own_page && width > CONTENTS_WIDTH ? (width - CONTENTS_WIDTH) / 2 : 0;
    const Outline *outline = &resolver->outline;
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
        Style style = resolver->theme.prose;
        style.bold = heading->level < deepest;
        const Rich title =
            rich_text(resolver->arena, style, (Text){heading->bookmark, heading->place});
        Block *entry =
            block_add(contents, block_contents_entry(resolver->arena, title, heading->anchor));
        entry->span_columns = own_page;
        entry->indent = margin + (heading->level - 1) * style.size;
        entry->right_indent = margin;
        entry->space_before = (style.bold ? 3.5 : 0) + (margin > 0 ? (style.bold ? 7 : 3) : 0);
        entry->keep_with_next = i + 1 < outline->headings.count && heading->level < deepest &&
                                outline->headings.items[i + 1]->level > heading->level;
    }
}

static Block *compose_body(Resolver *resolver, const Document *document, Size page) {
    Draft draft = {resolver, document, page, block_group(resolver->arena),
                   .missing = PARTS_ALL & ~parts_of(document)};
    const Part *standard = has_standard_parts(document) ? standards[document->kind].parts : NULL;
    for (; standard && (*standard & (PART_COVER | PART_CONTENTS)); standard++) {
        add_part(&draft, *standard, PLAIN(NULL));
    }
    if (document->node) {
        prose_pour(resolver, draft.body, document->node, add_part_element, &draft);
    }
    for (; standard && *standard; standard++) {
        add_part(&draft, *standard, PLAIN(NULL));
    }
    gather_parts(resolver, draft.body, draft.missing);
    if (draft.contents) {
        fill_contents(resolver, draft.contents, page.width);
    }
    return draft.body;
}

Sheet sheet_compose(Resolver *resolver, const Document *document, Size body) {
    const Outline fresh = resolver->outline;
    Sheet sheet = {.body = compose_body(resolver, document, body)};
    if (resolver->tree->book) {
        FOR_EACH_BELOW (node, resolver->kit->root) {
            Anchor *anchor = hash_get(&resolver->anchors, &node, sizeof node);
            if (anchor) {
                *anchor = (Anchor){anchor->name, false, anchor->placed};
            }
        }
        resolver->outline = fresh;
        sheet.body = compose_body(resolver, document, body);
    }
    const bool headed =
        (resolver->outline.parts & PART_COVER) ||
        (document->kind == DOCUMENT_FORCES && (resolver->outline.parts & PART_FORCES) &&
         forces_part_sides(resolver).count > 0);
    sheet.masthead = headed ? NULL : masthead(&(Draft){resolver, document});
    return sheet;
}
