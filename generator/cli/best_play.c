/* `odds --plan`: what to choose in each position. */
#include <inttypes.h>

#include "generator/cli/json.h"
#include "generator/cli/odds_answer.h"

static const char *fact_name(Arena *arena, const Fact *fact) {
    if (fact->kind == FACT_PASSES) {
        return arena_printf(arena, "passes left at line %zu",
                            span_place(node_span(fact->step->node)).line);
    }
    if (fact->kind == FACT_CARDS) {
        return arena_printf(arena, "%s in %s", fact->cards ? fact->cards : "cards", fact->name);
    }
    return fact->name;
}

static const char *facts_text(Arena *arena, const Rule *rule, const Fact *facts, size_t count) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const Fact *fact = &facts[i];
        const char *value =
            value_is_set(fact->value) ? rule_value_text(arena, rule, fact->value) : "not set";
        buffer_printf(&text, "%s%s=%s%s", i > 0 ? ", " : "", fact_name(arena, fact), value,
                      fact->kind == FACT_AT_LEAST ? "+" : "");
    }
    return text.length > 0 ? buffer_text(&text) : "always";
}

static bool is_mixture(const Decision *decision) {
    return decision->offers[decision->chosen].share != NULL;
}

static const char *ties_text(Arena *arena, const Rule *rule, const Decision *decision) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < decision->offer_count; i++) {
        if (i != decision->chosen && decision->offers[i].best && !is_mixture(decision)) {
            buffer_printf(&text, "%s%s", text.length > 0 ? ", " : "",
                          rule_value_text(arena, rule, decision->offers[i].value));
        }
    }
    return buffer_text(&text);
}

static bool is_taken(const Offer *offer) {
    return offer->share && !fraction_is_zero(offer->share);
}

/* "Keep", or "Charge 3/7, Probe 4/7". */
static const char *choice_text(Arena *arena, const Rule *rule, const Decision *decision) {
    if (!is_mixture(decision)) {
        return rule_value_text(arena, rule, decision->offers[decision->chosen].value);
    }
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < decision->offer_count; i++) {
        const Offer *offer = &decision->offers[i];
        if (is_taken(offer)) {
            buffer_printf(&text, "%s%s %s", text.length > 0 ? ", " : "",
                          rule_value_text(arena, rule, offer->value),
                          fraction_text(arena, offer->share));
        }
    }
    return buffer_text(&text);
}

bool plan_is_bounded(const Plan *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        const Fraction *mean = plan->decisions[i].offers[plan->decisions[i].chosen].mean;
        if (mean && !fraction_is_exact(mean)) {
            return true;
        }
    }
    return false;
}

static const char *chosen_name(const Rule *rule, const Decision *decision) {
    return rule->variables.items[decision->step->variable].name;
}

/* "at held=24: 24.0000", where the row is for larger counts too. A spreadsheet wants a bare number,
 * so gets none. */
static const char *mean_cell(Arena *arena, const Question *question, const Decision *decision) {
    const Fraction *mean = decision->offers[decision->chosen].mean;
    if (!mean || (decision->means_at_count > 0 && question->format == FORMAT_CSV)) {
        return "";
    }
    const char *digits = fraction_decimal(arena, mean, 4);
    return decision->means_at_count == 0
               ? digits
               : arena_printf(arena, "at %s: %s",
                              facts_text(arena, question->rule, decision->means_at,
                                         decision->means_at_count),
                              digits);
}

void plan_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                Buffer *out) {
    const Rule *rule = question->rule;
    const bool csv = question->format == FORMAT_CSV;
    const bool bounded = plan_is_bounded(answer->plan);
    const bool bounds = csv && (bounded || answer->room_for_bounds);
    Tabular table = {.arena = arena};
    if (csv) {
        question_input_columns(question, NULL, &table);
    }
    tabular_column(&table, "position", COLUMN_WORDS);
    tabular_column(&table, "choose", COLUMN_WORDS);
    tabular_column(&table, "mean", COLUMN_FIGURES);
    tabular_column(&table, "as good", COLUMN_WORDS);
    if (bounds) {
        csv_bounds_columns(&table);
    }
    for (size_t i = 0; i < answer->plan->count; i++) {
        const Decision *decision = &answer->plan->decisions[i];
        const Offer *chosen = &decision->offers[decision->chosen];
        if (csv) {
            question_input_cells(question, answer->inputs, NULL, &table);
        }
        tabular_cell(&table, facts_text(arena, rule, decision->facts, decision->fact_count));
        tabular_cell(&table, arena_printf(arena, "%s=%s", chosen_name(rule, decision),
                                          choice_text(arena, rule, decision)));
        tabular_cell(&table, mean_cell(arena, question, decision));
        tabular_cell(&table, ties_text(arena, rule, decision));
        if (bounds) {
            csv_bounds_cells(&table, decision->means_at_count == 0 ? chosen->mean : NULL);
        }
    }
    buffer_add_string(out, csv ? "" : "\n");
    tabular_write_title("Best play", question->format, out);
    tabular_write(&table, question->format, first, out);
    if (answer->plan->partial) {
        tabular_write_remark(
            "positions that best play comes to less than once in a million plays are left out",
            question->format, out);
    }
    if (bounded) {
        tabular_write_remark(
            "bounded: a choice is as good if the bounds cannot tell it from the best",
            question->format, out);
    }
}

static void write_json_shares(Arena *arena, const Rule *rule, const Decision *decision,
                              Buffer *out) {
    for (size_t i = 0; i < decision->offer_count; i++) {
        const Offer *offer = &decision->offers[i];
        buffer_add_string(out, i > 0 ? ",{\"value\":" : ",\"shares\":[{\"value\":");
        json_add_value(arena, rule, offer->value, out);
        buffer_add_char(out, ',');
        json_add_chance(arena, offer->share ? offer->share : fraction_new(arena, 0, 1), NULL, out);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void write_json_means_at(const Decision *decision, Buffer *out) {
    for (size_t i = 0; i < decision->means_at_count; i++) {
        buffer_add_string(out, i > 0 ? "," : ",\"mean_at\":{");
        json_add_string(out, decision->means_at[i].name);
        buffer_printf(out, ":%" PRId64, decision->means_at[i].value.number);
    }
    buffer_add_string(out, decision->means_at_count > 0 ? "}" : "");
}

static void write_json_decision(Arena *arena, const Question *question, const Decision *decision,
                                Buffer *out) {
    buffer_add_string(out, "{\"choose\":");
    json_add_string(out, chosen_name(question->rule, decision));
    buffer_printf(out, ",\"line\":%zu,\"position\":{",
                  span_place(node_span(decision->step->node)).line);
    for (size_t i = 0; i < decision->fact_count; i++) {
        const Fact *fact = &decision->facts[i];
        buffer_add_string(out, i > 0 ? "," : "");
        json_add_string(out, fact_name(arena, fact));
        if (fact->kind == FACT_AT_LEAST) {
            buffer_printf(out, ":{\"at_least\":%" PRId64 "}", fact->value.number);
        } else if (value_is_set(fact->value)) {
            buffer_add_char(out, ':');
            json_add_value(arena, question->rule, fact->value, out);
        } else {
            buffer_add_string(out, ":null");
        }
    }
    const Offer *chosen = &decision->offers[decision->chosen];
    buffer_add_string(out, "},\"best\":");
    json_add_value(arena, question->rule, chosen->value, out);
    if (chosen->mean) {
        buffer_add_char(out, ',');
        json_add_amount(arena, "mean", chosen->mean, out);
        write_json_means_at(decision, out);
    }
    if (is_mixture(decision)) {
        write_json_shares(arena, question->rule, decision, out);
    }
    buffer_add_char(out, '}');
}

void plan_write_json(Arena *arena, const Question *question, const Plan *plan, Buffer *out) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < plan->count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        write_json_decision(arena, question, &plan->decisions[i], out);
    }
    buffer_add_char(out, ']');
}
