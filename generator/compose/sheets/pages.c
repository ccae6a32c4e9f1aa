#include "generator/compose/sheets/pages.h"

#include <math.h>

#include "generator/compose/prose.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/gather.h"
#include "generator/layout/drawing.h"
#include "generator/layout/flow.h"
#include "generator/layout/impose.h"
#include "generator/present/running_foot.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

#define FOOT_MARGIN (7.5 * MM) /* under the foot */
#define LEAST_FACTOR 0.72

#define BOOK_FACTOR 0.955
#define GENTLE_FACTOR 0.9
#define OBLONG 1.15
#define NARROWEST_COLUMN (50 * MM)
#define WIDEST_COLUMN (135 * MM)

/* Sheets and books up to this long are squeezed unasked, if that saves a page. */
enum {
    MOST_PAGES_SQUEEZED = 3,
    LONGEST_BOOK_SQUEEZED = 24
};

typedef struct {
    Resolver *resolver;
    Sheet sheet;
    PageSetup setup;
    size_t columns;
    double gap;
} Forme;

static Size half_of(Size paper) {
    return (Size){fmax(paper.width, paper.height) / 2, fmin(paper.width, paper.height)};
}

bool pages_parse_size(const char *name, Size paper, Size *size) {
    if (text_equal_folded(name, "half")) {
        *size = half_of(paper);
        return true;
    }
    return paper_parse(name, size);
}

static bool is_imposed(const Resolver *resolver, const Document *document) {
    return resolver->kit->options.saddle &&
           (document->kind == DOCUMENT_BOOKLET || (resolver->outline.parts & PART_COVER));
}

/* Of the first map that prints on its own: its width over its height; 0 if there is none. */
static double map_aspect(const Resolver *resolver) {
    const Elements maps = gather_maps(resolver);
    const double height = maps.count > 0 ? node_decimal(maps.items[0], "height", 0) : 0;
    return height > 0 ? node_decimal(maps.items[0], "width", 0) / height : 0;
}

static Size page_size(const Resolver *resolver, const Document *document) {
    const Size paper = resolver->kit->options.paper;
    Size size = paper;
    if (is_imposed(resolver, document)) {
        return half_of(paper);
    }
    if (!pages_parse_size(node_string(document->node, "size", ""), paper, &size)) {
        size = paper;
    }
    const bool turned = node_flag(document->node, "landscape",
                                  document->kind == DOCUMENT_MAP && map_aspect(resolver) > OBLONG);
    return turned && size.width < size.height ? (Size){size.height, size.width} : size;
}

static Margins sheet_margins(double side) {
    return (Margins){side, side, FOOT_MARGIN + FOOT_HEIGHT + 2 * MM + side / 8, side};
}

static Margins margins_of(const Resolver *resolver, const Document *document, Size paper) {
    if (!resolver->tree->book) {
        return sheet_margins(document->kind == DOCUMENT_BRIEF ? 15 * MM : 12 * MM);
    }
    const bool small = paper.width < 160 * MM;
    return small ? (Margins){18 * MM, 11 * MM, 16 * MM, 14 * MM}
                 : (Margins){21 * MM, 15 * MM, 18 * MM, 17 * MM};
}

static Size body_size(const PageSetup *setup) {
    return (Size){setup->paper.width - setup->margins.left - setup->margins.right,
                  setup->paper.height - setup->margins.top - setup->margins.bottom};
}

/* The game on a left-hand page, and the chapter on a right-hand one. */
static void draw_running_head(Resolver *resolver, Drawing *page, const PageInfo *info) {
    const Style style = {FAMILY_SERIF, 10, .italic = true, .colour = resolver->theme.muted};
    const char *words = info->number % 2 == 1 && info->section
                            ? info->section
                            : prose_string(resolver, resolver->kit->title);
    const Box body = info->body;
    const double rule = body.y - 5 * MM;
    text_draw(resolver->typesetter, page, style,
              PLAIN(foot_shorten(resolver->presenter, page->arena, style, words, body.width)),
              (Point){body.x + body.width / 2, rule - 4}, ALIGN_CENTRE);
    draw_line(page, (Point){body.x, rule}, (Point){body.x + body.width, rule},
              paint_stroke(resolver->theme.hairline.colour, resolver->theme.hairline.width));
}

static void decorate(void *context, Drawing *page, const PageInfo *info) {
    Resolver *resolver = context;
    if (resolver->tree->book && info->number > 1) {
        draw_running_head(resolver, page, info);
    }
    drawing_place(
        page,
        foot_drawing(resolver->presenter, page->arena, info->body.width, info->number, info->last),
        info->body.x, page->height - FOOT_MARGIN - FOOT_HEIGHT);
}

static PageSetup page_setup(Resolver *resolver, Size paper, Margins margins) {
    return (PageSetup){.paper = paper,
                       .margins = margins,
                       .mirrored = resolver->tree->book,
                       .first_number = 1,
                       .scale = {1, FLOOR_TABLE, FLOOR_PROSE},
                       .decorate = decorate,
                       .context = resolver,
                       .most_pages = (size_t)resolver->kit->limits.most[LIMIT_PAGES]};
}

static const Block *forme_root(const Forme *forme) {
    Resolver *resolver = forme->resolver;
    Block *root = block_group(resolver->arena);
    block_add(root, forme->sheet.masthead);
    if (forme->columns <= 1) {
        block_add(root, forme->sheet.body);
        return root;
    }
    Block *columns = block_add(root, block_columns(resolver->arena, forme->columns, forme->gap));
    columns->columns.rule = resolver->tree->book ? (Stroke){0} : resolver->theme.hairline;
    block_add(columns, forme->sheet.body);
    return root;
}

static size_t most_columns(const PageSetup *setup) {
    const size_t most = (size_t)(body_size(setup).width / NARROWEST_COLUMN);
    return most < 1 ? 1 : most > MOST_COLUMNS ? MOST_COLUMNS : most;
}

static size_t columns_of(const Document *document, const PageSetup *setup) {
    const int64_t asked = node_integer(document->node, "columns", 0);
    if (asked > 0) {
        return (size_t)asked < most_columns(setup) ? (size_t)asked : most_columns(setup);
    }
    if (document->kind == DOCUMENT_FORCES || document->kind == DOCUMENT_MAP ||
        (document->kind == DOCUMENT_AUTHORS && !node_child(document->node, "part"))) {
        return 1;
    }
    const size_t columns = (size_t)ceil(body_size(setup).width / WIDEST_COLUMN);
    return columns > MOST_COLUMNS ? MOST_COLUMNS : columns;
}

static bool fit_type(Forme *forme, size_t pages) {
    return flow_fit_pages(forme->resolver->typesetter, forme_root(forme), &forme->setup, pages,
                          LEAST_FACTOR);
}

/* Smaller type first, then narrow margins, then one more column. */
static bool fit_pages(Forme *forme, size_t pages, bool may_add_column) {
    if (fit_type(forme, pages)) {
        return true;
    }
    if (forme->resolver->tree->book) {
        return false;
    }
    Forme tight = *forme;
    tight.setup.margins = sheet_margins(8 * MM);
    tight.gap = 4 * MM;
    bool fits = fit_type(&tight, pages);
    if (!fits && may_add_column && tight.columns < most_columns(&tight.setup)) {
        tight.columns++;
        fits = fit_type(&tight, pages);
    }
    if (fits) {
        *forme = tight;
    }
    return fits;
}

static size_t count_pages(const Forme *forme, double factor, size_t most) {
    PageSetup trial = forme->setup;
    trial.scale.factor = factor;
    trial.most_pages = most;
    return flow_count_pages(forme->resolver->typesetter, forme_root(forme), &trial);
}

static void fit_as_asked(Forme *forme, const Document *document, size_t asked) {
    Resolver *resolver = forme->resolver;
    if (!fit_pages(forme, asked, !node_attribute(document->node, "columns"))) {
        report_warning(resolver->diagnostics, node_value(document->node, "pages").span,
                       "%s does not fit %zu %s, even in the smallest type", document->name, asked,
                       asked == 1 ? "page" : "pages");
        report_hint(resolver->diagnostics,
                    "it is printed whole; allow more pages, or move something with in=\"booklet\"");
    }
}

/* The fewest pages that a document may be squeezed into unasked; 0 if it is left to run. */
static size_t fewest_pages(const Resolver *resolver, const Document *document) {
    switch (document->kind) {
    case DOCUMENT_FORCES:
        return forces_part_sides(resolver).count;
    case DOCUMENT_MAP:
        return gather_maps(resolver).count;
    case DOCUMENT_REFERENCE:
    case DOCUMENT_ODDS:
    case DOCUMENT_BRIEF:
        return 1;
    default:
        return 0;
    }
}

/* A sheet is read at arm's length, so spare room goes into larger type. */
static bool enlarge(Forme *forme, size_t pages) {
    static const double factors[] = {LARGEST_FACTOR, 1.12, 1.06};
    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        if (count_pages(forme, factors[i], pages) <= pages) {
            forme->setup.scale.factor = factors[i];
            return true;
        }
    }
    return false;
}

/* The smallest type is worth it to save a leaf, but not to leave the back of one blank. */
static bool save_page(Forme *forme, size_t pages) {
    return pages % 2 == 1 ? fit_pages(forme, pages - 1, false)
                          : flow_fit_pages(forme->resolver->typesetter, forme_root(forme),
                                           &forme->setup, pages - 1, GENTLE_FACTOR);
}

/* A map that spans the columns gives way before type does, so a brief that has one is neither
 * squeezed onto one page nor enlarged on it. */
static void fit_sheet(Forme *forme, const Document *document, size_t pages, bool may_squeeze) {
    const bool has_map = map_aspect(forme->resolver) * OBLONG >= 1;
    if (may_squeeze && pages > (has_map ? 2 : 1) && save_page(forme, pages)) {
        return;
    }
    if (document->kind == DOCUMENT_ODDS) {
        /* Its tables fill a column as it is: only a few, across the page, can be larger. */
        Forme wide = *forme;
        wide.columns = 1;
        if (pages == 1 && !node_attribute(document->node, "columns") && enlarge(&wide, 1)) {
            *forme = wide;
        }
    } else if (!(has_map && pages == 1)) {
        enlarge(forme, pages);
    }
}

/* A book does not end in a page of a few lines if a barely smaller type avoids it. */
static void fit_book(Forme *forme) {
    const size_t pages = count_pages(forme, 1, LONGEST_BOOK_SQUEEZED);
    if (pages > 1 && pages <= LONGEST_BOOK_SQUEEZED &&
        count_pages(forme, BOOK_FACTOR, pages - 1) < pages) {
        forme->setup.scale.factor = BOOK_FACTOR;
    }
}

static void fit(Forme *forme, const Document *document) {
    const size_t asked = (size_t)node_integer(document->node, "pages", 0);
    const size_t fewest = fewest_pages(forme->resolver, document);
    const size_t most = fewest > 0 ? fewest + MOST_PAGES_SQUEEZED - 1 : 0;
    const size_t pages = most > 0 ? count_pages(forme, 1, most) : SIZE_MAX;
    const bool page_each = document->kind == DOCUMENT_FORCES || document->kind == DOCUMENT_MAP;
    if (asked > 0 && (pages > most || pages > asked)) {
        fit_as_asked(forme, document, asked);
    } else if (forme->resolver->tree->book && asked == 0) {
        fit_book(forme);
    } else if (pages <= most && !page_each) {
        fit_sheet(forme, document, pages, pages != asked);
    } else if (pages <= most && pages > fewest) {
        fit_pages(forme, fewest, false);
    } else if (pages <= most && document->kind == DOCUMENT_FORCES) {
        enlarge(forme, pages);
    }
}

static void print_forme(const Forme *forme, Span place, Publication *publication) {
    Resolver *resolver = forme->resolver;
    const size_t pages =
        flow_pages(resolver->typesetter, forme_root(forme), &forme->setup, publication);
    limit_allows(&resolver->kit->limits, LIMIT_PAGES, (int64_t)pages, "this document",
                 resolver->diagnostics, place);
}

void pages_add_document(Resolver *resolver, const Document *document, Publication *publication) {
    const Size paper = page_size(resolver, document);
    Forme forme = {resolver,
                   .setup = page_setup(resolver, paper, margins_of(resolver, document, paper)),
                   .gap = 6.5 * MM};
    forme.columns = columns_of(document, &forme.setup);
    if (paper.width < 160 * MM) {
        resolver->theme.prose.size = 10.5;
        resolver->theme.title.size = 19;
    }
    resolver->outline.width = body_size(&forme.setup).width;
    resolver->outline.measure =
        (resolver->outline.width + forme.gap) / (double)forme.columns - forme.gap;
    forme.sheet = sheet_compose(resolver, document, body_size(&forme.setup));
    fit(&forme, document);
    const Span place = node_span(document->node ? document->node : resolver->kit->root);
    if (!is_imposed(resolver, document)) {
        print_forme(&forme, place, publication);
        return;
    }
    Publication *leaves = ARENA_NEW(resolver->arena, Publication);
    leaves->arena = resolver->arena;
    print_forme(&forme, place, leaves);
    impose_saddle(publication, leaves, resolver->kit->options.paper);
}

void pages_add_sheet(Resolver *resolver, Sheet sheet, Publication *publication) {
    const Forme forme = {
        resolver, sheet,
        page_setup(resolver, resolver->kit->options.paper, sheet_margins(20 * MM))};
    print_forme(&forme, node_span(resolver->kit->root), publication);
}
