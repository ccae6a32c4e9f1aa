#include "generator/cli/editor/map_geometry.h"

#include "generator/cli/json.h"
#include "generator/render/digits.h"
#include "generator/resolve/maps/map_reader.h"
#include "rules/base/text.h"

enum {
    DECIMALS = 4,
    STEPS_ALONG_TABLE = 60 /* of a curve that is traced */
};

static void add_numbers(Buffer *out, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "%c%.12g", i > 0 ? ',' : '[', digits_round(numbers[i], DECIMALS));
    }
    buffer_add_char(out, ']');
}

static void add_point(Buffer *out, Point point) {
    json_add_comma(out);
    add_numbers(out, (double[]){point.x, point.y}, 2);
}

void json_add_map_box(Buffer *out, const char *name, Box box) {
    buffer_printf(out, ",\"%s\":", name);
    add_numbers(out, (double[]){box.x, box.y, box.width, box.height}, 4);
}

static void add_board(Buffer *out, HexGrid grid) {
    if (grid.columns == 0) {
        buffer_add_string(out, ",\"board\":null");
        return;
    }
    buffer_add_string(out, ",\"board\":{\"corners\":[");
    const Hex first = {1, 1};
    for (int i = 0; i < HEX_SIDES; i++) {
        const Point corner = hex_corner(first, i);
        add_point(out, (Point){corner.x - hex_centre(first).x, corner.y - hex_centre(first).y});
    }
    buffer_add_string(out, "],\"hexes\":[");
    for (size_t i = 0; i < board_count(grid); i++) {
        json_add_comma(out);
        buffer_printf(out, "[\"%s\"", hex_address(out->arena, board_hex(grid, i)));
        add_point(out, hex_centre(board_hex(grid, i)));
        buffer_add_char(out, ']');
    }
    buffer_add_string(out, "]}");
}

/* A loop ends where it began. */
static void add_course(Buffer *out, const Course *course) {
    json_add_comma(out);
    buffer_add_char(out, '[');
    for (size_t i = 0; i < course->points.count + course->closed; i++) {
        add_point(out, course->points.items[i % course->points.count]);
    }
    buffer_add_char(out, ']');
}

/* In the space of a drawing, for which the tracing of a curve is made. */
static void add_traced(Buffer *out, const MapView *view, const Feature *feature) {
    const double step = 10;
    const double scale = step * STEPS_ALONG_TABLE / longer_side(view);
    const Path written = course_path(out->arena, &feature->points, feature->smooth);
    Path scaled = {0};
    path_append(out->arena, &scaled, &written, transform_scale(scale, scale));
    Course course = course_trace(out->arena, &scaled, step);
    for (Point *at = course.points.items; at < course.points.items + course.points.count; at++) {
        *at = (Point){at->x / scale, at->y / scale};
    }
    add_course(out, &course);
}

static bool is_of(const Feature *feature, const Node *node) {
    const Span span = node_span(node);
    return feature->span.source == span.source && feature->span.offset == span.offset;
}

static void add_frame(Buffer *out, Point middle, Size size, double angle) {
    buffer_add_string(out, ",\"frame\":");
    add_numbers(out, (double[]){middle.x, middle.y, size.width, size.height, angle}, 5);
}

/* Of troops, the last feature is the ground that they all cover. */
static void add_shape(Buffer *out, const MapView *view, const Node *node) {
    const Feature *last = NULL;
    buffer_add_string(out, ",\"outlines\":[");
    for (size_t i = 0; i < view->features.count; i++) {
        const Feature *feature = &view->features.items[i];
        if (!is_of(feature, node) || feature->counters > 0) {
            continue;
        }
        last = feature;
        const Courses loops = feature->hexes.count > 0
                                  ? hexes_outline(out->arena, view->board, feature->hexes)
                                  : (Courses){0};
        for (size_t j = 0; j < loops.count; j++) {
            add_course(out, &loops.items[j]);
        }
        if (feature->extent != EXTENT_POINT) {
            add_traced(out, view, feature);
        }
    }
    buffer_add_char(out, ']');
    if (last && last->extent == EXTENT_POINT && last->hexes.count == 0) {
        add_frame(out, last->points.points.items[0], (Size){last->length, last->width},
                  last->angle);
    } else if (last) {
        buffer_printf(out, ",\"smooth\":%s", last->smooth ? "true" : "false");
    } else if (node == node_child(node->parent, "underlay") && view->underlay.image) {
        const Box box = view->underlay.box;
        const Transform turn = transform_place((Point){box.x, box.y}, 1, view->underlay.angle);
        add_frame(out, transform_point(turn, (Point){box.width / 2, box.height / 2}),
                  (Size){box.width, box.height}, view->underlay.angle);
    }
}

void json_add_values(Buffer *out, const Node *node) {
    buffer_add_string(out, ",\"values\":{\"\":");
    json_add_string(out, node_is(node, "label") ? node_content(out->arena, node).string : "");
    for (size_t i = 0; i < node->attribute_count; i++) {
        buffer_add_char(out, ',');
        json_add_string(out, node->attributes[i].name);
        buffer_add_char(out, ':');
        json_add_string(out, node->attributes[i].value.string);
    }
    buffer_add_char(out, '}');
}

/* `value` is where the place of a unit is written, which may be a cell of a spreadsheet. */
static void add_feature(Buffer *out, const MapView *view, const Node *node, const char *by,
                        const Span *value) {
    const char *const typed = value ? "troops" : node_string(node, "kind", node->name);
    const FeatureKind kind = feature_kind_named(out->arena, typed);
    const char *const words = node_is(node, "label") ? node_content(out->arena, node).string : "";
    const char *const name = node_string(node, "of", node_string(node, "file", words));
    json_add_comma(out);
    buffer_add_string(out, "{\"place\":{");
    json_add_place(out, node_span(node));
    buffer_add_char(out, '}');
    if (value) {
        buffer_add_string(out, ",\"value\":{");
        json_add_place(out, *value);
        buffer_add_char(out, '}');
    }
    json_add_text(out, "element", node->name);
    json_add_text(out, "kind", kind < FEATURE_KINDS ? feature_kinds[kind].name : node->name);
    json_add_text(out, "name",
                  text_squeeze(out->arena, value ? node_string(node, "name", "")
                                                 : node_string(node, "label", name)));
    json_add_text(out, "by", by);
    add_shape(out, view, node);
    json_add_values(out, node);
    buffer_add_char(out, '}');
}

static void add_units(Buffer *out, const Kit *kit, const Node *map, const MapReading *reading) {
    for (size_t i = 0; i < reading->set_up.count; i++) {
        const UnitPlace *place = &reading->set_up.items[i];
        if (!node_is(place->giver, "troops")) {
            add_feature(out, &reading->view, place->unit->node, "hex", &place->span);
        }
    }
    for (size_t i = 0; map == map_of_units(kit, false) && i < kit->forces->sides.count; i++) {
        const Members everyone = kit->forces->sides.items[i]->everyone;
        for (size_t j = 0; j < everyone.count; j++) {
            const Node *node = everyone.items[j].unit ? everyone.items[j].unit->node : NULL;
            const Text at = node ? node_value(node, "at") : PLAIN(NULL);
            if (node && set_up_is_given(at)) {
                add_feature(out, &reading->view, node, "at", &at.span);
            }
        }
    }
}

void json_add_map_geometry(Buffer *out, const Kit *kit, const Node *map,
                           const MapReading *reading) {
    add_board(out, reading->view.board);
    buffer_add_string(out, ",\"features\":[");
    Diagnostics unheard = {.arena = out->arena};
    MapView view = reading->view;
    MapReader reader = {out->arena, kit, &unheard, &view};
    FOR_EACH_CHILD (node, map) {
        if (node->name) {
            const char *const by = reader_placed_by(&reader, node, EXTENT_POINT);
            add_feature(out, &view, node, by ? by : "at", NULL);
        }
    }
    add_units(out, kit, map, reading);
    buffer_add_char(out, ']');
}
