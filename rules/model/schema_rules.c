/* The elements of the rule language. */
#include "rules/model/schema.h"

#define ATTRIBUTES(...) ((const AttributeSchema[]){__VA_ARGS__, {0}})

// clang-format off
#define TITLE {"title", FORM_TEXT, false, "The heading that prints."}
#define SAY {"say", FORM_TEXT, false, "Your own sentence, printed in place of the usual one."}
#define GUARD {"if", FORM_TEXT, false, "The step is carried out only if this condition holds."}
#define EACH {"each", FORM_TEXT, false, "What each die or card counts as; a condition counts 1."}
#define KEEP {"keep", FORM_TEXT, false, "Which dice count: 'highest 3' or 'lowest 1'."}
#define NTH {"nth", FORM_TEXT, false, "Reads one die: 1 is the highest, 2 the second highest."}
#define CARDS {"cards", FORM_TEXT, false, "How many cards; one if left out."}
#define LABEL {"label", FORM_TEXT, false, "The name that prints for its variable."}
// clang-format on

const ElementSchema schema_rules[] = {
    {"table", "@top @block @secret @placed", "@text",
     "A chart: one row a line, with | between cells. The first line holds the headings.",
     ATTRIBUTES(
         {"id", FORM_ID, false, "The name that rules look it up by."}, TITLE,
         {"rows", FORM_TEXT, false, "What the keys down the side are."},
         {"columns", FORM_TEXT, false, "What the keys along the top are."},
         {"source", FORM_TEXT, false, "A spreadsheet that holds the rows."},
         {"sheet", FORM_TEXT, false, "Which sheet of that spreadsheet."},
         {"encoding", FORM_TEXT, false, "The encoding of a CSV source, such as windows-1250."})},
    {"die", "@top @block", "", "A die with faces of your own.",
     ATTRIBUTES({"id", FORM_ID, true, "The name that rules roll it by."}, TITLE,
                {"faces", FORM_TEXT, true, "Numbers or words, each as likely as the others."})},
    {"deck", "@top @block @secret", "card legend", "A deck of cards, shuffled when a rule begins.",
     ATTRIBUTES({"id", FORM_ID, true, "The name that rules draw from it by."}, TITLE,
                {"standard", FORM_CHOICE, false, "An ordinary pack of playing cards.", "52"},
                {"jokers", FORM_COUNT, false, "How many jokers the pack has."},
                {"back", FORM_TEXT, false, "The words on the back of each card."},
                {"size", FORM_TEXT, false, "The size of the printed cards."},
                {"colour", FORM_COLOUR, false, "The colour of the printed faces."},
                {"print", FORM_FLAG, false, "Whether to print the cards."})},
    {"card", "", "@text @inline @block", "A card of your own, with the text that prints on it.",
     ATTRIBUTES({"id", FORM_TEXT, true, "The word or number that a rule reads on it."},
                {"label", FORM_TEXT, false, "The name that prints, if it is not the id."},
                {"copies", FORM_TEXT, false, "How many the deck has; one if left out."},
                {"side", FORM_ID, false, "The side whose colour it prints in."},
                {"colour", FORM_COLOUR, false, "The colour that it prints in."},
                {"symbol", FORM_TEXT, false, "The symbol that prints on it."})},
    {"rule", "@top @block @secret @placed", "input outcome example @step @block @inline @text",
     "A procedure, written as the steps that a player carries out.",
     ATTRIBUTES(
         {"id", FORM_ID, true, "The name that it is asked for and called by."}, TITLE,
         {"steps", FORM_FLAG, false, "Whether its steps print; they do if it has no prose."})},
    {"input", "", "", "Something that the players know before the rule begins.",
     ATTRIBUTES({"id", FORM_ID, true, "The name of the variable."},
                {"values", FORM_TEXT, true, "Numbers, ranges and words: '1..12', 'foot cavalry'."},
                {"label", FORM_TEXT, false, "The name that prints, if it is not the id."})},
    {"outcome", "", "@text @inline", "A word that the rule can end in, and what it means.",
     ATTRIBUTES({"id", FORM_ID, true, "The word."},
                {"label", FORM_TEXT, false, "A longer name to print."},
                {"worth", FORM_INTEGER, false, "What it counts as when a player chooses."})},
    {"example", "", "@text @inline", "A worked example or a known chance, which is checked.",
     ATTRIBUTES({"inputs", FORM_TEXT, false, "The value of each input: 'speed=2 rocks=5'."},
                {"dice", FORM_TEXT, false, "The face of each die, in the order rolled."},
                {"cards", FORM_TEXT, false, "Each card, in the order drawn or dealt."},
                {"choices", FORM_TEXT, false, "Each choice, in the order made."},
                {"result", FORM_TEXT, false, "How the rule ends."},
                {"odds", FORM_TEXT, false, "The chance of that result: 7/12, 0.583 or 58.3%."},
                {"mean", FORM_TEXT, false, "The mean of the results: 7/2 or 3.5."}, TITLE)},
    {"set", "@step", "", "Gives a variable a value.",
     ATTRIBUTES({"id", FORM_ID, true, "The variable."}, {"to", FORM_TEXT, true, "Its new value."},
                LABEL, GUARD, SAY)},
    {"roll", "@step", "read", "Rolls a pool of dice and reads it.",
     ATTRIBUTES(
         {"dice", FORM_TEXT, true, "The pool: '3d6', 'n d10' or 'd8 + 2d6'."},
         {"id", FORM_ID, false, "The variable that takes the reading."}, LABEL, EACH, KEEP, NTH,
         {"reroll", FORM_TEXT, false, "Which dice are rolled again, once: 'die is 1'."},
         {"reroll-all", FORM_TEXT, false, "Which dice are rolled again, as often as needed."},
         {"explode", FORM_TEXT, false, "Which dice add another to the pool: 'die is 6'."},
         {"cap", FORM_TEXT, false, "The most dice that each exploding die can add."},
         {"drop", FORM_TEXT, false, "Which dice are taken out: 'lowest 1'."}, GUARD, SAY)},
    {"read", "", "", "One of several readings of the same dice or cards.",
     ATTRIBUTES({"id", FORM_ID, true, "The variable that takes the reading."}, LABEL, EACH, KEEP,
                NTH, SAY)},
    {"draw", "@step", "read", "Draws cards, which stay out of the deck.",
     ATTRIBUTES({"deck", FORM_TEXT, true, "The deck to draw from."}, CARDS,
                {"id", FORM_ID, false, "The variable that takes the reading."}, LABEL, EACH, GUARD,
                SAY)},
    {"deal", "@step", "", "Moves random cards from one deck into another.",
     ATTRIBUTES({"from", FORM_TEXT, true, "The deck that they leave."},
                {"to", FORM_TEXT, true, "The deck that they are shuffled into."}, CARDS, GUARD,
                SAY)},
    {"shuffle", "@step", "", "Puts a deck back as it was declared.",
     ATTRIBUTES({"deck", FORM_TEXT, true, "The deck."}, GUARD, SAY)},
    {"if", "@step", "@step", "Steps that are carried out only if a condition holds.",
     ATTRIBUTES({"test", FORM_TEXT, true, "The condition."}, SAY)},
    {"else", "@step", "@step", "Steps for when the condition of the <if> before it fails.",
     ATTRIBUTES(SAY)},
    {"repeat", "@step", "@step", "Steps that are carried out again and again.",
     ATTRIBUTES({"while", FORM_TEXT, false, "Go on while this holds, tested before each pass."},
                {"until", FORM_TEXT, false, "Stop when this holds, tested after each pass."},
                {"times", FORM_TEXT, false, "The most passes to make."},
                {"counter", FORM_ID, false, "A variable that counts the passes."}, LABEL, GUARD,
                SAY)},
    {"choose", "@step", "", "A player's decision, made as well as it can be.",
     ATTRIBUTES(
         {"id", FORM_ID, true, "The variable that takes the choice."}, LABEL,
         {"values", FORM_TEXT, true, "What may be chosen: 'Stop Go' or '0..(n)'."},
         {"seek", FORM_CHOICE, true, "Which mean result the player wants.", "highest lowest"},
         GUARD, SAY)},
    {"result", "@step", "", "Ends the rule.",
     ATTRIBUTES({"value", FORM_TEXT, true, "The number or word that it ends in."}, GUARD, SAY)},
    {0}};
