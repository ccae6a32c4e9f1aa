#include "generator/read/system_encodings.h"
#include "generator/web/wasm/page_calls.h"

/* The browser has the code pages of Japan, China and Korea as Windows extends them. musl has only
 * Japan's standard, which lacks such everyday characters as the numbers in circles. */
Bytes system_convert(Bytes file, const char *encoding, char *converted, size_t room) {
    const ptrdiff_t length = page_decode(file.bytes, file.length, encoding, converted, room);
    return length < 0 ? (Bytes){0} : (Bytes){converted, (size_t)length};
}
