#include "generator/document/symbol.h"

#include "generator/layout/drawing.h"

double symbol_aspect(const Symbol *symbol) {
    return symbol->size.width / symbol->size.height;
}

void symbol_draw(Drawing *drawing, const Symbol *symbol, Box box, Colour ink, Colour paper) {
    const Transform transform = transform_fit(box, symbol->size);
    for (size_t i = 0; i < symbol->coats.count; i++) {
        const Coat *coat = &symbol->coats.items[i];
        const Colour colour = coat->is_paper ? paper : ink;
        Path path = {0};
        path_append(drawing->arena, &path, &coat->path, transform);
        draw_path(drawing, path,
                  coat->line > 0 ? paint_round(paint_stroke(colour, coat->line * transform.a))
                                 : paint_fill(colour));
    }
}
