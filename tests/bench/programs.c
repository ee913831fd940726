/* Programs that play through a pipe or as an engine, and the writing of casts. */
#include "support/measure.h"
#include "support/support.h"

#include "ochige/process.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOVES = 20000, SLOW_MOVES = 300, LINE_BYTES = 16384, ECHOES = 20000 };

typedef struct {
    pid_t pid;
    FILE *to, *from;
} Coprocess;

static Coprocess coprocess_start(const char *command)
{
    int to[PIPE_ENDS];
    int from[PIPE_ENDS];
    assert_true(pipe_open(to));
    assert_true(pipe_open(from));
    const ProcessOptions options = {to[PIPE_READ], from[PIPE_WRITE], STDERR_FILENO, getpgrp()};
    const pid_t pid = process_start(with_program_on_path(command), options);
    close(to[PIPE_READ]);
    close(from[PIPE_WRITE]);
    return (Coprocess){pid, fdopen(to[PIPE_WRITE], "w"), fdopen(from[PIPE_READ], "r")};
}

static void coprocess_end(Coprocess *process)
{
    fclose(process->to);
    while (fgetc(process->from) != EOF)
        continue;
    fclose(process->from);
    waitpid(process->pid, nullptr, 0);
}

static void exchange(Coprocess *process, const char *words, char answer[LINE_BYTES])
{
    fputs(words, process->to);
    fflush(process->to);
    if (!fgets(answer, LINE_BYTES, process->from))
        abort();
}

static double children_milliseconds()
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* What the pipe alone allows. */
static double echoes_a_second()
{
    char answer[LINE_BYTES];
    Coprocess cat = coprocess_start("exec cat");
    const Instant start = clock_now();
    for (int i = 0; i < ECHOES; i++)
        exchange(&cat, "state\n", answer);
    const double taken = milliseconds_since(start);
    coprocess_end(&cat);
    return (double)ECHOES * 1e3 / taken;
}

static Label random_legal_move(const char *report, Random *random)
{
    const char *item = strstr(report, "\"legal\":[") + strlen("\"legal\":[");
    Label chosen = {""};
    for (int seen = 1; *item == '"'; seen++) {
        const size_t length = strcspn(item + 1, "\"");
        if (random_below(random, seen) == 0)
            memcpy(memset(chosen.text, 0, sizeof chosen.text), item + 1, length);
        item += length + strlen("\"\",");
    }
    return chosen;
}

/* Random legal moves, each awaited, and a new game whenever one ends. */
static void report_piped_moves(const Game *game, int count, double echoes)
{
    char answer[LINE_BYTES] = "";
    Random random = {1};
    const double cpu_before = children_milliseconds();
    Coprocess program = coprocess_start("exec ochige --script - --json");
    const Instant start = clock_now();
    for (int moves = 0; moves < count;) {
        Text words = TEXT_OF_SIZE(128);
        if (strstr(answer, "\"legal\"")) {
            text_add(&words, "move %s state\n", random_legal_move(answer, &random).text);
            moves++;
        } else {
            text_add(&words, "game %s --seed %d%s\nstate\n", game->name, moves,
                     game->takes_turns ? " --p2 human" : "");
        }
        exchange(&program, words.bytes, answer);
    }
    const double rate = count * 1e3 / milliseconds_since(start);
    coprocess_end(&program);
    printf("%-8s%16.0f%16.0f%16.1f\n", game->name, rate,
           count * 1e3 / (children_milliseconds() - cpu_before), echoes / rate);
}

/* From a replay, so that no bot's thought is counted. */
static void report_cast(const Game *game, const char *screen)
{
    const char *replay = scratch_path("minute.replay");
    run_script(
        "", ARGS(game->name, "--seed", "1", "--p1", "bot:2", "--moves", "60", "--record", replay));
    const double before = children_milliseconds();
    const char *cast = run_output("", ARGS("replay", replay, "--screen", screen, "--cast", "-"));
    const double taken = children_milliseconds() - before;
    const char *last = cast + strlen(cast) - 1;
    while (last[-1] != '\n')
        last--;
    const double minutes = strtod(last + 1, nullptr) / (double)SECONDS_PER_MINUTE;
    printf("%-8s%16s%16.0f%16.0f\n", game->name, screen, taken / minutes,
           (double)strlen(cast) / 1024 / minutes);
}

int main()
{
    support_begin();
    const double echoes = echoes_a_second();
    printf("%-8s%16s%16s%16s\n", "by pipe", "moves a second", "a CPU second", "echoes a move");
    for (int i = 0; i < game_count(); i++)
        report_piped_moves(game_at(i), strcmp(game_at(i)->name, "fruit") ? MOVES : SLOW_MOVES,
                           echoes);
    printf("\n%-8s%16s%16s%16s\n", "a cast", "screen", "CPU ms a minute", "KiB a minute");
    for (int i = 0; i < game_count(); i++) {
        report_cast(game_at(i), "80x24");
        report_cast(game_at(i), "160x45");
    }
    return 0;
}
