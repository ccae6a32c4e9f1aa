/* Checks the rules and makes the documents of some files, on threads, in memory. */
#ifndef GENERATOR_CLI_PRESS_H
#define GENERATOR_CLI_PRESS_H

#include "generator/cli/load.h"
#include "generator/compose/publish.h"

typedef struct {
    Document document;
    Buffer pdf;
    size_t pages;
} Print;

/* What one file gives. */
typedef struct {
    const char *path;
    const Kit *kit;    /* NULL if it could not be read */
    Documents offered; /* all that it has content for */
    LIST(Print) prints;
    bool whole; /* the prints are all of those, as they usually are */
} Edition;

typedef struct {
    bool proof_only;   /* lay the pages out, to find their faults, but make no PDF */
    StringList files;  /* filled in: all that were read or looked for */
    Edition *editions; /* filled in: one for each operand */
} Press;

/* Faults go to the invocation's diagnostics; the status tells only of wrong usage. */
Status press_run(Invocation *invocation, Press *press);

#endif
