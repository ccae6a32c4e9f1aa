/* A ruler, a protractor and a lens for printed pages. */
#ifndef TESTS_LOOK_MEASURED_PAGE_H
#define TESTS_LOOK_MEASURED_PAGE_H

#include "generator/layout/drawing.h"
#include "tests/support/marks.h"

/* A path where it lies on the page. */
typedef struct {
    Path path;
    Paint paint;
    Box box;
} PrintedPath;

typedef LIST(PrintedPath) PrintedPaths;

typedef struct {
    Arena *arena;
    const Drawing *drawing;
    PrintedWords words;
    PrintedPaths outlines; /* in the order drawn */
} Measured;

/* The first page of that document of the scenario. */
Measured measure_page(Arena *arena, const char *xml, const char *document);
Measured measure_drawing(Arena *arena, const Drawing *drawing);

/* The middle of the first word that is exactly `text`, which must be there. */
Point measure_word(const Measured *page, const char *text);

/* The smallest outline whose box holds `point`; there must be one. */
NEVER_NULL const PrintedPath *measure_outline_at(const Measured *page, Point point);

/* How many outlines are of that size, to a twentieth of a point. */
size_t measure_count(const Measured *page, Size size);

/* The corner of the outline that is farthest from `from`. */
Point measure_farthest(const PrintedPath *outline, Point from);

/* How far `to` is from lying `degrees` clockwise from straight above `from`: 0 to 180. */
double measure_off_bearing(Point from, Point to, double degrees);

/* The mean colour that the eye sees in `box`. Without cairo, the test is skipped. */
Colour measure_colour(const Measured *page, Box box);

#define assert_near(value, wanted, slack) measure_near(value, wanted, slack, __FILE__, __LINE__)
void measure_near(double value, double wanted, double slack, const char *file, int line);

#endif
