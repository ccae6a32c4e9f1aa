#include "tests/support/random_rule.h"

#include "tests/support/rule_grammar.h"

static RandomRule finish_writing(Writer *writer) {
    writer_add(writer, "</rule>\n");
    return (RandomRule){buffer_text(&writer->text), writer_one_of(writer, "n=0|n=1|n=2")};
}

RandomRule random_rule(Arena *arena, uint64_t seed) {
    Writer writer = writer_start(arena, seed);
    writer_open_main(&writer, "");
    writer_pick_ending(&writer);
    writer_add(&writer, writer_one_of(&writer, "{step}\n{step}\n|{step}\n{step}\n{step}\n|"
                                               "{step}\n{choice}\n{step}\n|{open_loop}\n{step}\n"));
    writer_add(&writer, "<result value='{result}'/>");
    RandomRule rule = finish_writing(&writer);
    if (writer_pick(&writer, 4) == 0) {
        rule.given = writer_question(&writer, "{given}").text;
    }
    return rule;
}

RandomRule random_counting_rule(Arena *arena, uint64_t seed, int most_passes) {
    Writer writer = writer_start(arena, seed);
    writer_open_main(&writer, "");
    writer_pick_player(&writer);
    writer_fix(&writer, "early_result", "<result value='turn' if='{test}'/>");
    writer_add(&writer, "<repeat counter='turn'");
    if (most_passes > 0) {
        writer_add(&writer, arena_printf(arena, " times='%d'", most_passes));
    }
    writer_add(&writer,
               " until='{test} or d2 is 1'>{choice}{steps}</repeat>\n<result value='turn'/>");
    return finish_writing(&writer);
}
