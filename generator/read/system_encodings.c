#include "generator/read/system_encodings.h"

#include <iconv.h>

Bytes system_convert(Bytes file, const char *encoding, char *converted, size_t room) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return (Bytes){0};
    }
    /* iconv only reads its input, though it does not say so. */
    union {
        const char *given;
        char *rest;
    } input = {file.bytes};
    char *end = converted;
    iconv(converter, &input.rest, &file.length, &end, &room);
    iconv_close(converter);
    return file.length == 0 ? (Bytes){converted, (size_t)(end - converted)} : (Bytes){0};
}
