/* `ochige stats`. */
#include "../../ui/statistics_panels.h"
#include "../player.h"
#include "../print.h"
#include "../subcommands.h"

constexpr Instant PROGRESS_INTERVAL = 200 * MILLISECOND;

static void print_game(const Statistics *statistics, const Arguments *arguments)
{
    const int width = max(arguments->screen.width, PANEL_WIDTH_LEAST);
    const Size grid = {width / PANEL_WIDTH_LEAST, 1};
    Canvas canvas = {.style = {THEME_MONO, .ascii = arguments->ascii}};
    printf(P_("%s: %d game\n", "%s: %d games\n", statistics->played), game_title(statistics->game),
           statistics->played);
    for (int first = 0; first < statistics_panel_count(statistics); first += grid.width) {
        canvas_resize(&canvas, (Size){width, PANEL_HEIGHT_LEAST});
        statistics_draw(&canvas, canvas_bounds(&canvas), statistics, first, grid);
        canvas_write_plain(&canvas, stdout);
    }
    canvas_free(&canvas);
    fflush(stdout);
}

static json_t *readings_report(const Trend *trend)
{
    json_t *readings = json_array();
    for (const Reading *reading = trend->readings; reading < trend->readings + trend->count;
         reading++)
        json_array_append_new(readings,
                              json_pack("{so sI}", "date", json_of_text(reading->score->date),
                                        "value", (json_int_t)reading->value));
    return readings;
}

static json_t *game_report(const Statistics *statistics)
{
    static const char *const KEYS[] = {[TREND_SCORE] = "tables",
                                       [TREND_PACE] = "pieces_per_minute",
                                       [TREND_CHAIN] = "best_chains",
                                       [TREND_BALANCE] = "wins_less_losses"};
    json_t *report = json_pack("{ss si s[]}", "game", statistics->game->name, "played",
                               statistics->played, "opponents");
    for (int kind = 0; kind < COUNT_OF(KEYS); kind++)
        json_object_set_new(report, KEYS[kind], json_array());
    for (int i = 0; i < statistics->trend_count; i++) {
        const Trend *trend = &statistics->trends[i];
        if (trend->kind == TREND_SCORE)
            json_array_append_new(json_object_get(report, KEYS[TREND_SCORE]),
                                  json_pack("{so so}", "table", json_of_text(trend->table),
                                            "scores", readings_report(trend)));
        else
            json_object_set_new(report, KEYS[trend->kind], readings_report(trend));
    }
    for (int i = 0; i < statistics->opponent_count; i++) {
        const Opponent *opponent = &statistics->opponents[i];
        json_array_append_new(json_object_get(report, "opponents"),
                              json_pack("{so si si si}", "name", json_of_text(opponent->name),
                                        "won", opponent->tally.won, "lost", opponent->tally.lost,
                                        "drawn", opponent->tally.drawn));
    }
    return report;
}

/* Each game waits only for its own replays, and a long wait is counted down. */
static Statistics gather(const Profile *profile, const Game *game)
{
    Measures measures;
    bool has_waited = false;
    measures_open(&measures, profile, game);
    while (!measures_continue(&measures, clock_now() + PROGRESS_INTERVAL)) {
        print_progress(label_of("%d %s", measures.left, _("replays to read")).text);
        has_waited = true;
    }
    if (has_waited)
        print_progress(nullptr);
    const Statistics statistics = statistics_of(&measures, game);
    measures_close(&measures);
    return statistics;
}

static void print_all(const Profile *profile, const Arguments *arguments)
{
    json_t *games = json_array();
    int played = 0;
    for (int i = 0; i < game_count(); i++) {
        if (arguments->game && arguments->game != game_at(i))
            continue;
        Statistics statistics = gather(profile, game_at(i));
        played += statistics.played;
        if (arguments->json)
            json_array_append_new(games, game_report(&statistics));
        else if (statistics.played > 0)
            print_game(&statistics, arguments);
        statistics_free(&statistics);
    }
    if (arguments->json)
        print_json(json_pack("{ss sO}", "player", profile->name.text, "games", games));
    else if (played == 0)
        puts(_("No game has been finished yet."));
    json_decref(games);
}

ExitStatus stats_run(const Arguments *arguments, Fault *fault)
{
    return player_print(arguments, print_all, fault);
}
