/* Knowing a PDF of an earlier build by itself, where no manifest speaks for it. */
#ifndef GENERATOR_CLI_PDF_SIGNATURE_H
#define GENERATOR_CLI_PDF_SIGNATURE_H

#include "rules/base/arena.h"

/* A string that is the same for the PDFs of scenarios with one title. NULL if adjutant did not make
 * the file, or if another program has saved it since. A NUL follows the bytes. */
const char *pdf_signature(Arena *arena, const char *bytes, size_t length);

#endif
