#include "rules/odds/faults/former_reading.h"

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
