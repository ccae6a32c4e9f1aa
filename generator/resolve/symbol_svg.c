/* The part of SVG in which the symbols are drawn. The viewBox starts at 0 0. Each child of <svg> is
 * a coat: a <path>, <circle> or <rect>, or a <g> of those, which are painted as one outline. It has
 * a `fill`, or else a `stroke` and a `stroke-width`: "black" for ink, "white" for paper. Lines have
 * round ends and joins. A path has the commands of path_parse, so no arcs. */
#include "generator/resolve/symbols.h"

#include "generator/layout/path.h"
#include "rules/base/text.h"

static double number(const Node *node, const char *name) {
    double value = 0;
    path_take_number(&(const char *){node_string(node, name, "0")}, &value);
    return value;
}

static bool add_outline(Arena *arena, const Node *node, Path *path) {
    bool understood = true;
    if (node_is(node, "g")) {
        FOR_EACH_CHILD (inner, node) {
            understood = add_outline(arena, inner, path) && understood;
        }
    } else if (node_is(node, "circle")) {
        path_circle(arena, path, (Point){number(node, "cx"), number(node, "cy")},
                    number(node, "r"));
    } else if (node_is(node, "rect")) {
        path_box(arena, path,
                 (Box){number(node, "x"), number(node, "y"), number(node, "width"),
                       number(node, "height")});
    } else {
        understood = node_is(node, "path") &&
                     path_parse(arena, path, node_string(node, "d", ""), transform_identity());
    }
    return understood && !node_attribute(node, "transform") && !node_attribute(node, "style");
}

bool symbol_add_coat(Arena *arena, const Node *shape, Symbol *symbol) {
    const char *stroke = node_string(shape, "stroke", NULL);
    const char *colour = stroke ? stroke : node_string(shape, "fill", "black");
    Coat coat = {text_equal(colour, "white"), stroke ? number(shape, "stroke-width") : 0};
    const bool understood =
        add_outline(arena, shape, &coat.path) && (coat.is_paper || text_equal(colour, "black")) &&
        (!stroke || (coat.line > 0 && text_equal(node_string(shape, "fill", ""), "none")));
    LIST_PUSH(arena, symbol->coats, coat);
    return understood;
}

bool symbol_read_svg(Arena *arena, const Node *svg, Symbol *symbol) {
    const char *view = node_string(svg, "viewBox", "");
    bool understood = text_starts_with(view, "0 0 ");
    view += understood ? 4 : 0;
    understood = path_take_number(&view, &symbol->size.width) &&
                 path_take_number(&view, &symbol->size.height) && understood;
    FOR_EACH_CHILD (node, svg) {
        understood = symbol_add_coat(arena, node, symbol) && understood;
    }
    return understood;
}
