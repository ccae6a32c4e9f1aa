/* The encodings that libxml2 does not offer, since it takes only one that can also be written. */
#ifndef GENERATOR_READ_SYSTEM_ENCODINGS_H
#define GENERATOR_READ_SYSTEM_ENCODINGS_H

#include "generator/read/encoding.h"

/* `file` as UTF-8, in the `room` bytes at `converted`. No bytes at all if the encoding is unknown,
 * or the file is not in it. */
Bytes system_convert(Bytes file, const char *encoding, char *converted, size_t room);

#endif
