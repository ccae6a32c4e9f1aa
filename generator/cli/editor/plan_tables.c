#include "generator/cli/editor/plan_tables.h"

#include "generator/cli/editor/odds_reader.h"
#include "generator/cli/json.h"
#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/odds/view_kinds.h"

static void add_marked(Buffer *out, const char *marked) {
    json_add_comma(out);
    json_add_inlines(out, marked_inlines(out->arena, (Text){marked}));
}

static void add_table(Buffer *out, const PlanTable *table) {
    json_add_comma(out);
    buffer_printf(out, "{\"keys\":%zu,\"always\":", table->keys);
    json_add_inlines(out, table->always);
    buffer_add_string(out, ",\"headings\":[");
    for (size_t i = 0; i < table->headings.count; i++) {
        json_add_comma(out);
        json_add_inlines(out, table->headings.items[i]);
    }
    buffer_add_string(out, "],\"cells\":[");
    for (size_t i = 0; i < table->cells.count; i++) {
        add_marked(out, table->cells.items[i]);
    }
    buffer_add_string(out, "]}");
}

/* With one choice to make, the view is a table of that choice and its mean. */
static void add_only_choice(Buffer *out, const Resolver *resolver, const Matrix *matrix) {
    const Dimension *own = &matrix->dimensions.items[matrix->dimensions.count - 1];
    const char *choice = SAY(resolver, "odds_named", own->labels.items[0], matrix->entries[0].text);
    add_table(out, &(PlanTable){marked_inlines(out->arena, (Text){choice})});
}

void json_add_plan_tables(Buffer *out, Resolver *resolver, const Rule *rule, const Value *inputs) {
    Question question = question_of_rule(resolver->arena, rule);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        question_fix(resolver->arena, &question, i, inputs[i]);
    }
    Draft draft = {resolver, &question};
    const OddsView *view = plan_view(&draft);
    buffer_add_string(out, ",\"plan\":{\"tables\":[");
    if (view && view->kind == ODDS_TABLE) {
        add_only_choice(out, resolver, &view->matrix);
    }
    for (size_t i = 0; view && view->kind == ODDS_PLAN && i < view->plan.count; i++) {
        add_table(out, &view->plan.items[i]);
    }
    buffer_add_string(out, "],\"notes\":[");
    for (size_t i = 0; i < draft.notes.count; i++) {
        add_marked(out, marked_sentence(resolver, draft.notes.items[i]));
    }
    if (!view) {
        json_add_comma(out);
        json_add_string(out, "Listing it would take too much work.");
    }
    buffer_add_string(out, "]}");
}
