/* Trees, other programs' records, links, and undo before the first move. */
#include "support/support.h"

#include "ochige/link.h"
#include "ochige/memory_file.h"
#include "ochige/replay.h"

#define PUZZLE "https://ishikawapuyo.net/simu/pn.html?"

typedef bool TreeWriter(FILE *file, const Tree *tree, Fault *fault);

static Tree tree_of(const char *text)
{
    Recording recording;
    Tree tree = {};
    Fault fault = {""};
    if (!recording_read(&recording, text, strlen(text), 0, &fault) ||
        !recording_take_tree(&recording, &tree, &fault))
        fail_msg("%s in:\n%s", fault.message, text);
    return tree;
}

static const char *written(const Tree *tree, TreeWriter *write)
{
    MemoryFile file;
    Fault fault = {""};
    memory_file_open(&file);
    write(file.stream, tree, &fault);
    memory_file_close(&file);
    const char *text = formatted("%s%s", file.bytes, fault.message);
    free(file.bytes);
    return text;
}

static const char *converted(const char *text, TreeWriter *write)
{
    Tree tree = tree_of(text);
    const char *result = written(&tree, write);
    tree_free(&tree);
    return result;
}

static const char *refusal_of(const char *text)
{
    Recording recording;
    Fault fault = {""};
    assert_false(recording_read(&recording, text, strlen(text), 0, &fault));
    return formatted("%s", fault.message);
}

TEST(one_game_is_read_the_same_in_every_spelling)
{
    static const char *const SPELLINGS[] = {
        "h8i9a15",
        "\uFEFF1. H8 I9\r\n\r\n2. A15\r\n",
        "h8,i9, a15",
        "1.\u00A0h8\u00A0i9\u30002.a15",
        "# Game 3 against bob\nh8 i9 a15",
        "#Game Gomoku 1\nh8 i9 a15",
        "1) h8 2) i9 3) a15 # so far",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7\r\n1,1,30\r\na.zip\r\nb.zip\r\n-1\r\n",
        "text first (;GM[1];B[hh];;W[ig](;B[aa])(;B[bb]))",
        "(;AW[ig]AB[hh]SZ[15:15];Black[aa])",
        "(;QPR[hh,ig];B[aa])",
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        assert_string_equal(converted(SPELLINGS[i], move_list_write), "h8i9a15\n");
}

TEST(a_list_of_moves_may_name_the_second_seat_in_capitals)
{
    assert_holds(converted("# GAME TENS 1\n# P2 HUMAN\n3u P2:1r", move_list_write), "3U p2:1R\n");
}

TEST(each_command_says_which_rules_it_has_assumed)
{
    static const char *const COMMANDS[] = {"replay", "analyse", "review"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_holds(run("h8a1i8a3j8a5k8a7", ARGS(COMMANDS[i], "/dev/stdin", "--json")).err,
                     "so it is read as freestyle");
}

TEST(what_cannot_be_played_is_refused_by_name)
{
    static const char *const CASES[][2] = {
        {"h8 i9 h8", "move 3: h8: that point is taken"},
        {"8,8 9,9", "from 0 or from 1"},
        {"(;;B[hh](;W[ii])(;W[hh]))", "move 2: h8"},
        {"(;;B[hh];W[])", "move 2: a pass"},
        {"(;;B[hh];B[ii])", "move 2: i7: it is white's turn"},
        {"(;AB[aa][bb][cc])", "3 black and 0 white"},
        {"(;;B[hh];AW[aa])", "a15"},
        {"(;SZ[15:19])", "square"},
        {"(;GM[3])", "not a game of gomoku"},
        {"(;;B[hh]", "cut short"},
        {"(;C[open", "no closing ]"},
        {"Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0\n", "move 2: 16,1"},
        {"puyop.com/s/_1O", "move 1: '6R'"},
        {"puyop.com/s/_1", "step 1"},
        {PUZZLE "~000007_c1__200", "column 6 of row 1"},
        {PUZZLE "_c1__900", "not a goal"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_holds(refusal_of(CASES[i][0]), CASES[i][1]);
}

TEST(variations_and_comments_are_kept_as_text)
{
    const char *sgf = converted("(;PB[ann]C[a\\]b\033[2J];B[hh]C[one\r\ntwo](;W[ii]C[\xCC\xEC\xD4"
                                "\xAA](;B[aa])(;B[bb]))(;W[jj]))",
                                sgf_write);
    assert_holds(sgf,
                 "PB[ann]C[a\\]b?[2J]\n;B[hh]C[one\ntwo]\n(;W[ii]C[天元]\n(;B[aa])\n(;B[bb]))\n"
                 "(;W[jj]))\n");
    assert_string_equal(converted(sgf, sgf_write), sgf);
}

TEST(a_record_without_rules_takes_the_first_that_fit)
{
    assert_holds(converted("b1a1c1g1d1a9e1c9f1e9", psq_write), "0,Caro");
    assert_holds(converted("a1a9b1c9c1e9e1g9f1i9d1k9", psq_write), "0,Standard");
    assert_holds(converted("a1a9b1c9c1e9d1g9e1", psq_write), "0\n1,Freestyle");
}

TEST(in_caro_only_an_enclosed_five_does_not_win)
{
    static const char *const CASES[][2] = {{"b1a1c1g1d1a9e1c9f1", "null"},
                                           {"a1f1b1a9c1c9d1e9e1", "won"},
                                           {"b1a1c1h1d1a9f1c9g1e9e1", "won"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(json_field(run_script("", ARGS("gomoku", "--rules", "caro", "--p2",
                                                           "human", "--position", CASES[i][0])),
                                       "result"),
                            CASES[i][1]);
    /* Against _XXXX_O, only the far end leaves nothing but an enclosed five. */
    assert_holds(
        run_output("START 15\nINFO rule 8\nINFO max_node 2000\nBOARD\n3,7,2\n4,7,2\n5,7,2\n"
                   "6,7,2\n8,7,1\n0,0,1\n0,14,1\nDONE\n",
                   ARGS("brain")),
        "\n2,7\n");
}

/* Adds a random move after a random node, with a comment. */
static void grow(Tree *tree, Random *random)
{
    const int node = random_below(random, tree->count);
    Move moves[MOVES_MAX];
    Sim sim;
    assert_true(tree_sim(tree, node, &sim, &(Fault){""}));
    const int seat = !sim.status.seats[0].can_act;
    const int count = sim.game->moves.list(sim.state, seat, moves);
    const int added = tree_add(tree, node, &sim, seat, moves[random_below(random, count)]);
    tree_set_comment(tree, added, "a ] and a \\");
    tree_promote(tree, added);
    sim_free(&sim);
}

TEST(a_study_of_any_game_comes_back_the_same_and_its_main_line_is_a_replay)
{
    Random random = {5};
    for (int i = 0; i < game_count(); i++) {
        Setup setup = setup_initial(game_at(i), 7);
        setup.practice = true;
        Tree tree = tree_new(&setup);
        for (int step = 0; step < 8; step++)
            grow(&tree, &random);
        const char *sgf = written(&tree, sgf_write);
        const char *moves = written(&tree, move_list_write);
        assert_string_equal(converted(sgf, sgf_write), sgf);
        assert_string_equal(converted(moves, move_list_write), moves);
        History history;
        Tree again;
        Fault fault;
        assert_true(tree_to_history(&tree, tree_line_end(&tree, TREE_ROOT), &history, &fault));
        assert_true(tree_from_history(&again, &history, &fault));
        assert_string_equal(written(&again, move_list_write), moves);
        history_free(&history);
        tree_free(&again);
        tree_free(&tree);
    }
}

TEST(a_game_of_tens_keeps_its_rising_rows_as_moves)
{
    const char *moves = converted(file_content("tests/replays/tens.replay"), move_list_write);
    assert_holds(moves, "# level 12\n");
    assert_string_equal(converted(moves, move_list_write), moves);
}

TEST(a_number_after_the_name_chooses_among_a_files_games)
{
    const char *path = scratch_file("two.sgf", "(;PB[ann]PW[bob];B[hh])\n(;;B[aa])\n");
    const GameTitles titles = record_titles(path);
    assert_int_equal(titles.count, 2);
    assert_string_equal(titles.list[0].text, "ann - bob");
    free(titles.list);
    assert_string_equal(run_output("", ARGS("export", formatted("%s#2", path), "--as", "moves")),
                        "a15\n");
    assert_refused(run("", ARGS("export", formatted("%s#3", path), "--as", "moves")), 1,
                   "no game 3");
}

TEST(a_replay_from_before_links_were_played_ignores_their_moves)
{
    History game = match_of("blobs", 1, "", "puyop.com/s/9_1a7Q", nullptr);
    assert_string_equal(match_position(&game, 0), "....RR");
    history_free(&game);
    assert_string_equal(
        json_field(run_script("", ARGS("blobs", "--position", "puyop.com/s/_1a")), "position"),
        "RG....");
}

TEST(nesting_has_a_limit)
{
    char *text = memory_zeroed(4 * TREE_DEPTH_MAX + 1);
    for (int i = 0; i < 4 * TREE_DEPTH_MAX; i++)
        text[i] = "(;"[i % 2];
    assert_holds(refusal_of(text), "nested");
    free(text);
}

TEST(links_are_written_as_they_are_read)
{
    const char *puyop = "https://www.puyop.com/s/81iykz_2mi88o1Uh0\n";
    const char *ishikawa = converted(puyop, ishikawa_write);
    assert_string_equal(converted(ishikawa, puyop_write), puyop);
    assert_string_equal(converted("puyop.com/s/81iykz_2mi88o1Uh0/?x=1#a", puyop_write), puyop);
    assert_string_equal(converted(PUZZLE "%7E1.22._c1__u02", ishikawa_write),
                        PUZZLE "800i00_c1__u02\n");
    assert_holds(converted(PUZZLE "9_c1__u02", puyop_write), "cannot hold");
}

static History history_of_link(const char *link)
{
    Setup setup = setup_initial(game_called("blobs"), 1);
    History history;
    Fault fault;
    setup.position = link;
    if (!link_adopt(&setup, &fault) || !history_start(&history, &setup, &fault))
        fail_msg("%s", fault.message);
    history_settle(&history);
    return history;
}

/* The move pops five reds, and then four greens and a nuisance, and leaves one blue. */
TEST(each_kind_of_goal_is_judged)
{
    static const char *const MET[] = {"210", "260", "a02", "b01", "c0a", "c79", "d15", "u02", "v01",
                                      "w22", "E01", "G05", "G75", "H24", "I11", "Q15", "R04"};
    static const char *const UNMET[] = {"200", "270", "a01", "b03", "c09", "d16", "u01", "v03",
                                        "w02", "F02", "G06", "H25", "J02", "Q14", "R06"};
    for (int i = 0; i < COUNT_OF(MET) + COUNT_OF(UNMET); i++) {
        const bool met = i < COUNT_OF(MET);
        const char *goal = met ? MET[i] : UNMET[i - COUNT_OF(MET)];
        History history = history_of_link(formatted(PUZZLE "~2.2.2.1.1.126003._02__%s", goal));
        if (history.sim.status.seats[0].result != (met ? RESULT_WON : RESULT_LOST))
            fail_msg("goal %s", goal);
        history_free(&history);
    }
}

static const char *after(History *history, EntryKind kind)
{
    const char *refusal = history_enter(history, (Entry){.kind = kind});
    return refusal ? refusal : match_position(history, 0);
}

/* Writes the replay, reads it back, and frees the history. */
static void assert_replays(History *history)
{
    History again = match_replayed(history);
    assert_true(match_digest(&again) == match_digest(history));
    history_free(&again);
    history_free(history);
}

TEST(the_moves_of_a_position_can_be_undone)
{
    History game = match_of("gomoku", 1, "p2=human", "h8i9", nullptr);
    assert_string_equal(after(&game, ENTRY_UNDO), "h8");
    assert_string_equal(after(&game, ENTRY_UNDO), "");
    assert_string_equal(after(&game, ENTRY_UNDO), "nothing to undo");
    assert_string_equal(after(&game, ENTRY_REDO), "h8");
    match_play(&game, 1, "right drop");
    Tree tree;
    assert_true(tree_from_history(&tree, &game, &(Fault){""}));
    assert_string_equal(written(&tree, move_list_write), "h8i8\n");
    tree_free(&tree);
    assert_string_equal(after(&game, ENTRY_UNDO), "h8");
    assert_replays(&game);

    game = history_of_link("puyop.com/s/_1a7Q");
    assert_string_equal(match_position(&game, 0), ".....G/RG...B");
    assert_string_equal(after(&game, ENTRY_UNDO), "RG....");
    assert_string_equal(after(&game, ENTRY_UNDO), "");
    assert_replays(&game);
}

TEST(a_replay_that_is_taken_over_can_be_undone)
{
    History game = match_of("blobs", 1, "", nullptr, "RG BY RR");
    match_play(&game, 0, "drop left drop");
    match_await(&game, 0);
    assert_null(history_enter(&game, (Entry){.kind = ENTRY_PRACTICE}));
    assert_string_equal(after(&game, ENTRY_UNDO), "..G.../..R...");
    assert_int_equal(sim_until_change(&game.sim), NEVER);
    assert_string_equal(after(&game, ENTRY_UNDO), "");
    assert_string_equal(after(&game, ENTRY_UNDO), "nothing to undo");
    assert_string_equal(after(&game, ENTRY_REDO), "..G.../..R...");
    assert_replays(&game);
}

TEST(a_links_puzzle_ends_as_a_puzzle_does)
{
    const char *link = PUZZLE "S00r0Mm6iOi_g1g1__u03";
    const char *const *words = ARGS("blobs", "--position", link, "--script", "-");
    assert_holds(run_output("move 2L move 2L wait 9s", words), "─ solved ─");
    assert_holds(run_output("move 6U move 6U wait 9s", words), "─ not solved ─");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_game_is_read_the_same_in_every_spelling),
        cmocka_unit_test(a_list_of_moves_may_name_the_second_seat_in_capitals),
        cmocka_unit_test(each_command_says_which_rules_it_has_assumed),
        cmocka_unit_test(what_cannot_be_played_is_refused_by_name),
        cmocka_unit_test(variations_and_comments_are_kept_as_text),
        cmocka_unit_test(a_record_without_rules_takes_the_first_that_fit),
        cmocka_unit_test(in_caro_only_an_enclosed_five_does_not_win),
        cmocka_unit_test(a_study_of_any_game_comes_back_the_same_and_its_main_line_is_a_replay),
        cmocka_unit_test(a_game_of_tens_keeps_its_rising_rows_as_moves),
        cmocka_unit_test(a_number_after_the_name_chooses_among_a_files_games),
        cmocka_unit_test(a_replay_from_before_links_were_played_ignores_their_moves),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(links_are_written_as_they_are_read),
        cmocka_unit_test(each_kind_of_goal_is_judged),
        cmocka_unit_test(the_moves_of_a_position_can_be_undone),
        cmocka_unit_test(a_replay_that_is_taken_over_can_be_undone),
        cmocka_unit_test(a_links_puzzle_ends_as_a_puzzle_does),
    };
    return RUN_TESTS(tests);
}
