/* `ochige scores`. */
#include "../../ui/score_text.h"
#include "../player.h"
#include "../print.h"
#include "../subcommands.h"

#include "ochige/store.h"

#include <inttypes.h>

/* Names appear once there is more than the account to name, so its own lines keep their columns. */
static bool has_names(const Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].player)
            return true;
    return false;
}

static int print_table(const Profile *profile, const Game *game, const char *table, bool with_paths)
{
    TableRow rows[TABLE_ROWS + 1];
    const int count = table_rows(profile, game, table, rows);
    const bool named = has_names(&profile->all_scores);
    /* Scripts read these headings, so in English they keep the words of the command line. */
    const bool as_typed = language_in_force() == LANGUAGE_ENGLISH;
    printf("%s: %s\n", game_title(game),
           (as_typed ? table_title(table) : table_heading(game, table)).text);
    for (int i = 0; i < count; i++) {
        const Score *score = rows[i].score;
        Text name = TEXT_OF_SIZE(2 * PLAYER_NAME_BYTES);
        Text path = TEXT_OF_SIZE(PATH_BYTES);
        if (named)
            add_name_column(&name, profile_player_of(profile, score));
        if (with_paths)
            text_add_safe(&path, profile_replay_path(profile, score->replay).text);
        printf("%4d %12s  %s%s  %s %-10" PRIu32 "  %s\n", rows[i].rank,
               label_of_number(score->score).text, name.bytes, score_day(score).text, _("seed"),
               score->seed, path.bytes);
    }
    return count;
}

static int print_game(const Profile *profile, const Game *game, bool with_paths)
{
    const Scores *scores = &profile->scores;
    const char *tables[TABLES_MAX];
    const int count = scores_tables(&profile->all_scores, game, tables, TABLES_MAX);
    int lines = 0;
    for (int i = 0; i < count; i++)
        lines += print_table(profile, game, tables[i], with_paths);
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++) {
        const Label tally = tally_label(scores, game, table_against(level).text);
        if (*tally.text)
            lines += printf(_("%s against bot:%d: %s\n"), game_title(game), level, tally.text) > 0;
    }
    const char *friends[FRIENDS_MAX];
    for (int i = 0, end = friend_tables(scores, game, friends); i < end; i++)
        lines +=
            printf(_("%s against %s: %s\n"), game_title(game), friend_of_table(friends[i]).text,
                   tally_label(scores, game, friends[i]).text) > 0;
    const int solved = scores_solved(scores, game, (bool[PUZZLES_MAX + 1]){});
    if (solved > 0)
        lines += printf(_("%s puzzles: %d of %d solved\n"), game_title(game), solved,
                        game->puzzle_count) > 0;
    return lines;
}

static void print_games(const Profile *profile, const Game *only, bool with_paths)
{
    int lines = 0;
    for (int i = 0; i < game_count(); i++)
        if (!only || only == game_at(i))
            lines += print_game(profile, game_at(i), with_paths);
    if (lines == 0)
        puts(_("No scores yet."));
}

/* ---- JSON ---- */

static json_t *table_report(const Profile *profile, const Game *game, const char *table,
                            bool with_paths)
{
    TableRow rows[TABLE_ROWS + 1];
    const int count = table_rows(profile, game, table, rows);
    json_t *scores = json_array();
    for (int i = 0; i < count; i++) {
        const Score *score = rows[i].score;
        const Path replay = profile_replay_path(profile, score->replay);
        json_array_append_new(
            scores, json_pack("{si ss sI so sI so}", "rank", rows[i].rank, "name",
                              profile_player_of(profile, score), "score", (json_int_t)score->score,
                              "date", json_of_text(score->date), "seed", (json_int_t)score->seed,
                              "replay", with_paths ? json_of_text(replay.text) : json_null()));
    }
    return json_pack("{ss so so}", "game", game->name, "table", json_of_text(table), "scores",
                     scores);
}

static void report_friends(json_t *list, const Scores *scores, const Game *game)
{
    const char *tables[FRIENDS_MAX];
    const int count = friend_tables(scores, game, tables);
    for (int i = 0; i < count; i++) {
        const Tally tally = scores_tally(scores, game, tables[i]);
        json_array_append_new(list, json_pack("{ss ss si si si}", "game", game->name, "name",
                                              friend_of_table(tables[i]).text, "won", tally.won,
                                              "lost", tally.lost, "drawn", tally.drawn));
    }
}

static void report_game(json_t *report, const Profile *profile, const Game *game, bool with_paths)
{
    const char *tables[TABLES_MAX];
    const int count = scores_tables(&profile->all_scores, game, tables, TABLES_MAX);
    for (int i = 0; i < count; i++)
        json_array_append_new(json_object_get(report, "tables"),
                              table_report(profile, game, tables[i], with_paths));
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++) {
        const Tally tally = scores_tally(&profile->scores, game, table_against(level).text);
        if (tally.won + tally.lost + tally.drawn > 0)
            json_array_append_new(json_object_get(report, "bots"),
                                  json_pack("{ss si si si si}", "game", game->name, "level", level,
                                            "won", tally.won, "lost", tally.lost, "drawn",
                                            tally.drawn));
    }
    report_friends(json_object_get(report, "friends"), &profile->scores, game);
    const int solved = scores_solved(&profile->scores, game, (bool[PUZZLES_MAX + 1]){});
    if (solved > 0)
        json_array_append_new(json_object_get(report, "puzzles"),
                              json_pack("{ss si si}", "game", game->name, "solved", solved, "total",
                                        game->puzzle_count));
}

static void report_games(const Profile *profile, const Game *only, bool with_paths)
{
    json_t *report = json_pack("{ss s[] s[] s[] s[]}", "player", profile->name.text, "tables",
                               "bots", "friends", "puzzles");
    for (int i = 0; i < game_count(); i++)
        if (!only || only == game_at(i))
            report_game(report, profile, game_at(i), with_paths);
    print_json(report);
}

/* A guest can open no file, and has no business with the host's folders. */
static void print_scores(const Profile *profile, const Arguments *arguments)
{
    (arguments->json ? report_games : print_games)(profile, arguments->game, !arguments->guest);
}

ExitStatus scores_run(const Arguments *arguments, Fault *fault)
{
    return player_print(arguments, print_scores, fault);
}
