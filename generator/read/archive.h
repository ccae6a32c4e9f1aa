/* Zip files in memory, as spreadsheets and rosters are. */
#ifndef GENERATOR_READ_ARCHIVE_H
#define GENERATOR_READ_ARCHIVE_H

#include "generator/read/files.h"

typedef struct Archive Archive;

bool archive_is(Bytes contents);

/* Lasts as long as `arena`, and so must `contents`. NULL, with a message, if it is damaged. */
Archive *archive_open(Files *files, Arena *arena, const char *path, Bytes contents);

/* The names of what it holds, one by one; NULL after the last. */
const char *archive_name(Archive *archive, size_t index);
bool archive_has(Archive *archive, const char *name);

/* A file inside, with a NUL after it. No bytes after a message. */
Bytes archive_bytes(Archive *archive, const char *name);

/* The root of an XML file inside, with prefixes taken off its names. NULL after a message. */
Node *archive_xml(Archive *archive, const char *name);

#endif
