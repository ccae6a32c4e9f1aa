#include "generator/press/document_pages.h"

#include "generator/layout/hotspots.h"
#include "generator/present/maps/board_pages.h"
#include "generator/present/presenter.h"
#include "generator/resolve/books/chapters.h"

void press_tree(const Kit *kit, const DocumentTree *tree, Publication *publication,
                Diagnostics *diagnostics) {
    publication->title = tree->full_title;
    publication->author = tree->game->author;
    publication->language = tree->game->words.tag;
    Presenter *presenter =
        presenter_new(publication->arena, tree, kit->host, &kit->limits, diagnostics);
    if (kit->options.hotspots) {
        hotspots_start(presenter->typesetter);
    }
    if (tree->pieces) {
        present_pieces(presenter, tree->pieces, publication);
    } else if (tree->boards) {
        present_boards(presenter, tree->boards, publication);
    } else {
        present_pages(presenter, publication);
    }
}

const DocumentTree *press_document(const Kit *kit, const Document *document,
                                   Publication *publication, Diagnostics *diagnostics) {
    if (document->parts.count > 0) {
        press_player_file(kit, document, publication, diagnostics);
        return NULL;
    }
    if (document->kind == DOCUMENT_PACK) {
        press_pack(kit, publication, diagnostics);
        return NULL;
    }
    const DocumentTree *tree =
        document->is_book ? resolve_book(publication->arena, kit->book, *document, diagnostics)
                          : resolve_document(publication->arena, kit, *document, diagnostics);
    press_tree(kit, tree, publication, diagnostics);
    return tree;
}
