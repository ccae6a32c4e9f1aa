/* Tells whoever asks a question that its answer is not one for all to see. */
#ifndef GENERATOR_CLI_SECRET_NOTICE_H
#define GENERATOR_CLI_SECRET_NOTICE_H

#include "generator/cli/odds_question.h"

/* Warns of the first secret that the question rests on, with the inputs that it selects, and that
 * the reader whom --as names may not see. Without --as, that is any secret. */
void secret_notice(Invocation *invocation, const Question *question);

#endif
