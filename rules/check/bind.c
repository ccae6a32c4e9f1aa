/* Binds an expression: its calls, look-ups and dice. */
#include "rules/check/bind_name.h"
#include "rules/check/phrases.h"
#include "rules/model/token_advice.h"

typedef struct {
    const char *name;
    ExprKind kind;
    size_t operand_count; /* 0 for any but none */
    const char *use;
} Function;

static const Function functions[] = {{"min", EXPR_MIN, 0, "min(a, b)"},
                                     {"max", EXPR_MAX, 0, "max(a, b)"},
                                     {"abs", EXPR_ABS, 1, "abs(a)"},
                                     {"div_up", EXPR_DIVIDE_UP, 2, "div_up(a, b)"},
                                     {"left", EXPR_LEFT, 1, "left(deck)"}};

/* A rule of the file's own that has one of these names wins. */
static const char later_functions[] = "ratio has number says";

static bool uses_inputs(const Deck *deck) {
    for (size_t i = 0; i < deck->entries.count; i++) {
        if (deck->entries.items[i].copies->kind != EXPR_VALUE) {
            return true;
        }
    }
    return false;
}

static bool find_used_deck(Binder *binder, const Deck *deck, Text id, size_t *index) {
    for (*index = 0; *index < binder->rule->decks.count; ++*index) {
        if (binder->rule->decks.items[*index] == deck) {
            return true;
        }
    }
    report_error(binder->diagnostics, id.span, "the rule '%s' does not use the deck '%s'",
                 binder->rule->id, deck->id);
    return false;
}

bool bind_deck(Binder *binder, Text id, size_t *index) {
    const Definition *definition =
        id.string ? scenario_require(binder->scenario, "deck", id, binder->diagnostics) : NULL;
    if (!definition) {
        binder->depends_on_fault = true;
        return false;
    }
    const Deck *deck = definition->deck;
    Rule *rule = binder->growing;
    if (!rule) {
        return find_used_deck(binder, deck, id, index);
    }
    void **slot = hash_slot(&binder->used, &deck, sizeof deck);
    if (!*slot) {
        if (deck->owner && deck->owner != rule && uses_inputs(deck)) {
            report_error(binder->diagnostics, id.span,
                         "the deck '%s' depends on the inputs of the rule '%s', so no other rule "
                         "can use it",
                         deck->id, deck->owner->id);
        }
        binder->depends_on_fault |= deck->broken;
        *slot = arena_copy(binder->arena, &rule->decks.count, sizeof(size_t));
        LIST_PUSH(binder->arena, rule->decks, deck);
    }
    return names_index(*slot, index);
}

static bool bind_muster_left(Binder *binder, Expr *call) {
    const Muster *muster = rule_muster(binder->rule, call->operands[0]->name.string);
    if (muster) {
        *call = (Expr){EXPR_VARIABLE,
                       call->span,
                       call->operands[0]->name,
                       .bracketed = call->bracketed,
                       .variable = muster->variable,
                       .muster = muster};
    }
    return muster != NULL;
}

static void bind_function(Binder *binder, Expr *expr, Setting setting, const Function *function) {
    const bool is_left = function->kind == EXPR_LEFT;
    if (expr->operand_count == 0 ||
        (function->operand_count > 0 && expr->operand_count != function->operand_count) ||
        (is_left && expr->operands[0]->kind != EXPR_NAME)) {
        report_error(binder->diagnostics, expr->span, "'%s' is written as %s", function->name,
                     function->use);
    } else if (is_left && setting.sight == SEES_INPUTS) {
        report_error(binder->diagnostics, expr->span, "'%s' cannot depend on %s",
                     setting.no_dice_in,
                     text_equal(setting.no_dice_in, "copies") ? "another deck" : "what is left");
    } else if (is_left && bind_muster_left(binder, expr)) {
        return;
    } else if (is_left) {
        bind_deck(binder, expr->operands[0]->name, &expr->deck);
    }
    expr->kind = function->kind;
    expr->operand_count = is_left ? 0 : expr->operand_count;
}

static void refuse_call(Binder *binder, const Expr *expr) {
    Diagnostics *diagnostics = binder->diagnostics;
    scenario_require(binder->scenario, "rule", expr->name, diagnostics);
    Nearest nearest = {.typed = expr->name.string};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        nearest_offer(&nearest, functions[i].name);
    }
    const StringList later = text_split(binder->arena, later_functions);
    for (size_t i = 0; i < later.count; i++) {
        nearest_offer(&nearest, later.items[i]);
    }
    if (scenario_table(binder->scenario, expr->name.string)) {
        report_hint(diagnostics, "look it up with square brackets: %s[...]", expr->name.string);
    } else {
        report_spelling(diagnostics, nearest.best);
    }
}

static void bind_call(Binder *binder, Expr *expr, Setting setting) {
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (text_equal(expr->name.string, functions[i].name) ||
            (text_equal_folded(expr->name.string, functions[i].name) &&
             !names_exact(&binder->scenario->by_id, expr->name.string))) {
            bind_function(binder, expr, setting, &functions[i]);
            return;
        }
    }
    const Rule *callee = scenario_rule(binder->scenario, expr->name.string);
    expr->rule = callee;
    if (!callee) {
        refuse_call(binder, expr);
    } else if (callee->inputs.count != expr->operand_count) {
        report_error(binder->diagnostics, expr->span,
                     "the rule '%s' takes %zu %s, but this gives it %zu", callee->id,
                     callee->inputs.count, callee->inputs.count == 1 ? "input" : "inputs",
                     expr->operand_count);
        Buffer names = {.arena = binder->arena};
        for (size_t i = 0; i < callee->inputs.count && binder->diagnostics->latest_kept; i++) {
            buffer_printf(&names, "%s%s", i > 0 ? ", " : "", callee->inputs.items[i].id);
        }
        report_hint(binder->diagnostics, "write %s(%s)", callee->id, buffer_text(&names));
    } else if (binder->growing) {
        void **slot = hash_slot(&binder->used, &callee, sizeof callee);
        if (!*slot) {
            *slot = binder;
            LIST_PUSH(binder->arena, binder->growing->callees, callee);
        }
    }
}

/* A heading that starts with a letter is plain text; "3 or mroe" was meant to be a key. */
static void warn_of_mistyped_keys(const Table *table, Diagnostics *diagnostics) {
    for (size_t i = 0; i < table->rows.count; i++) {
        const Key *key = &table->rows.keys[i];
        const char *start = key->key;
        if (key->kind == KEY_TEXT && !key->former && *start && !text_is_letter(text_next(&start))) {
            report_warning(diagnostics, key->text.span,
                           "'%s' is not a key, so no look-up can reach this row", key->key);
            report_hint(diagnostics, "a key is like 3, 2..4, 3+, -3 or less, or one word; other "
                                     "text can follow a colon");
        }
    }
}

static void bind_lookup(Binder *binder, Expr *expr) {
    const Definition *definition =
        scenario_require(binder->scenario, "table", expr->name, binder->diagnostics);
    if (!definition) {
        return;
    }
    Table *table = definition->table;
    expr->table = table;
    binder->depends_on_fault |= table->broken;
    /* A question put to a finished scenario must not change it. */
    if (binder->growing && binder->unfinished && !table->looked_up) {
        table->looked_up = true;
        warn_of_mistyped_keys(table, binder->diagnostics);
        if (binder->scenario->dice.count > 0) {
            table_read_declared_dice(binder->arena, table, binder->unfinished);
        }
    }
    if (expr->operand_count > 2) {
        report_error(binder->diagnostics, expr->span,
                     "a look-up takes a row, or a row and a column, but this has %zu keys",
                     expr->operand_count);
    } else if (expr->operand_count == 1 && table->columns.count > 1) {
        report_error(binder->diagnostics, expr->span,
                     "the table '%s' has %zu columns, so this look-up must say which", table->id,
                     table->columns.count);
        report_hint(binder->diagnostics, "write %s[row, column]", table->id);
    }
}

static void note_key(Axis *axis, const Expr *key) {
    axis->varies |= key->kind != EXPR_VALUE;
    const bool is_dice = key->kind == EXPR_DICE || key->kind == EXPR_ROLL;
    for (size_t i = 0; is_dice && !axis->rolled && i < axis->count; i++) {
        axis->keys[i].label_alone = false;
    }
    axis->rolled |= is_dice;
}

static void note_keys(const Binder *binder, const Expr *lookup) {
    Table *table = scenario_find_node(binder->scenario, lookup->table->node)->table;
    note_key(&table->rows, lookup->operands[0]);
    if (lookup->operand_count > 1) {
        note_key(&table->columns, lookup->operands[1]);
    }
    phrases_read(&binder->scenario->words, table, lookup);
}

static void bind_declared_die(Binder *binder, Expr *expr) {
    const Definition *definition =
        scenario_require(binder->scenario, "die", expr->name, binder->diagnostics);
    expr->die = definition ? definition->die : NULL;
    if (!definition) {
        const char *product = advice_for_product(binder->arena, expr->name.string);
        report_hint(binder->diagnostics, "%s",
                    product ? product
                            : "a name straight after a value is read as dice, as in '2 averaging'; "
                              "is an operator missing?");
    }
}

static bool calls_later_function(const Binder *binder, const Expr *expr, const char *names) {
    return expr->kind == EXPR_CALL &&
           text_lists(names, text_fold(binder->arena, expr->name.string)) &&
           !scenario_rule(binder->scenario, expr->name.string);
}

static void refuse_dice(Binder *binder, const Expr *expr, Setting setting) {
    report_error(binder->diagnostics, expr->span, "'%s' cannot %s", setting.no_dice_in,
                 expr->rule ? "call a rule" : "roll dice");
    if (text_equal(setting.no_dice_in, "copies")) {
        report_hint(binder->diagnostics, "to add a random number of cards, use <deal>");
    } else if (setting.sight != SEES_INPUTS) {
        report_hint(binder->diagnostics, "do that in an earlier step, with <set>");
    }
}

/* Binds all but its operands, and returns how many of those are still to be bound. */
static size_t bind_head(Binder *binder, Expr *expr, Setting setting) {
    if (expr->member.string && setting.is_pool) {
        expr->name.string =
            arena_printf(binder->arena, "%s.%s", expr->name.string, expr->member.string);
        expr->name.span = expr->span;
        expr->member = (Text){0};
        expression_make_lone_die(binder->arena, expr);
    }
    if (expr->member.string) {
        bind_statistic(binder, expr, setting);
    } else if (expr->kind == EXPR_NAME) {
        bind_name(binder, expr, setting);
    } else if (calls_later_function(binder, expr, "ratio")) {
        expr->kind = EXPR_RATIO;
        bind_ratio(binder, expr, NULL, 0);
    } else if (calls_later_function(binder, expr, later_functions)) {
        bind_statistic_test(binder, expr, setting);
    } else if (expr->kind == EXPR_CALL) {
        bind_call(binder, expr, setting);
    } else if (expr->kind == EXPR_LOOKUP) {
        bind_lookup(binder, expr);
    } else if (expr->kind == EXPR_DICE && expr->name.string) {
        if (bind_borrowed_die(binder, expr, setting)) {
            return 1;
        }
        bind_declared_die(binder, expr);
    }
    return expr->named || expr->statistic ? 0 : expr->operand_count;
}

static bool compares_statistic(const Expr *expr) {
    bool found = false;
    for (size_t i = 0; i < expr->operand_count; i++) {
        found |= expr->operands[i]->member.string != NULL;
    }
    return found &&
           (expr->kind == EXPR_EQUAL || expr->kind == EXPR_UNEQUAL || expr->kind == EXPR_IN);
}

/* The test of its top face would roll the sides again. */
static void refuse_rolled_sides(Binder *binder, const Expr *expr) {
    if (expr->kind == EXPR_ROLL && expr->roll->pool.explode && !expr->die &&
        expr->operands[1]->random) {
        report_error(binder->diagnostics, expr->span,
                     "'!' needs a die with a plain number of sides, not one that is rolled");
        report_hint(binder->diagnostics,
                    "find the sides first, with <set id=\"n\" to=\"...\"/>, and then write d(n)!");
    }
}

/* Returns the height of the tree. */
static size_t bind(Binder *binder, Expr *expr, Setting setting) {
    enum {
        HEIGHT_OF_CELL = 30 /* the most that the dice of a value can have */
    };
    const size_t unbound = bind_head(binder, expr, setting);
    binder->depends_on_fault |= expr->die && expr->die->broken;
    expr->random |= expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL || expr->rule;
    if (expr->random && setting.no_dice_in) {
        refuse_dice(binder, expr, setting);
    }
    expr->random |= expr->table && expr->table->has_dice && !setting.no_dice_in;
    setting.is_pool &= expr->kind == EXPR_ADD;
    setting.beside_statistic = compares_statistic(expr);
    size_t height = expr->named && expr->random ? HEIGHT_OF_CELL : expr->operand_count > unbound;
    for (size_t i = 0; i < unbound; i++) {
        Expr *operand = expr->operands[i];
        if (expr->kind == EXPR_LOOKUP && calls_later_function(binder, operand, "ratio")) {
            operand->kind = EXPR_RATIO;
            bind_ratio(binder, operand, expr, i);
        }
        const size_t below = bind(binder, operand, setting);
        height = below > height ? below : height;
        expr->random |= operand->random;
    }
    refuse_rolled_sides(binder, expr);
    if (expr->table && binder->unfinished) {
        note_keys(binder, expr);
    }
    return height + 1;
}

const Expr *bind_text(Binder *binder, Text text, Setting setting) {
    const size_t errors = binder->diagnostics->errors;
    NameSearch search = {binder, setting};
    Idioms idioms = idioms_of(&search);
    Expr *expr = text.string
                     ? expression_parse_with(binder->arena, text, &idioms, binder->diagnostics)
                     : NULL;
    if (!expr) {
        return NULL;
    }
    expr->has_idioms = idioms.differs;
    if (binder->unfinished) {
        binder->unfinished->has_idioms |= idioms.differs;
    }
    const size_t height = binder->depth + bind(binder, expr, setting);
    if (binder->growing && height > binder->growing->height) {
        binder->growing->height = height;
    }
    return binder->diagnostics->errors == errors ? expr : NULL;
}
