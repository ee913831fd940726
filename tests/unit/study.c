/* Studies, their editors and their files, and the drills. */
#include "support/support.h"

#include "ui/drill_verdict.h"

#include "ochige/study_file.h"
#include "ochige/study_text.h"

static Fault fault;

static Study study_of(const Game *game, uint32_t seed)
{
    const Setup setup = setup_initial(game, seed);
    Study study = {};
    assert_true(study_add_setup(&study, &setup, &fault));
    return study;
}

static void save(const Profile *profile, const Study *study, StudyFile *file)
{
    assert_true(study_write_finish(study_write_start(profile, study, file), file, &fault));
}

static const char *position_of(const Study *study)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    study->sim.game->notation.position(study->sim.state, 0, &text);
    return formatted("%s", text.bytes);
}

static void play_listed(Study *study, int index)
{
    const Sim *sim = &study->sim;
    const int seat = study_seat(study);
    Move moves[MOVES_MAX];
    assert_true(sim->game->moves.list(sim->state, seat, moves) > index);
    assert_true(
        study_play(study, sim->game->moves.write(sim->state, seat, moves[index]).text, &fault));
}

static bool add_painted(Study *study, Point place, int brush)
{
    const Editor *editor = study->sim.game->editor;
    void *draft = memory_copy(study->sim.state, study->sim.game->state_size);
    editor->open(draft, 0);
    editor->paint(draft, place, brush);
    const bool added = study_add_draft(study, &study->sim.setup, draft, &fault);
    free(draft);
    return added;
}

TEST(in_every_game_variations_comments_and_edits_come_back_from_the_file)
{
    Profile profile;
    profile_open(&profile);
    for (int i = 0; i < game_count(); i++) {
        Study study = study_of(game_at(i), 7);
        Study loaded = {};
        StudyFile file = {};
        play_listed(&study, 0);
        const char *first = position_of(&study);
        study_go(&study, TREE_ROOT);
        play_listed(&study, 9);
        const char *second = position_of(&study);
        study_set_comment(&study, "a ] b\nあ");
        assert_true(add_painted(&study, (Point){5, 0}, 2));
        const char *edited = position_of(&study);
        assert_string_not_equal(edited, second);
        save(&profile, &study, &file);

        assert_true(study_load(&profile, formatted("%s", file.entry.name), &loaded, &file, &fault));
        assert_string_equal(position_of(&loaded), edited);
        study_show_tree(&loaded, 0);
        study_go(&loaded, study_next(&loaded));
        assert_string_equal(position_of(&loaded), first);
        study_go(&loaded, study_alternative(&loaded, -1));
        assert_string_equal(position_of(&loaded), second);
        assert_string_equal(study_tree(&loaded)->nodes[loaded.node].comment, "a ] b\nあ");
        study_remove(&loaded);
        study_go(&loaded, study_next(&loaded));
        assert_string_equal(position_of(&loaded), first);
        assert_int_equal(study_alternative(&loaded, 1), NO_NODE);
        study_free(&loaded);
        study_free(&study);
    }
    profile_list_studies(&profile);
    assert_int_equal(profile.studies.count, game_count());
    profile_close(&profile);
}

TEST(a_study_that_was_changed_elsewhere_is_not_written_over)
{
    Profile profile;
    Study study = study_of(game_called("gomoku"), 0);
    StudyFile here = {};
    profile_open(&profile);
    save(&profile, &study, &here);
    StudyFile there = here;
    play_listed(&study, 0);
    save(&profile, &study, &there);
    assert_string_equal(here.entry.name, there.entry.name);
    save(&profile, &study, &here);
    assert_string_not_equal(here.entry.name, there.entry.name);
    study_free(&study);
    profile_close(&profile);
}

TEST(in_every_game_play_goes_on_from_the_position_on_show)
{
    for (int i = 0; i < game_count(); i++) {
        Study study = study_of(game_at(i), 3);
        Study again = {};
        History history;
        play_listed(&study, 2);
        assert_true(study_play_on(&study, 2, &history, &fault));
        assert_int_equal(setup_humans(&history.sim.setup), 1);
        assert_int_equal(setup_seats(&history.sim.setup), 2);
        assert_string_equal(match_position(&history, 0), position_of(&study));
        assert_true(study_add_history(&again, &history, &history.sim, &fault));
        assert_string_equal(position_of(&again), position_of(&study));
        history_free(&history);
        study_free(&again);
        study_free(&study);
    }
}

TEST(text_is_taken_as_moves_a_position_or_a_link_or_changes_nothing)
{
    static const struct {
        const char *game, *text, *position, *cause;
        int trees;
    } CASES[] = {
        {"gomoku", "1. H8 I9 2.j10", "h8i9j10", nullptr, 1},
        {"gomoku", "h8i9j10", "h8i9j10", nullptr, 2},
        {"gomoku", "h8,i9,h8", "", "taken", 1},
        {"blobs", "RG..../RGB...", "RG..../RGB...", nullptr, 2},
        {"blobs", "RG..../RGB..", "", "5 cells wide", 1},
        {"blobs", "RG BB YY", "", nullptr, 2},
        {"blobs", "9U", "", "columns are 1 to 6", 1},
        {"tens", "https://www.puyop.com/s/_187G", nullptr, "study of tens", 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Study study = study_of(game_called(CASES[i].game), 1);
        assert_int_equal(study_take_text(&study, CASES[i].text, &fault), !CASES[i].cause);
        if (CASES[i].cause)
            assert_holds(fault.message, CASES[i].cause);
        if (CASES[i].position)
            assert_string_equal(position_of(&study), CASES[i].position);
        assert_int_equal(study.tree_count, CASES[i].trees);
        study_free(&study);
    }
}

/* The form with the letters in these colours, and the first on its star. */
static const char *form_in(const Drill *drill, const char *colours, bool fired)
{
    Text text = TEXT_OF_SIZE(64);
    for (int row = 0; row < DRILL_ROWS; row++) {
        for (const char *cell = drill->rows[row]; *cell; cell++) {
            const int letter = *cell == '*' && fired ? 'A' : *cell;
            text_add_char(&text, (char)(letter >= 'A' ? colours[letter - 'A'] : '.'));
        }
        text_add_char(&text, ' ');
    }
    return formatted("%s", text.bytes);
}

TEST(a_form_is_a_four_chain_in_any_colours_that_fit)
{
    const Game *blobs = game_called("blobs");
    for (const Drill *drill = blobs->coach->drills;
         drill < blobs->coach->drills + blobs->coach->drill_count; drill++) {
        int fitting = 0;
        for (int choice = 0; choice < 64; choice++) {
            const char colours[] = {'R', "RGBY"[choice % 4], "RGBY"[choice / 4 % 4],
                                    "RGBY"[choice / 16]};
            History form =
                match_of("blobs", 1, "practice=on", form_in(drill, colours, false), nullptr);
            History fired =
                match_of("blobs", 1, "practice=on", form_in(drill, colours, true), nullptr);
            history_settle(&fired);
            if (blobs->coach->judge(drill, form.sim.state).fit == FIT_GOOD) {
                assert_int_equal(fired.sim.status.seats[0].best_chain, 4);
                fitting++;
            }
            history_free(&form);
            history_free(&fired);
        }
        assert_int_equal(fitting, 27);
    }
}

TEST(a_verdict_says_whether_the_move_fits_and_whether_one_would_have)
{
    static const char *const CASES[][3] = {
        {"RR GG", "2U", "That fits."},
        {"RG RG", "2U", "The cells marked a must be one colour. 2R would have fitted."},
        {"RR GG", "2R", "must not touch their own colour"},
        {"RR GG", "1U", "The star must stay free."},
        {"RR GG", "6U", "does no harm, but 2U"},
        {"RR RG GG", "2U 3R 6U", "already broken"},
        {"RR RG GG GB BB BY YY YR", "2U 2U 3U 3U 4U 4U 5U 5R", "Built in 8 pairs!"},
        {"RR RG GG GB BB BY YY YR RR", "2U 2U 3U 3U 4U 4U 5U 5R 1U", "A 4-chain!"},
    };
    const Game *blobs = game_called("blobs");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup setup = setup_initial(blobs, 1);
        Study study = {};
        setup.pieces = CASES[i][0];
        assert_true(study_add_setup(&study, &setup, &fault));
        assert_true(study_play_list(&study, CASES[i][1], &fault));
        const DrillVerdict verdict = drill_verdict(blobs->coach->drills, &study);
        assert_holds(verdict.words, CASES[i][2]);
        study_free(&study);
    }
}

/* Steering to the second drop would take so long that the box overflowed first. */
TEST(a_study_opens_though_its_moves_could_not_be_made_in_time)
{
    Setup setup = setup_initial(game_called("fruit"), 1);
    setup.position = "11@125,125/10@339,109/9@300,300/8@100,330/7@220,430/6@60,470/10@330,530";
    Profile profile;
    Study study = {};
    Study loaded = {};
    StudyFile file = {};
    History history;
    profile_open(&profile);
    assert_true(study_add_setup(&study, &setup, &fault));
    assert_true(study_play_list(&study, "50 398", &fault));
    assert_false(tree_to_history(study_tree(&study), study.node, &history, &fault));
    save(&profile, &study, &file);
    assert_true(study_load(&profile, formatted("%s", file.entry.name), &loaded, &file, &fault));
    study_go(&loaded, study.node);
    assert_string_equal(position_of(&loaded), position_of(&study));
    study_free(&loaded);
    study_free(&study);
    profile_close(&profile);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_game_variations_comments_and_edits_come_back_from_the_file),
        cmocka_unit_test(a_study_that_was_changed_elsewhere_is_not_written_over),
        cmocka_unit_test(in_every_game_play_goes_on_from_the_position_on_show),
        cmocka_unit_test(text_is_taken_as_moves_a_position_or_a_link_or_changes_nothing),
        cmocka_unit_test(a_form_is_a_four_chain_in_any_colours_that_fit),
        cmocka_unit_test(a_verdict_says_whether_the_move_fits_and_whether_one_would_have),
        cmocka_unit_test(a_study_opens_though_its_moves_could_not_be_made_in_time),
    };
    return RUN_TESTS(tests);
}
