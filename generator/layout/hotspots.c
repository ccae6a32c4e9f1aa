#include "generator/layout/hotspots.h"

#include "generator/layout/drawing.h"
#include "generator/layout/shaping.h"

void hotspots_start(Typesetter *typesetter) {
    typesetter->hotspots = true;
}

bool hotspots_wanted(const Typesetter *typesetter) {
    return typesetter->hotspots;
}

void draw_hotspot(const Typesetter *typesetter, Drawing *drawing, Box box, Span place) {
    if (typesetter->hotspots && place.source && place.source->text) {
        drawing_add(drawing, (Mark){MARK_ANCHOR, .link = {box, NULL, place}});
    }
}

void drawing_hotspot(const Typesetter *typesetter, Drawing *drawing, Span place) {
    draw_hotspot(typesetter, drawing, (Box){0, 0, drawing->width, drawing->height}, place);
}

bool mark_is_hotspot(const Mark *mark) {
    return mark->kind == MARK_ANCHOR && !mark->link.name;
}
