/* What `odds` can print in place of a list of chances for each combination of inputs. */
#ifndef GENERATOR_CLI_ODDS_VIEWS_H
#define GENERATOR_CLI_ODDS_VIEWS_H

#include "generator/cli/odds_question.h"

/* The rules of the file that is the first operand. */
Status rule_list_write(Invocation *invocation, Format format);

/* --grid and --find, of a question that is aimed. */
Status grid_write(Invocation *invocation, const Question *question);
Status search_write(Invocation *invocation, const Question *question);

#endif
