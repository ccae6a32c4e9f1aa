/* A folder of pictures for one audience. Whatever things are called, each file's name is safe and
 * is its own. */
#ifndef GENERATOR_CLI_PICTURE_FOLDER_H
#define GENERATOR_CLI_PICTURE_FOLDER_H

#include "generator/cli/output_folder.h"
#include "generator/present/pieces/piece_drawings.h"
#include "generator/render/raster.h"
#include "generator/resolve/resolver.h"

typedef struct {
    Resolver *resolver;
    const char *folder;
    OutputFolder *output;
    Raster *raster; /* NULL for SVG */
    double dots;    /* to the point */
    Arena *scratch;
    Hash names;
    size_t files;
    bool names_by_content; /* a picture's name ends in a hash of its bytes */
} PictureFolder;

/* Letters, digits and hyphens from `words`, unlike any that `taken` has given before. */
NEVER_NULL const char *unique_stem(Hash *taken, const char *words);

/* "card German Car 2": what a piece's file is named after. */
NEVER_NULL const char *piece_file_words(Arena *arena, const char *kind, const Piece *piece);

/* A face on white paper of its own shape, with its bleed. */
NEVER_NULL const Drawing *face_on_paper(Arena *arena, const Drawing *face, bool round,
                                        double bleed);

/* Each returns the file's name; or NULL after an error. */
const char *pictures_add_picture(PictureFolder *pictures, const char *words,
                                 const Drawing *drawing);
const char *pictures_add_pixels(PictureFolder *pictures, const char *words, const Drawing *drawing,
                                Size pixels);
const char *pictures_add_file(PictureFolder *pictures, const char *words, const char *ending,
                              const Buffer *contents);

/* The folder for an pictures, which will warn of pictures that an export may have left unrecorded.
 */
NEVER_NULL OutputFolder *pictures_open_folder(Arena *arena, Delivery *delivery, const char *path);

#endif
