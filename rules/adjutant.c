#include "rules/adjutant.h"

#include <string.h>

#include "rules/check/check.h"
#include "rules/model/schema.h"
#include "rules/model/selection.h"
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
    const Scenario *checked;
    Solver *solver;
    const char *messages;
    bool exhausted;
};

/* The arguments and the answer of one call. */
typedef struct Call Call;
struct Call {
    AdjutantScenario *scenario;
    void (*work)(Call *call);
    Diagnostics diagnostics;

    const char *name, *text, *given;
    const char *const *attributes;
    int64_t most;
    AdjutantElement *parent, *added;
    AdjutantOdds odds;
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
    if (scenario->checked) {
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
            if (call->scenario->checked || call->most < 1) {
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

/* Reads the elements, the first time. Whether they are sound. */
static bool prepare(Call *call) {
    AdjutantScenario *scenario = call->scenario;
    Arena *arena = scenario->arena;
    if (!scenario->checked) {
        Node *root = scenario->root.node;
        const bool valid =
            scenario->lasting.errors == 0 && schema_validate(arena, root, &scenario->lasting);
        scenario->checked =
            check_scenario(arena, valid ? root : NULL, &scenario->limits, &scenario->lasting);
        scenario->solver = solver_new(arena, &scenario->limits);
    }
    diagnostics_merge(&call->diagnostics, &scenario->lasting);
    return scenario->lasting.errors == 0;
}

static void check_all(Call *call) {
    prepare(call);
    const Scenario *checked = call->scenario->checked;
    solver_check_scenario(call->scenario->solver, checked, &call->diagnostics);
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

static void answer(Call *call, Solver *solver, const Rule *rule, const Value *inputs,
                   const Expr *given) {
    Arena *arena = call->scenario->answer;
    const Odds *odds = solver_odds(solver, arena, rule, inputs, given, &call->diagnostics);
    if (!odds) {
        return;
    }
    AdjutantChance *chances = ARENA_ARRAY(arena, AdjutantChance, odds->count);
    for (size_t i = 0; i < odds->count; i++) {
        const Chance *chance = &odds->chances[i];
        chances[i] = (AdjutantChance){
            value_is_word(chance->result) ? rule_value_text(arena, rule, chance->result) : NULL,
            chance->result.number, fraction_text(arena, chance->chance),
            fraction_to_double(chance->chance)};
    }
    call->odds =
        (AdjutantOdds){chances, odds->count, odds->mean ? fraction_text(arena, odds->mean) : NULL,
                       odds->rest ? fraction_text(arena, odds->rest) : NULL};
}

static void ask_rule(Call *call) {
    Arena *arena = call->scenario->answer;
    Diagnostics *diagnostics = &call->diagnostics;
    if (!prepare(call)) {
        return;
    }
    const Rule *rule = scenario_require_rule(
        call->scenario->checked, take_argument(call, "the rule", call->name), diagnostics);
    const Text inputs = take_argument(call, "the inputs", call->text ? call->text : "");
    Selection selection;
    if (!rule || !selection_parse(arena, rule, inputs, &selection, diagnostics) ||
        !selection_require_one(&selection, inputs.span, diagnostics)) {
        return;
    }
    const Expr *given =
        call->given ? check_given(arena, rule, take_argument(call, "the condition", call->given),
                                  diagnostics)
                    : NULL;
    /* A solver remembers what it is asked, so a question that will not last gets its own. */
    if (diagnostics->errors == 0) {
        answer(call, given ? solver_new(arena, &call->scenario->limits) : call->scenario->solver,
               rule, selection_first(arena, &selection).inputs, given);
    }
}

static void ask_expression(Call *call) {
    Arena *arena = call->scenario->answer;
    const Rule *rule = prepare(call) ? check_expression(arena, call->scenario->checked,
                                                        take_argument(call, "the roll", call->text),
                                                        &call->diagnostics)
                                     : NULL;
    if (rule) {
        answer(call, solver_new(arena, &call->scenario->limits), rule, &(Value){0}, NULL);
    }
}

static AdjutantStatus ask(Call *call, AdjutantOdds *odds) {
    const AdjutantStatus status = make_call(call);
    if (odds) {
        *odds = status == ADJUTANT_OK ? call->odds : (AdjutantOdds){0};
    }
    return status;
}

AdjutantStatus adjutant_odds(AdjutantScenario *scenario, const char *rule, const char *inputs,
                             const char *given, AdjutantOdds *odds) {
    return ask(&(Call){scenario, ask_rule, .name = rule, .text = inputs, .given = given}, odds);
}

AdjutantStatus adjutant_roll(AdjutantScenario *scenario, const char *expression,
                             AdjutantOdds *odds) {
    return ask(&(Call){scenario, ask_expression, .text = expression}, odds);
}
