/* Characters that a keyboard lacks, in UTF-8. */
#ifndef GENERATOR_DOCUMENT_CHARACTERS_H
#define GENERATOR_DOCUMENT_CHARACTERS_H

#define MINUS_SIGN "\xE2\x88\x92"
#define EN_DASH "\xE2\x80\x93"
#define EM_DASH "\xE2\x80\x94"
#define INCH_MARK "\xE2\x80\xB3"
#define MIDDLE_DOT "\xC2\xB7"
#define TIMES_SIGN "\xC3\x97"
#define NO_BREAK_SPACE "\xC2\xA0"

/* Between short items on a line, which may break only after it. */
#define BETWEEN_DETAILS NO_BREAK_SPACE MIDDLE_DOT " "

#endif
