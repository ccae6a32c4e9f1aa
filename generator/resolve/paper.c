#include "generator/resolve/paper.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {
    MULTIPLICATION_SIGN = 0xD7,
    LONGEST_WIDTH = 64
};

bool size_parse(const char *typed, Size *size) {
    const size_t length = strcspn(typed, "xX*\xC3");
    const char *second = typed + length;
    const uint32_t cross = text_next(&second);
    if (cross == 0 || (cross > 0x7F && cross != MULTIPLICATION_SIGN) || length >= LONGEST_WIDTH ||
        !length_parse(second, &size->height)) {
        return false;
    }
    char first[2 * LONGEST_WIDTH] = "";
    memcpy(first, typed, length);
    if (length_parse(first, &size->width)) {
        return true;
    }
    snprintf(first + length, LONGEST_WIDTH, "%s", second + strspn(second, " .0123456789"));
    return length_parse(first, &size->width);
}

bool paper_parse(const char *name, Size *size) {
    const struct {
        const char *name;
        Size size;
    } papers[] = {{"a3", {297 * MM, 420 * MM}},
                  {"a4", PAPER_A4},
                  {"a5", {148 * MM, 210 * MM}},
                  {"letter", PAPER_LETTER},
                  {"half-letter", {5.5 * INCH, 8.5 * INCH}},
                  {"legal", PAPER_LEGAL},
                  {"tabloid", {11 * INCH, 17 * INCH}}};
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        if (text_equal_folded(name, papers[i].name)) {
            *size = papers[i].size;
            return true;
        }
    }
    return size_parse(name, size) && size->width >= 90 * MM && size->height >= 90 * MM &&
           size->width <= 1200 * MM && size->height <= 1200 * MM;
}

bool paper_parse_page(const char *name, Size paper, Size *size) {
    if (text_equal_folded(name, "half")) {
        *size = (Size){fmax(paper.width, paper.height) / 2, fmin(paper.width, paper.height)};
        return true;
    }
    return paper_parse(name, size);
}
