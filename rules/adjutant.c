#include "rules/adjutant.h"

#include <string.h>

#include "rules/check/check.h"
#include "rules/model/schema.h"
#include "rules/model/selection.h"
#include "rules/odds/divisor.h"
#include "rules/odds/example.h"
#include "rules/odds/odds.h"

struct AdjutantElement {
    Node *node;
    int64_t depth;
};

struct AdjutantScenario {
    Arena *arena;
    Arena *answer;  /* what the latest call made */
    Arena *earlier; /* the call before, whose strings may be this one's arguments */
    Limits limits;
    AdjutantElement root;
    size_t element_count;
    Diagnostics lasting; /* about the elements; every check or question repeats its errors */
    bool closed, valid;  /* no element can be added; and then, whether they have the right form */
    Arena *reading;      /* holds the next three, until a value is set */
    const Scenario *checked;
    Diagnostics found;
    Solver *solvers[ADJUTANT_BOUNDS + 1][2]; /* by method, and whether the mean alone is wanted */
    const char *messages;
    bool exhausted;
};

/* The arguments and the answer of one call. */
typedef struct Call Call;
struct Call {
    AdjutantScenario *scenario;
    void (*work)(Call *call);
    Diagnostics diagnostics;

    const char *name, *text;
    const char *const *attributes;
    int64_t most;
    AdjutantElement *parent, *added;
    AdjutantQuestion question;
    /* Where the answer goes, in one form or the other. */
    AdjutantOdds *odds;
    AdjutantAnswer *answer;
};

static const char NO_MEMORY[] = "adjutant: error: out of memory\n";

const char *adjutant_version(void) {
    return ADJUTANT_VERSION;
}

void adjutant_guard_gmp(void) {
    fraction_route_memory();
}

typedef struct {
    Arena *arena;
    AdjutantScenario *scenario;
} Birth;

static void make_scenario(void *context) {
    Birth *birth = context;
    Arena *arena = birth->arena = arena_new();
    AdjutantScenario *scenario = ARENA_NEW(arena, AdjutantScenario);
    *scenario = (AdjutantScenario){
        .arena = arena, .limits = limits_standard(), .lasting.arena = arena, .messages = ""};
    scenario->answer = arena_child(arena);
    scenario->earlier = arena_child(arena);
    scenario->reading = arena_child(arena);
    scenario->root.node = node_add(arena, NULL, "scenario", (Span){0});
    node_set(arena, scenario->root.node, "format", (Text){"1"});
    birth->scenario = scenario;
}

AdjutantScenario *adjutant_new(void) {
    Birth birth = {0};
    if (!memory_guard(make_scenario, &birth)) {
        arena_free(birth.arena);
    }
    return birth.scenario;
}

void adjutant_free(AdjutantScenario *scenario) {
    arena_free(scenario ? scenario->arena : NULL);
}

const char *adjutant_messages(const AdjutantScenario *scenario) {
    return scenario && !scenario->exhausted ? scenario->messages : NO_MEMORY;
}

static void work_and_report(void *context) {
    Call *call = context;
    AdjutantScenario *scenario = call->scenario;
    Arena *const arena = scenario->earlier;
    scenario->earlier = scenario->answer;
    scenario->answer = arena;
    arena_clear(arena);
    call->diagnostics = (Diagnostics){.arena = arena};
    call->work(call);
    Buffer messages = {.arena = arena};
    diagnostics_format(&call->diagnostics, false, &messages);
    scenario->messages = buffer_text(&messages);
}

static AdjutantStatus make_call(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    if (!scenario || scenario->exhausted) {
        return ADJUTANT_NO_MEMORY;
    }
    if (!memory_guard(work_and_report, call)) {
        scenario->exhausted = true;
        return ADJUTANT_NO_MEMORY;
    }
    return call->diagnostics.errors > 0 ? ADJUTANT_FAULT : ADJUTANT_OK;
}

/* A copy with composed accents; "" after a fault. */
static const char *take_string(Arena *arena, const char *string, const char *what,
                               Diagnostics *diagnostics) {
    const char *copy = string ? text_normalise(arena, string) : NULL;
    if (!copy) {
        report_error(diagnostics, (Span){0}, "%s is %s", what, string ? "not UTF-8" : "missing");
    }
    return copy ? copy : "";
}

static Span add_marked(Buffer *tag, const char *before, const char *string) {
    buffer_add_string(tag, before);
    const Span span = {NULL, (uint32_t)tag->length, (uint32_t)strlen(string)};
    buffer_add_string(tag, string);
    return span;
}

/* Writes out the element's tag as a source of its own, so that a message can point into it. */
static Node *make_node(const Call *call, const char *place, Diagnostics *faults) {
    Arena *arena = call->scenario->arena;
    Buffer tag = {.arena = arena};
    const char *const name = take_string(arena, call->name, "the name of an element", faults);
    Node *node = node_add(arena, NULL, name, add_marked(&tag, "<", name));
    LIST(Attribute) attributes = {0};
    for (const char *const *pair = call->attributes; pair && faults->errors == 0 && pair[0];
         pair += 2) {
        Attribute attribute = {take_string(arena, pair[0], "the name of an attribute", faults)};
        attribute.value.string = take_string(arena, pair[1], "the value of an attribute", faults);
        attribute.name_span = add_marked(&tag, " ", attribute.name);
        attribute.value.span = add_marked(&tag, "=\"", attribute.value.string);
        buffer_add_char(&tag, '"');
        LIST_PUSH(arena, attributes, attribute);
    }
    buffer_add_char(&tag, '>');
    const Source *source = source_new(arena, place, buffer_text(&tag));
    node->text.span.source = source;
    for (size_t i = 0; i < attributes.count; i++) {
        attributes.items[i].name_span.source = attributes.items[i].value.span.source = source;
    }
    node->attributes = attributes.items;
    node->attribute_count = attributes.count;
    return node;
}

static void add_element(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    Arena *arena = scenario->arena;
    Diagnostics *faults = &scenario->lasting;
    const AdjutantElement *parent = call->parent ? call->parent : &scenario->root;
    if (scenario->closed) {
        report_error(faults, (Span){0}, "an element was added after the first check or question");
    }
    if (faults->errors == 0 && limit_allows(&scenario->limits, LIMIT_NESTING, parent->depth + 1,
                                            "an element", faults, node_span(parent->node))) {
        const char *const place = arena_printf(arena, "element %zu", ++scenario->element_count);
        Node *node = make_node(call, place, faults);
        if (call->text) {
            const char *const text = take_string(arena, call->text, "an element's text", faults);
            node_add_text(arena, node, source_text(arena, place, text));
        }
        node_append(parent->node, node);
        call->added = ARENA_NEW(arena, AdjutantElement);
        *call->added = (AdjutantElement){node, parent->depth + 1};
    }
    diagnostics_merge(&call->diagnostics, faults);
}

AdjutantElement *adjutant_add(AdjutantScenario *scenario, AdjutantElement *parent, const char *name,
                              const char *const *attributes, const char *text) {
    Call call = {scenario,     add_element,     .name = name, .attributes = attributes,
                 .text = text, .parent = parent};
    return make_call(&call) == ADJUTANT_OK ? call.added : NULL;
}

static void set_limit(Call *call) {
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        if (limit_info(limit)->adjustable && text_equal(limit_info(limit)->name, call->name)) {
            if (call->scenario->closed || call->most < 1) {
                report_error(&call->diagnostics, (Span){0},
                             "a limit must be 1 or more, and set before the first question");
            } else {
                call->scenario->limits.most[limit] = call->most;
            }
            return;
        }
    }
    report_error(&call->diagnostics, (Span){0}, "there is no limit called '%s' that can be set",
                 call->name ? call->name : "");
}

AdjutantStatus adjutant_set_limit(AdjutantScenario *scenario, const char *name, int64_t most) {
    return make_call(&(Call){scenario, set_limit, .name = name, .most = most});
}

static void close_elements(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    if (!scenario->closed) {
        scenario->closed = true;
        scenario->valid = scenario->lasting.errors == 0 &&
                          schema_validate(scenario->arena, scenario->root.node, &scenario->lasting);
    }
    diagnostics_merge(&call->diagnostics, &scenario->lasting);
}

static void set_value(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    Arena *arena = scenario->arena;
    close_elements(call);
    const char *id =
        take_string(scenario->answer, call->name, "the id of a value", &call->diagnostics);
    const char *text =
        take_string(scenario->answer, call->text, "the text of a value", &call->diagnostics);
    if (call->diagnostics.errors == 0 &&
        named_value_set(arena, scenario->root.node,
                        source_text(arena, "the value", arena_printf(arena, "%s=%s", id, text)),
                        &call->diagnostics)) {
        scenario->checked = NULL;
    }
}

AdjutantStatus adjutant_set_value(AdjutantScenario *scenario, const char *id, const char *text) {
    return make_call(&(Call){scenario, set_value, .name = id, .text = text});
}

/* Reads the elements, unless that is done. Whether they are sound. */
static bool prepare(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    close_elements(call);
    if (!scenario->checked) {
        arena_clear(scenario->reading);
        memset((void *)scenario->solvers, 0, sizeof scenario->solvers);
        scenario->found = (Diagnostics){.arena = scenario->reading};
        scenario->checked =
            check_scenario(scenario->reading, scenario->valid ? scenario->root.node : NULL,
                           &scenario->limits, &scenario->found);
    }
    diagnostics_merge(&call->diagnostics, &scenario->found);
    return call->diagnostics.errors == 0;
}

/* A solver remembers what it is asked, so a question that will not last gets its own. */
static Solver *solver_for(AdjutantScenario *scenario, const AdjutantQuestion *question) {
    static const Method methods[] = {[ADJUTANT_ANY] = METHOD_ANY,
                                     [ADJUTANT_EXACT] = METHOD_EXACT,
                                     [ADJUTANT_BOUNDS] = METHOD_BOUNDS};
    const bool lasts = !question->roll && !question->given && !question->of;
    Solver *passing = NULL;
    Solver **solver =
        lasts ? &scenario->solvers[question->method][question->mean_alone != 0] : &passing;
    if (!*solver) {
        *solver = solver_new(lasts ? scenario->reading : scenario->answer, &scenario->limits);
        solver_set_method(*solver, methods[question->method]);
        solver_want_mean_alone(*solver, question->mean_alone != 0);
    }
    return *solver;
}

static void check_all(Call *call) {
    prepare(call);
    const Scenario *checked = call->scenario->checked;
    solver_check_scenario(solver_for(call->scenario, &call->question), checked, &call->diagnostics);
    for (size_t i = 0; i < checked->rules.count; i++) {
        check_plain_sums(call->scenario->answer, checked->rules.items[i], &call->diagnostics);
        examples_check(checked->rules.items[i], &call->diagnostics);
    }
}

AdjutantStatus adjutant_check(AdjutantScenario *scenario) {
    return make_call(&(Call){scenario, check_all});
}

static Text take_argument(Call *call, const char *what, const char *string) {
    Arena *arena = call->scenario->answer;
    return source_text(arena, what, take_string(arena, string, what, &call->diagnostics));
}

static const char *word_of(Arena *arena, const Rule *rule, Value result) {
    return value_is_word(result) ? rule_value_text(arena, rule, result) : NULL;
}

static AdjutantOdds exact_odds(Arena *arena, const Rule *rule, const Odds *odds) {
    AdjutantChance *chances = ARENA_ARRAY(arena, AdjutantChance, odds->count);
    for (size_t i = 0; i < odds->count; i++) {
        const Chance *chance = &odds->chances[i];
        chances[i] = (AdjutantChance){word_of(arena, rule, chance->result), chance->result.number,
                                      fraction_text(arena, chance->chance),
                                      fraction_to_double(chance->chance)};
    }
    return (AdjutantOdds){chances, odds->count,
                          odds->mean ? fraction_text(arena, odds->mean) : NULL,
                          odds->rest ? fraction_text(arena, odds->rest) : NULL};
}

static AdjutantNumber number_of(Arena *arena, const Fraction *fraction) {
    return (AdjutantNumber){fraction_is_exact(fraction) ? fraction_text(arena, fraction) : NULL,
                            fraction_low(fraction), fraction_high(fraction)};
}

static const AdjutantNumber *number_if_any(Arena *arena, const Fraction *fraction) {
    if (!fraction) {
        return NULL;
    }
    AdjutantNumber *number = ARENA_NEW(arena, AdjutantNumber);
    *number = number_of(arena, fraction);
    return number;
}

static AdjutantAnswer any_answer(Arena *arena, const Rule *rule, const Odds *odds) {
    AdjutantResult *results = ARENA_ARRAY(arena, AdjutantResult, odds->count);
    for (size_t i = 0; i < odds->count; i++) {
        const Chance *chance = &odds->chances[i];
        results[i] = (AdjutantResult){word_of(arena, rule, chance->result), chance->result.number,
                                      number_of(arena, chance->chance)};
    }
    return (AdjutantAnswer){results,
                            odds->count,
                            number_if_any(arena, odds->mean),
                            number_if_any(arena, odds->rest),
                            number_if_any(arena, odds->given),
                            odds->bounded};
}

/* NULL after a fault. */
static const Rule *rule_asked(Call *call) {
    const AdjutantQuestion *question = &call->question;
    const Scenario *checked = call->scenario->checked;
    Arena *arena = call->scenario->answer;
    Diagnostics *diagnostics = &call->diagnostics;
    if (!question->rule == !question->roll) {
        report_error(diagnostics, (Span){0},
                     question->rule ? "a question has a rule or a roll, not both"
                                    : "the rule is missing, and so is the roll");
        return NULL;
    }
    if ((unsigned)question->method > ADJUTANT_BOUNDS) {
        report_error(diagnostics, (Span){0}, "there is no such method");
        return NULL;
    }
    const Rule *rule =
        question->roll
            ? check_expression(arena, checked, take_argument(call, "the roll", question->roll),
                               diagnostics)
            : scenario_require_rule(checked, take_argument(call, "the rule", question->rule),
                                    diagnostics);
    return rule && question->of
               ? check_of(arena, rule, take_argument(call, "of", question->of), diagnostics)
               : rule;
}

/* What the mean is divided by; 0 after a fault. */
static int64_t divisor_asked(Call *call, const Rule *rule, const Value *inputs) {
    if (!call->question.per) {
        return 1;
    }
    const Expr *per = check_per(call->scenario->answer, rule,
                                take_argument(call, "per", call->question.per), &call->diagnostics);
    return per ? per_divisor(rule, per, inputs, false, &call->diagnostics) : 0;
}

static void answer_question(Call *call) {
    const AdjutantQuestion *question = &call->question;
    Arena *arena = call->scenario->answer;
    Diagnostics *diagnostics = &call->diagnostics;
    const Rule *rule = prepare(call) ? rule_asked(call) : NULL;
    const Text text = take_argument(call, "the inputs", question->inputs ? question->inputs : "");
    Selection selection;
    if (!rule || !selection_parse(arena, rule, text, &selection, diagnostics) ||
        !selection_require_one(&selection, text.span, diagnostics)) {
        return;
    }
    const Value *inputs = selection_first(arena, &selection).inputs;
    const Expr *given =
        question->given
            ? check_given(arena, rule, take_argument(call, "the condition", question->given),
                          diagnostics)
            : NULL;
    const int64_t divisor = divisor_asked(call, rule, inputs);
    const Odds *found = diagnostics->errors > 0
                            ? NULL
                            : solver_odds(solver_for(call->scenario, question), arena, rule, inputs,
                                          given, diagnostics);
    if (!found) {
        return;
    }
    Odds odds = *found;
    odds.mean = odds.mean && divisor != 1
                    ? fraction_divide(arena, odds.mean, fraction_new(arena, divisor, 1))
                    : odds.mean;
    if (question->mean_alone) {
        odds.count = 0;
        odds.rest = NULL;
    }
    if (call->odds) {
        *call->odds = exact_odds(arena, rule, &odds);
    } else {
        *call->answer = any_answer(arena, rule, &odds);
    }
}

static AdjutantStatus ask_exactly(AdjutantScenario *scenario, AdjutantQuestion question,
                                  AdjutantOdds *odds) {
    AdjutantOdds found = {0};
    question.method = ADJUTANT_EXACT;
    const AdjutantStatus status =
        make_call(&(Call){scenario, answer_question, .question = question, .odds = &found});
    if (odds) {
        *odds = status == ADJUTANT_OK ? found : (AdjutantOdds){0};
    }
    return status;
}

AdjutantStatus adjutant_odds(AdjutantScenario *scenario, const char *rule, const char *inputs,
                             const char *given, AdjutantOdds *odds) {
    return ask_exactly(scenario, (AdjutantQuestion){rule, inputs, .given = given}, odds);
}

AdjutantStatus adjutant_roll(AdjutantScenario *scenario, const char *expression,
                             AdjutantOdds *odds) {
    return ask_exactly(scenario, (AdjutantQuestion){.roll = expression}, odds);
}

AdjutantStatus adjutant_ask(AdjutantScenario *scenario, const AdjutantQuestion *question,
                            AdjutantAnswer *answer) {
    AdjutantAnswer found = {0};
    const AdjutantStatus status = make_call(
        &(Call){scenario, answer_question, .question = question ? *question : (AdjutantQuestion){0},
                .answer = &found});
    if (answer) {
        *answer = status == ADJUTANT_OK ? found : (AdjutantAnswer){0};
    }
    return status;
}
