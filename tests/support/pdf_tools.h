/* PDFs as their reader's tools see them. Each of these fails the test if its tool does. */
#ifndef TESTS_SUPPORT_PDF_TOOLS_H
#define TESTS_SUPPORT_PDF_TOOLS_H

#include "generator/layout/marks.h"

/* Finishes the publication into a file that lasts as long as the arena, and returns its path. */
const char *test_pdf_write(Arena *arena, Publication *publication);

/* A file of one page. */
const char *test_pdf_of_drawing(Arena *arena, const Drawing *drawing);

/* The words of one page, counted from 1, or of all for 0, with single spaces between them. */
const char *test_pdf_text(Arena *arena, const char *path, size_t page);

/* What `pdfinfo -box` says, likewise with single spaces. */
const char *test_pdf_info(Arena *arena, const char *path);
size_t test_pdf_pages(Arena *arena, const char *path);

/* The colour that poppler paints at a point of a page. */
Colour test_pdf_colour(Arena *arena, const char *path, size_t page, Point at);

/* qpdf finds no fault, and every font is embedded. */
void assert_sound_pdf(Arena *arena, const char *path);

#endif
