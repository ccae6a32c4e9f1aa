/* d66 and d666: six-sided dice that are read as the digits of one number. And Fate dice. */
#ifndef RULES_MODEL_DIGIT_DICE_H
#define RULES_MODEL_DIGIT_DICE_H

#include "rules/model/rule.h"

/* The die that `d` and this number stand for; NULL if the number counts its sides. */
const Die *digit_die(int64_t number);

/* dF, whose faces are -1, 0 and 1. */
NEVER_NULL const Die *fate_die(void);

#endif
