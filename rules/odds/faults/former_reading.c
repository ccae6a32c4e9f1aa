#include "rules/odds/faults/former_reading.h"

#include "rules/odds/odds.h"

void forgive_faults(Diagnostics *into, const Diagnostics *faults) {
    for (size_t i = 0; i < faults->list.count; i++) {
        const Diagnostic *fault = &faults->list.items[i];
        report_warning(into, fault->span, "%s", fault->message);
        if (fault->hint) {
            report_hint(into, "%s", fault->hint);
        }
        report_hint(into, "this shows now that 'x is 5 or 6', reroll=\"1\" and d66 are read as "
                          "players mean them; until it is mended, what rests on it is not printed");
    }
}

void report_given_never_holds(const Rule *rule, const Expr *given, Span place,
                              Diagnostics *diagnostics) {
    const bool forgiven = rule->former || (given && given->has_idioms);
    Diagnostics found = {.arena = diagnostics->arena};
    report_error(forgiven ? &found : diagnostics, place,
                 "this condition never holds for these inputs, so there are no odds to print");
    forgive_faults(diagnostics, &found);
}
