/* File names, and where the program's own files are. */
#ifndef GENERATOR_CLI_PATHS_H
#define GENERATOR_CLI_PATHS_H

#include "generator/read/files.h"

/* The path with no symbolic link or `..` in it, or NULL if nothing is there. */
const char *path_real(Arena *arena, const char *path);

NEVER_NULL const char *path_join(Arena *arena, const char *folder, const char *name);

/* "games" for "games/raid.xml", and "." for "raid.xml". */
NEVER_NULL const char *path_folder(Arena *arena, const char *path);

/* The way from a folder to a file, such as "../../raid.xml". */
NEVER_NULL const char *path_between(Arena *arena, const char *folder, const char *file);

/* Whether both lead to one file. */
bool path_is_same_file(const char *path, const char *other);

/* Whether `path` was saved or put in its place no earlier than `other` was written. */
bool path_changed_after(const char *path, const char *other);

/* The names in a folder, sorted, with the hidden ones. None if it cannot be read. */
StringList path_list(Arena *arena, const char *folder);

/* The folder that holds fonts/ and scenarios-xml/. `program` is argv[0]. */
NEVER_NULL const char *path_home(Arena *arena, const char *program);

#endif
