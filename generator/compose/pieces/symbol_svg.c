#include "generator/compose/pieces/symbol_svg.h"

#include "generator/layout/path.h"
#include "rules/base/text.h"

/* The last two of some numbers, read as a path's are, since strtod follows the locale. */
static Point last_pair(Arena *arena, const char *numbers) {
    Path path = {0};
    path_parse(arena, &path, arena_printf(arena, "M0 0 %s", numbers), transform_identity());
    return path.items[path.count - 1].to;
}

static double number(Arena *arena, const Node *node, const char *name) {
    return last_pair(arena, arena_printf(arena, "%s 0", node_string(node, name, "0"))).x;
}

static bool add_outline(Arena *arena, const Node *node, Path *path) {
    bool understood = true;
    if (node_is(node, "g")) {
        FOR_EACH_CHILD (inner, node) {
            understood = add_outline(arena, inner, path) && understood;
        }
    } else if (node_is(node, "circle")) {
        path_circle(arena, path, (Point){number(arena, node, "cx"), number(arena, node, "cy")},
                    number(arena, node, "r"));
    } else if (node_is(node, "rect")) {
        path_box(arena, path,
                 (Box){number(arena, node, "x"), number(arena, node, "y"),
                       number(arena, node, "width"), number(arena, node, "height")});
    } else {
        understood = node_is(node, "path") &&
                     path_parse(arena, path, node_string(node, "d", ""), transform_identity());
    }
    return understood && !node_attribute(node, "transform") && !node_attribute(node, "style");
}

bool symbol_read_svg(Arena *arena, const Node *svg, Symbol *symbol) {
    const Point corner = last_pair(arena, node_string(svg, "viewBox", ""));
    symbol->size = (Size){corner.x, corner.y};
    bool understood = text_starts_with(node_string(svg, "viewBox", ""), "0 0 ");
    FOR_EACH_CHILD (node, svg) {
        const char *stroke = node_string(node, "stroke", NULL);
        const char *colour = stroke ? stroke : node_string(node, "fill", "black");
        Coat coat = {text_equal(colour, "white"), stroke ? number(arena, node, "stroke-width") : 0};
        understood =
            add_outline(arena, node, &coat.path) && understood &&
            (coat.is_paper || text_equal(colour, "black")) &&
            (!stroke || (coat.line > 0 && text_equal(node_string(node, "fill", ""), "none")));
        LIST_PUSH(arena, symbol->coats, coat);
    }
    return understood;
}
