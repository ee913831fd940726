/* The Gomocup protocol. */
#include "support/support.h"

#include "app/brain/budget.h"
#include "app/brain/protocol.h"

enum { NODES = 300 };

static const char *answers_to_bytes(const char *commands, size_t length)
{
    char *bytes = nullptr;
    size_t size = 0;
    LineReader in;
    line_reader_open_text(&in, commands, length);
    FILE *out = open_memstream(&bytes, &size);
    assert_true(brain_converse(&in, out, NODES));
    fclose(out);
    const char *answers = formatted("%s", bytes);
    free(bytes);
    return answers;
}

static const char *answers_to(const char *commands)
{
    return answers_to_bytes(commands, strlen(commands));
}

/* A letter an answer: O for OK, E for ERROR, U for UNKNOWN, S for SWAP, or the number of points. */
static const char *gist_of(const char *answers)
{
    Text gist = TEXT_OF_SIZE(256);
    for (const char *line = answers; *line; line = strchr(line, '\n') + 1) {
        int points = 0;
        for (const char *at = line; *at != '\n'; at++)
            points += *at == ',';
        text_add_char(&gist, (char)(*line >= '0' && *line <= '9' ? '0' + points : *line));
    }
    return formatted("%s", gist.bytes);
}

#define assert_gist(commands, gist) assert_string_equal(gist_of(answers_to(commands)), (gist))

TEST(the_program_speaks_it_under_both_names)
{
    static const char COMMANDS[] = "ABOUT\nSTART 15\nBEGIN\nEND\nBEGIN\n";
    const Outcome outcome = run(COMMANDS, ARGS("brain"));
    assert_int_equal(outcome.status, 0);
    assert_holds(outcome.out, "name=\"ochige\", version=\"" OCHIGE_VERSION "\"");
    assert_string_equal(strchr(outcome.out, '\n'), "\nOK\n7,7\n");
    const char *link = scratch_path("pbrain-ochige");
    assert_string_equal(shell_output(formatted("ln -s \"$(command -v ochige)\" %s && %s < %s", link,
                                               link, scratch_file("commands", COMMANDS))),
                        outcome.out);
}

TEST(case_line_ends_and_spaces_make_no_difference)
{
    assert_string_equal(
        answers_to("\xEF\xBB\xBFstart  15\r\n\r\n \tTurn 7 , 7 \r\nrestart\r\nbegin"),
        answers_to("START 15\nTURN 7,7\nRESTART\nBEGIN\n"));
}

TEST(a_board_replaces_the_position_and_says_whose_stones_are_whose)
{
    static const char FOURS[] = "0,0,2\n0,5,1\n1,0,2\n1,5,1\n2,0,2\n2,5,1\n3,0,2\n";
    assert_string_equal(answers_to(formatted("START 20\nBEGIN\nBOARD\n%sDONE\n", FOURS)),
                        "OK\n10,10\n4,0\n");
    assert_string_equal(answers_to(formatted("START 20\nBOARD\n%s3,5,1\nDONE\n", FOURS)),
                        "OK\n4,5\n");
}

TEST(the_rule_is_obeyed_whenever_it_is_told)
{
    static const char BOARD[] =
        "BOARD\n0,0,1\n0,9,2\n1,0,1\n1,9,2\n2,0,1\n2,9,2\n4,0,1\n3,9,2\n5,0,1\n9,9,2\nDONE\n";
    assert_string_equal(answers_to(formatted("START 15\n%s", BOARD)), "OK\n3,0\n");
    assert_string_equal(answers_to(formatted("INFO rule 1\nSTART 15\n%s", BOARD)), "OK\n4,9\n");
    assert_string_equal(answers_to(formatted("START 15\nINFO rule 4\n%s", BOARD)), "OK\n4,9\n");
    assert_gist(formatted("START 15\nINFO rule 2\n%sINFO rule 0\nBEGIN\n", BOARD), "OE1");
}

TEST(no_move_is_made_under_an_unknown_rule)
{
    static const char ASK_IN_EVERY_WAY[] =
        "BEGIN\nTURN 1,1\nBOARD\n1,1,2\nDONE\nSWAP2BOARD\nDONE\n";
    assert_gist(formatted("START 15\nINFO rule 9\n%sRESTART\nBEGIN\n", ASK_IN_EVERY_WAY),
                "OEEEEOE");
    assert_gist("INFO rule x\nABOUT\nSTART 15\nTURN 7,7\nINFO rule 1\nTURN 7,7\n", "nOE1");
}

TEST(a_refused_turn_leaves_the_board_as_it_was)
{
    assert_gist("START 15\nINFO rule 9\nTURN 7,7\nTAKEBACK 7,7\n", "OEE");
}

static const char *game_under(const char *limits)
{
    return run_output(formatted("START 15\n%sTURN 7,7\nBOARD\n3,3,2\n4,4,1\n5,3,2\nDONE\n"
                                "BOARD\n7,7,1\n8,7,2\n9,9,1\n6,9,2\nDONE\n"
                                "BOARD\n7,7,1\n9,6,2\n7,9,1\n6,6,2\n10,8,1\n8,8,2\nDONE\n"
                                "BOARD\n2,2,2\n4,5,1\n3,6,2\n6,4,1\n5,2,2\nDONE\n",
                                limits),
                      ARGS("brain"));
}

TEST(a_search_ends_at_its_depth_or_its_nodes_whichever_comes_first)
{
    const char *shallow = game_under("INFO max_depth 1\n");
    const char *deep = game_under("INFO max_node 20000\n");
    assert_string_equal(gist_of(shallow), "O11111");
    assert_string_not_equal(shallow, deep);
    assert_string_equal(game_under("INFO max_depth 1\nINFO max_node 20000\n"), shallow);
    assert_string_equal(game_under("INFO max_depth 99\nINFO max_node 20000\n"), deep);
    assert_string_equal(game_under("INFO max_depth 0\nINFO max_node 20000\n"), deep);
}

/* `info` is keys and values, joined by spaces. */
static BrainBudget budget_after(const char *info)
{
    BrainBudget budget = BRAIN_BUDGET_UNTOLD;
    char *words = memory_copy_string(info);
    for (char *rest = words; *rest;) {
        const char *key = text_take_word(&rest);
        brain_budget_set(&budget, key, strtoll(text_take_word(&rest), nullptr, 10));
    }
    free(words);
    return budget;
}

TEST(the_default_time_gives_way_to_nodes_and_depth_but_a_told_time_does_not)
{
    static const struct {
        const char *info;
        int milliseconds;
    } CASES[] = {
        {"", 948},
        {"max_node 50000000", NEVER},
        {"max_depth 30", NEVER},
        {"max_node 5 timeout_match 0 time_left 10", NEVER},
        {"max_node 5 max_node 0 max_depth -1", 948},
        {"max_node 5 timeout_turn 5000", 4798},
        {"max_depth 30 timeout_match 150000", 9798},
        {"max_node 5 time_left 1500", 93},
        {"timeout_turn 0", 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const BrainBudget budget = budget_after(CASES[i].info);
        assert_int_equal(brain_budget_milliseconds(&budget), CASES[i].milliseconds);
    }
}

TEST(time_spent_comes_off_the_match_until_the_next_game)
{
    BrainBudget budget = budget_after("timeout_match 3000");
    brain_budget_spend(&budget, 1500);
    assert_int_equal(brain_budget_milliseconds(&budget), 93);
    brain_budget_start_game(&budget);
    assert_int_equal(brain_budget_milliseconds(&budget), 188);
}

TEST(an_untimed_search_keeps_to_the_memory_allowed)
{
    const BrainBudget budget = budget_after("max_depth 30 max_memory 16777216");
    assert_int_equal(brain_budget_table_bytes(&budget), 8 << 20);
}

TEST(a_stone_taken_back_can_be_played_again)
{
    assert_gist("START 15\nBEGIN\nTURN 7,7\nTAKEBACK 7,7\nTAKEBACK 7,7\nTURN 7,7\n", "O1EOE1");
}

TEST(swap2_is_opened_and_answered)
{
    assert_gist("START 15\nSWAP2BOARD\nDONE\n", "O3");
    assert_gist("START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nTURN 6,6\n", "OS1");
    assert_gist("START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE\n", "O1");
    assert_gist("START 15\nSWAP2BOARD\n0,0\nDONE\n", "OE");
}

TEST(each_malformed_command_gets_one_refusal)
{
    assert_gist("BEGIN\nTURN 1,1\nRESTART\nBOARD\n1,1,1\nDONE\n", "EEEE");
    assert_gist("START\nSTART 4\nSTART 23\nSTART x\nSTART 15 15\nSTART 99999999999999999999\n",
                "EEEEEE");
    assert_gist("START 15\nTURN\nTURN 1\nTURN 1,\nTURN -1,0\nTURN 15,0\nTURN 1,2,3\nTURN "
                "4294967297,1\nBEGIN now\n",
                "OEEEEEEEE");
    assert_gist("START 15\nBOARD\n1,1,3\nDONE\nBOARD\n1,1,1\n1,1,2\nDONE\nBOARD\nx\nDONE\nBOARD\n",
                "OEEEE");
    assert_gist("DONE\nRECTSTART 15,20\n1,1\n\x01\xFF\n", "UUUU");
    assert_gist(
        formatted("START 1%0*d\nINFO folder %0*d\n%0*d\nSTART 5\n", 3000, 0, 3000, 0, 3000, 0),
        "EUO");
    assert_string_equal(gist_of(answers_to_bytes("START 15\0\n\0\n", 12)), "EU");
}

TEST(info_gets_no_answer_and_no_limit_stops_a_move)
{
    assert_gist("INFO\nINFO what ever\nINFO timeout_turn x\nINFO timeout_turn 0\nINFO time_left "
                "-5\nINFO max_memory 1\n"
                "START 15\nTURN 7,7\nINFO max_memory 99999999999999999999\nINFO timeout_turn "
                "99999999999999999999\nTURN 0,0\n",
                "O11");
}

TEST(a_full_board_is_an_error_and_the_last_point_a_move)
{
    Text stones = TEXT_OF_SIZE(512);
    for (int i = 1; i < 25; i++)
        text_add(&stones, "%d,%d,%d\n", i % 5, i / 5, 1 + (i % 5 / 2 + i / 5) % 2);
    assert_string_equal(answers_to(formatted("START 5\nBOARD\n%sDONE\nBEGIN\n", stones.bytes)),
                        "OK\n0,0\nERROR the board is full\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_speaks_it_under_both_names),
        cmocka_unit_test(case_line_ends_and_spaces_make_no_difference),
        cmocka_unit_test(a_board_replaces_the_position_and_says_whose_stones_are_whose),
        cmocka_unit_test(the_rule_is_obeyed_whenever_it_is_told),
        cmocka_unit_test(no_move_is_made_under_an_unknown_rule),
        cmocka_unit_test(a_refused_turn_leaves_the_board_as_it_was),
        cmocka_unit_test(a_search_ends_at_its_depth_or_its_nodes_whichever_comes_first),
        cmocka_unit_test(the_default_time_gives_way_to_nodes_and_depth_but_a_told_time_does_not),
        cmocka_unit_test(time_spent_comes_off_the_match_until_the_next_game),
        cmocka_unit_test(an_untimed_search_keeps_to_the_memory_allowed),
        cmocka_unit_test(a_stone_taken_back_can_be_played_again),
        cmocka_unit_test(swap2_is_opened_and_answered),
        cmocka_unit_test(each_malformed_command_gets_one_refusal),
        cmocka_unit_test(info_gets_no_answer_and_no_limit_stops_a_move),
        cmocka_unit_test(a_full_board_is_an_error_and_the_last_point_a_move),
    };
    return RUN_TESTS(tests);
}
