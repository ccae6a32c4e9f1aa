/* A step that gives a variable a value: a <set>, a <muster> or a <lose>. */
#ifndef GENERATOR_RESOLVE_RULES_SETTING_WORDS_H
#define GENERATOR_RESOLVE_RULES_SETTING_WORDS_H

#include "generator/resolve/rules/action_words.h"
#include "generator/resolve/rules/variable_uses.h"

/* Its sentence, without its guard. `first` is whether the variable has had no value so far. */
NEVER_NULL const char *setting_told(const Teller *teller, const Step *step, const VariableUse *use,
                                    bool first);

/* A value and its exceptions, if `steps` start so: "The score needed is 3 if…, otherwise 4". */
Passage setting_with_exceptions(const Teller *teller, Steps steps);

#endif
