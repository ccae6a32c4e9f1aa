#include "rules/odds/divisor.h"

#include "rules/model/evaluate.h"

int64_t per_divisor(const Rule *rule, const Expr *per, const Value *inputs, bool sweep,
                    Diagnostics *diagnostics) {
    int64_t divisor = 0;
    Fault fault = {0};
    if (!evaluate_number(per, &(Scope){inputs}, &divisor, &fault)) {
        const bool gap = sweep && fault_is_gap(&fault, rule);
        (gap ? fault_report_gap : fault_report)(&fault, rule, diagnostics);
        return 0;
    }
    if (divisor == 0) {
        (sweep ? report_warning : report_error)(diagnostics, per->span,
                                                "a mean cannot be divided by this where it is 0");
        report_hint(diagnostics, "with %s", rule_inputs_text(diagnostics->arena, rule, inputs));
    }
    return divisor;
}
