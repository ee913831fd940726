/* What the screen says, read as plain text. */
#include "support/support.h"

#define TWO_CHAIN ".G..../.G..../GR..../GR...B"

/* The column and row at which `part` first shows. */
static Point place_of(const char *screen, const char *part)
{
    assert_holds(screen, part);
    Point place = {0, 0};
    for (const char *end = strstr(screen, part); screen < end;) {
        const bool new_line = *screen == '\n';
        text_next_glyph(&screen);
        place = new_line ? (Point){0, place.y + 1} : (Point){place.x + 1, place.y};
    }
    return place;
}

static const char *duel_screen(const char *size)
{
    return run_output("drop wait 1.4s shot",
                      ARGS("blobs", "--p2", "human", "--position", TWO_CHAIN, "--pieces", "RR",
                           "--script", "-", "--screen", size));
}

TEST(a_callout_is_on_its_own_players_card_and_the_nuisance_over_the_other_well)
{
    const char *screen = duel_screen("80x23");
    assert_in_range(place_of(screen, "2 CHAIN!").x, place_of(screen, "player 1").x, 40);
    assert_in_range(place_of(screen, "• • •").x, 60, 80);
}

TEST(in_a_narrow_window_the_cards_are_stacked)
{
    const char *screen = duel_screen("50x23");
    const int second = place_of(screen, "player 2").y;
    assert_in_range(place_of(screen, "2 CHAIN!").y, place_of(screen, "player 1").y, second);
    assert_in_range(place_of(screen, "• • •").y, second, 22);
}

TEST(a_long_chain_is_called_out_step_by_step_and_ends_all_clear)
{
    const char *screens = run_output("wait 10s shot wait 7s shot wait 1s shot",
                                     ARGS("blobs", "--position",
                                          "puyop.com/s/23aj9x9AsaxpyxsyqxhqxpssczApspqs9yqqbji",
                                          "--script", "-", "--screen", "40x23"));
    assert_holds(screens, "11 CHAIN!");
    assert_holds(screens, "+175,080");
    assert_holds(screens, "ALL CLEAR!");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_callout_is_on_its_own_players_card_and_the_nuisance_over_the_other_well),
        cmocka_unit_test(in_a_narrow_window_the_cards_are_stacked),
        cmocka_unit_test(a_long_chain_is_called_out_step_by_step_and_ends_all_clear),
    };
    return RUN_TESTS(tests);
}
