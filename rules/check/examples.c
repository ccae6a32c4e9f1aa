/* The form of a rule's examples. Whether they are true is found by running them. */
#include <string.h>

#include "rules/check/checker.h"
#include "rules/model/selection.h"

typedef struct {
    Arena *arena;
    const Rule *rule;
    Diagnostics *diagnostics;
} ExampleReader;

typedef struct {
    const char *typed, *word;
} Abbreviation;

static bool expand(const Rule *rule, const Abbreviation *known, const char *typed, Value *value) {
    for (; known->typed; known++) {
        if (text_equal_folded(typed, known->typed)) {
            return rule_value_parse(rule, known->word, value);
        }
    }
    return rule_value_parse(rule, typed, value);
}

/* AS, 10H, Q♥ or Ace-Spades. */
static bool read_short_card(const ExampleReader *reader, const char *typed, Given *card) {
    static const Abbreviation ranks[] = {
        {"A", "Ace"}, {"J", "Jack"}, {"Q", "Queen"}, {"K", "King"}, {0}};
    static const Abbreviation suits[] = {
        {"H", "Hearts"},     {"D", "Diamonds"},    {"C", "Clubs"},
        {"S", "Spades"},     {"\u2665", "Hearts"}, {"\u2666", "Diamonds"},
        {"\u2663", "Clubs"}, {"\u2660", "Spades"}, {0}};
    size_t length = strcspn(typed, "-:/");
    const char *suit = typed + length + 1;
    if (typed[length] == '\0') {
        length = integer_length(typed) > 0 ? integer_length(typed) : strnlen(typed, 1);
        suit = typed + length;
    }
    return expand(reader->rule, ranks, arena_copy(reader->arena, typed, length), &card->value) &&
           expand(reader->rule, suits, suit, &card->suit) && value_is_word(card->suit);
}

static GivenList read_given(const ExampleReader *reader, const Node *node, const char *name) {
    GivenList list = {0};
    const Text text = node_value(node, name);
    const Listing listing = text.string ? listing_read(reader->arena, text) : (Listing){0};
    const bool cards = text_equal(name, "cards");
    for (size_t i = 0; i < listing.count; i++) {
        const ListItem *item = &listing.items[i];
        Given given = {item->span, .suit = value_unset()};
        if (item->last.string) {
            report_error(reader->diagnostics, item->span,
                         "list the %s one by one, with spaces between them", name);
        } else if (!rule_value_parse(reader->rule, item->first.string, &given.value) &&
                   !(cards && read_short_card(reader, item->first.string, &given))) {
            rule_value_read(reader->rule, item->first, &given.value, reader->diagnostics);
        }
        if (cards && i + 2 < listing.count && text_equal_folded(item[1].first.string, "of")) {
            rule_value_read(reader->rule, item[2].first, &given.suit, reader->diagnostics);
            given.span.length = item[2].span.offset + item[2].span.length - given.span.offset;
            i += 2;
        }
        LIST_PUSH(reader->arena, list, given);
    }
    return list;
}

static Example read_example(const ExampleReader *reader, const Node *node) {
    Example example = {.node = node,
                       .result = value_unset(),
                       .odds = node_value(node, "odds"),
                       .mean = node_value(node, "mean")};
    example.dice = read_given(reader, node, "dice");
    example.cards = read_given(reader, node, "cards");
    example.choices = read_given(reader, node, "choices");
    example.played = example.dice.count + example.cards.count + example.choices.count > 0 ||
                     (!example.odds.string && !example.mean.string);
    if (selection_parse(reader->arena, reader->rule, node_value(node, "inputs"), &example.inputs,
                        reader->diagnostics) &&
        example.played) {
        selection_require_one(&example.inputs, node_value(node, "inputs").span,
                              reader->diagnostics);
    }
    Text result = node_value(node, "result");
    if (result.string) {
        result.string = text_squeeze(reader->arena, result.string);
        rule_value_read(reader->rule, result, &example.result, reader->diagnostics);
    } else if (example.played || example.odds.string) {
        report_error(reader->diagnostics, node_span(node), "this example needs a 'result'");
    }
    return example;
}

void examples_read(Arena *arena, Rule *rule, Diagnostics *diagnostics) {
    FOR_EACH_NAMED (node, rule->node, "example") {
        const bool may_lapse =
            (node->used_from && rule->scenario->amended) || rule->scenario->overridden;
        Diagnostics found = {.arena = arena};
        Example example = read_example(&(ExampleReader){arena, rule, &found}, node);
        example.may_lapse = may_lapse;
        example.unreadable = found.errors > 0;
        if (!may_lapse) {
            diagnostics_merge(diagnostics, &found);
        }
        if (may_lapse || !example.unreadable) {
            LIST_PUSH(arena, rule->examples, example);
        }
    }
}
