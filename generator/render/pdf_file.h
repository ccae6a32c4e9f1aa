/* The objects of a PDF file. This is all that talks to libharu, which owns the document, its pages,
 * links and outline. After libharu's first error, every call but pdf_file_save does nothing. */
#ifndef GENERATOR_RENDER_PDF_FILE_H
#define GENERATOR_RENDER_PDF_FILE_H

#include "generator/layout/marks.h"
#include "rules/base/diagnostics.h"

typedef struct PdfFile PdfFile;

typedef struct {
    unsigned number; /* for `12 0 R` */
    /* The dictionary's entries in PDF syntax, which may be set until the file is saved. */
    const char *entries;
    bool deflated;
    void *dictionary;
} PdfObject;

typedef struct {
    size_t page;
    double top;
} PdfTarget;

NEVER_NULL PdfFile *pdf_file_new(Arena *arena);
NEVER_NULL PdfObject *pdf_file_object(PdfFile *file, const char *entries);

/* With `deflate` the bytes are compressed; otherwise `entries` names their filter. */
NEVER_NULL PdfObject *pdf_file_stream(PdfFile *file, const char *entries, const void *bytes,
                                      size_t length, bool deflate);

void pdf_file_page(PdfFile *file, const Page *page, const Buffer *operators,
                   const PdfObject *resources);
void pdf_file_link(PdfFile *file, size_t page, Box box, PdfTarget target);

/* In order. A level that is too deep for the bookmark before it moves up. */
void pdf_file_bookmark(PdfFile *file, const char *title, int level, PdfTarget target);

/* Takes the title, author, language and scaling from `publication`. */
bool pdf_file_save(PdfFile *file, const Publication *publication, Buffer *out,
                   Diagnostics *diagnostics);

/* Adds the UTF-16 of the first `length` bytes of `text`, high bytes first. */
void pdf_utf16(const char *text, size_t length, Buffer *out);

#endif
