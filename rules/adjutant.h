/* Exact odds for tabletop rules, from C. A scenario is built element by element, in the vocabulary
 * of a scenario file, so no XML library is needed. docs/library.md has an example.
 *
 * Nothing here prints or exits. Strings are UTF-8, and are copied. A scenario belongs to one thread
 * at a time; separate scenarios share nothing. */
#ifndef ADJUTANT_H
#define ADJUTANT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ADJUTANT_OK,
    ADJUTANT_FAULT,    /* in the scenario or the question, or past a limit: see adjutant_messages */
    ADJUTANT_NO_MEMORY /* from then on, the scenario can only be freed */
} AdjutantStatus;

typedef struct AdjutantScenario AdjutantScenario;
typedef struct AdjutantElement AdjutantElement;

typedef struct {
    const char *word;  /* the result, or NULL if it is a number */
    int64_t number;    /* the result, if it is one */
    const char *exact; /* its chance in lowest terms: "7/12", or "1" */
    double chance;     /* the same, from 0 to 1 */
} AdjutantChance;

typedef struct {
    const AdjutantChance *chances; /* numbers rising, then outcomes, then other words */
    size_t count;
    const char *mean; /* a fraction; NULL unless every result is a number */
    const char *rest; /* where results have no end, the chance of one not listed; else NULL */
} AdjutantOdds;

typedef enum {
    ADJUTANT_ANY,   /* fractions, unless they would cost too much */
    ADJUTANT_EXACT, /* fractions, or a fault */
    ADJUTANT_BOUNDS /* proven intervals, even where fractions are cheap */
} AdjutantMethod;

/* Start from all zeroes, and give either `rule` or `roll`. */
typedef struct {
    const char *rule;
    const char *inputs; /* one value for each: "bonus=close+aimed firer=Heavy team" */
    const char *roll;   /* a lone expression */
    const char *given;  /* a condition on how it ends */
    const char *of;     /* an expression of its variables as they end, in place of its result */
    const char *per;    /* an expression of its inputs, by which the mean is divided */
    AdjutantMethod method;
    int mean_alone; /* if not 0 there are no results, and the mean may be exact where they are not
                     */
} AdjutantQuestion;

typedef struct {
    const char *exact; /* a fraction in lowest terms; NULL if there are only bounds */
    double low, high;  /* proven to hold the true number, whether or not it is exact */
} AdjutantNumber;

typedef struct {
    const char *word; /* the result, or NULL if it is a number */
    int64_t number;   /* the result, if it is one */
    AdjutantNumber chance;
} AdjutantResult;

typedef struct {
    const AdjutantResult *results; /* numbers rising, then outcomes, then other words */
    size_t count;
    const AdjutantNumber *mean;  /* NULL if some result is a word, or if no bound is proven */
    const AdjutantNumber *rest;  /* the chance of a number above all those listed, or NULL */
    const AdjutantNumber *given; /* the chance that the condition holds, or NULL */
    /* If not 0 there are intervals, and a result that is not listed may have a tiny chance. */
    int bounded;
} AdjutantAnswer;

const char *adjutant_version(void);

/* An empty scenario, or NULL if memory ran out. Every other function takes that NULL, and fails. */
AdjutantScenario *adjutant_new(void);
void adjutant_free(AdjutantScenario *scenario);

/* Adds an element, such as "rule", to `parent`; or to the scenario itself, if that is NULL.
 * `attributes` holds a name, its value, the next name and so on, then NULL. It and `text` may be
 * NULL. All elements are added before the first check or question.
 *
 * On failure it returns NULL, and so does every later call; the next check or question says why.
 * So a run of calls needs no test after each. */
AdjutantElement *adjutant_add(AdjutantScenario *scenario, AdjutantElement *parent, const char *name,
                              const char *const *attributes, const char *text);

/* In C, ADJUTANT_ATTRIBUTES("id", "speed", "values", "1..4") makes such a list. */
#define ADJUTANT_ATTRIBUTES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Sets a limit, such as "states" or "seconds", before the first check or question. */
AdjutantStatus adjutant_set_limit(AdjutantScenario *scenario, const char *name, int64_t most);

/* Replaces the text of a "value" element, as in ("mend_on", "5"), for the questions that follow. No
 * element can be added after this. */
AdjutantStatus adjutant_set_value(AdjutantScenario *scenario, const char *id, const char *text);

/* Runs every rule on all its inputs, and holds each to its examples. It is optional. */
AdjutantStatus adjutant_check(AdjutantScenario *scenario);

/* The odds of a rule, with one value for each input: "speed=2 rocks=5". `given` is a condition on
 * how it ends, such as "result above 0". Either may be NULL. The answer lasts until the next call
 * on the scenario. It is always exact: where fractions cost too much, that is a fault. */
AdjutantStatus adjutant_odds(AdjutantScenario *scenario, const char *rule, const char *inputs,
                             const char *given, AdjutantOdds *odds);

/* The same for a lone expression, such as "3d6 >= 11". It may use what the scenario defines. */
AdjutantStatus adjutant_roll(AdjutantScenario *scenario, const char *expression,
                             AdjutantOdds *odds);

/* Any question, with fractions or proven bounds. The answer lasts until the next call on the
 * scenario. */
AdjutantStatus adjutant_ask(AdjutantScenario *scenario, const AdjutantQuestion *question,
                            AdjutantAnswer *answer);

/* The errors and warnings of the latest call, as the program prints them; "" if there were none.
 * The text lasts until the next call on the scenario. */
const char *adjutant_messages(const AdjutantScenario *scenario);

/* GMP aborts the process when it runs out of memory. After this call that is ADJUTANT_NO_MEMORY
 * instead. It replaces GMP's allocator for the whole process: call it before any thread starts,
 * and not if the program makes other use of GMP. */
void adjutant_guard_gmp(void);

#ifdef __cplusplus
}
#endif

#endif
