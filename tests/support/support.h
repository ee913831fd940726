/* What every test needs: cmocka, the program as a command, and matches made from a few words. */
#pragma once

#include "ochige/session.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **)
#define ARGS(...) ((const char *const[]){__VA_ARGS__, nullptr})
#define RUN_TESTS(tests) \
    (support_begin(), cmocka_run_group_tests_name(__FILE__, tests, nullptr, nullptr))
#define assert_holds(text, part)                             \
    do {                                                     \
        if (!strstr((text), (part)))                         \
            fail_msg("'%s' is not in:\n%s", (part), (text)); \
    } while (0)

/* Where the program keeps a player's files, as a shell writes it. */
#define CONFIG_FOLDER "$HOME/.config/ochige"
#define CONFIG CONFIG_FOLDER "/config.ini"
#define SAVES "$HOME/.local/state/ochige"
#define DATA "$HOME/.local/share/ochige"
#define SCORES DATA "/scores"

/* Makes a scratch folder, removed at exit, and points HOME at it. */
void support_begin();
/* A path in that folder. Like all strings handed out here, it lasts until exit. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *content);
/* Gives later commands a new, empty HOME. */
void fresh_home();
/* The same, holding a copy of what release 1 stored. */
void home_of_release_1();
/* What fopen or tmpfile gave; the tests end if that is null. */
FILE *opened(FILE *stream);
const char *file_content(const char *path);
PRINTF_LIKE(1) const char *formatted(const char *format, ...);
const char *repeated(const char *text, const char *between, int times);

/* ---- The program as a command ---- */

typedef struct {
    int status; /* or 128 and the signal */
    const char *out, *err;
} Outcome;

const char *program_path();
Outcome run_with_bytes(const char *input, size_t length, const char *const *arguments);
Outcome run(const char *input, const char *const *arguments);
/* The same, expecting success. */
const char *run_output(const char *input, const char *const *arguments);
/* A shell command in which `ochige` is the program under test. */
const char *with_program_on_path(const char *command);
Outcome run_shell(const char *command);
/* The same, expecting success. */
const char *shell_output(const char *command);
/* Plays a script at pace 0, expects success, and returns the JSON. */
const char *run_script(const char *script, const char *const *arguments);
/* Expects this exit status, and one line on stderr that holds `cause`. */
void assert_refused(Outcome outcome, int status, const char *cause);

/* The first value under this key, without its quotes. `json_seat` skips to one player's part. */
const char *json_field(const char *json, const char *key);
int json_int(const char *json, const char *key);
const char *json_seat(const char *json, int seat);

/* Of `count` single rounds between two bots, which take turns in the first seat. */
int duels_won(const char *game, int level, int other_level, int first_seed, int count);

/* ---- Tables in tests/cases ---- */

typedef struct CaseRow CaseRow;

/* Calls `check` on each row under the column names, and returns how many there were. */
int each_case(const char *name, void (*check)(const CaseRow *row));
/* The row's field in the column of that name, with "" for `-`. */
const char *case_field(const CaseRow *row, const char *column);
int64_t case_number(const CaseRow *row, const char *column);
/* Runs the rows of a *-play.tsv through the command line. `arguments` start with the game. */
int check_play_cases(const char *name, const char *const *arguments);

/* ---- Matches in this process ---- */

const Game *game_called(const char *name);
/* `settings` are `name=value name=value`. `position` and `pieces` may be null. */
History match_of(const char *game, uint32_t seed, const char *settings, const char *position,
                 const char *pieces);
/* Takes the match over, and fills its seats with bots and keyboards as its setup says. */
Session *session_of(History *match, SessionOptions options, Seat *seats[SEATS_MAX]);
/* Ticks until the seat can act or the game is over, and returns how many ticks that took. */
int match_await(History *match, int seat);
/* Does each of the named actions as soon as the seat can act. */
void match_play(History *match, int seat, const char *actions);
const char *match_position(const History *match, int seat);
Digest match_digest(const History *match);
/* Lets a tick pass, or has a seat that can act do something at random. */
void match_step_randomly(History *match, Random *random);
/* Random practice for so many ticks, kept going by undoing whenever it is lost. */
History match_lasting(const char *game, const char *settings, int ticks);
const char *replay_text(const History *match);
/* The match once more, played from the text of its replay. */
History match_replayed(const History *match);
/* The last row of the window is left for the reminders. */
Scene match_scene(const History *match, Size window);
