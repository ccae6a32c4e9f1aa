/* The files in the folders of generator/data, which are compiled into the program. */
#ifndef GENERATOR_DATA_DATA_H
#define GENERATOR_DATA_DATA_H

#include "rules/base/text.h"

typedef struct {
    const char *folder, *name; /* "words" and "en" for words/en.xml */
    const char *text;
} DataFile;

/* In the order of their paths. Ends with an entry of all zeroes. */
extern const DataFile data_files[];

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared
#define FOR_EACH_DATA_FILE(file, wanted)                                                           \
    for (const DataFile *file = data_files; (file)->name; (file)++)                                \
        if (text_equal((file)->folder, wanted))
// NOLINTEND(bugprone-macro-parentheses)

#endif
