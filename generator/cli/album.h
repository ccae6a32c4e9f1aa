/* A folder of pictures for one audience. Whatever things are called, each file's name is safe and
 * is its own. */
#ifndef GENERATOR_CLI_ALBUM_H
#define GENERATOR_CLI_ALBUM_H

#include "generator/cli/manifest.h"
#include "generator/present/pieces/piece_drawings.h"
#include "generator/render/raster.h"
#include "generator/resolve/resolver.h"

typedef struct {
    Resolver *resolver;
    Output *output;
    const char *folder;
    Raster *raster; /* NULL for SVG */
    double dots;    /* to the point */
    Arena *scratch;
    Hash names;
    size_t files;
    const char *scenario_path, *format;
    Manifest manifest; /* read with the first file, which makes the folder */
} Album;

/* Letters, digits and hyphens from `words`, unlike any that `taken` has given before. */
NEVER_NULL const char *album_stem(Hash *taken, const char *words);

/* "card German Car 2": what a piece's file is named after. */
NEVER_NULL const char *album_piece_words(Arena *arena, const char *kind, const Piece *piece);

/* A face on white paper of its own shape, with its bleed. */
NEVER_NULL const Drawing *album_mount(Arena *arena, const Drawing *face, bool round, double bleed);

/* Each returns the file's name; or NULL after an error. */
const char *album_add_picture(Album *album, const char *words, const Drawing *drawing);
const char *album_add_pixels(Album *album, const char *words, const Drawing *drawing, Size pixels);
const char *album_add_file(Album *album, const char *words, const char *ending,
                           const Buffer *contents);

/* Records what was written. After a `whole` export it also removes what the scenario no longer
 * gives this audience, and says so in `listing`. */
void album_close(Album *album, bool whole, Buffer *listing);

#endif
