#include "support.h"

#include <fcntl.h>
#include <limits.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGUMENTS_MAX = 48, SIGNAL_STATUS = 128 };
/* Only a hang should reach this: a deep search under the sanitizers takes minutes. */
enum { SECONDS_ALLOWED = 1800 };

const char *program_path()
{
    static char path[PATH_MAX];
    const char *given = getenv("OCHIGE");
    if (!*path && !realpath(given ? given : "build/ochige", path))
        abort();
    return path;
}

static void join(const char **words, const char *const *first, const char *const *second)
{
    for (; *first; first++)
        *words++ = *first;
    for (; *second; second++)
        *words++ = *second;
    *words = nullptr;
}

static Outcome spawn(const char *program, const char *input, size_t length,
                     const char *const *words)
{
    const char *paths[] = {scratch_path("in"), scratch_path("out"), scratch_path("err")};
    FILE *file = opened(fopen(paths[0], "w"));
    fwrite(input, 1, length, file);
    fclose(file);
    const pid_t child = fork();
    if (child == 0) {
        for (int fd = 0; fd < COUNT_OF(paths); fd++)
            dup2(fileno(opened(fopen(paths[fd], fd ? "w" : "r"))), fd);
        alarm(SECONDS_ALLOWED);
        execv(program, (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
                     file_content(paths[1]), file_content(paths[2])};
}

Outcome run_with_bytes(const char *input, size_t length, const char *const *arguments)
{
    const char *words[ARGUMENTS_MAX];
    join(words, ARGS(program_path()), arguments);
    return spawn(program_path(), input, length, words);
}

Outcome run(const char *input, const char *const *arguments)
{
    return run_with_bytes(input, strlen(input), arguments);
}

const char *with_program_on_path(const char *command)
{
    const char *path = program_path();
    return formatted("PATH='%.*s':$PATH; %s", (int)(strrchr(path, '/') - path), path, command);
}

Outcome run_shell(const char *command)
{
    return spawn("/bin/sh", "", 0, ARGS("sh", "-c", with_program_on_path(command)));
}

static const char *output_of_success(Outcome outcome)
{
    if (outcome.status != 0)
        fail_msg("the exit status was %d: %s", outcome.status, outcome.err);
    return outcome.out;
}

const char *shell_output(const char *command)
{
    return output_of_success(run_shell(command));
}

const char *run_output(const char *input, const char *const *arguments)
{
    return output_of_success(run(input, arguments));
}

const char *run_script(const char *script, const char *const *arguments)
{
    const char *words[ARGUMENTS_MAX];
    join(words, arguments, ARGS("--pace", "0", "--script", "-", "--json"));
    const Outcome outcome = run(script, words);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

void assert_refused(Outcome outcome, int status, const char *cause)
{
    assert_holds(outcome.err, cause);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.err + strcspn(outcome.err, "\n\033"), "\n");
}

const char *json_field(const char *json, const char *key)
{
    const char *label = formatted("\"%s\":", key);
    assert_holds(json, label);
    const char *value = strstr(json, label) + strlen(label);
    if (*value == '"')
        return formatted("%.*s", (int)strcspn(value + 1, "\""), value + 1);
    const size_t length = *value == '[' ? strcspn(value, "]") + 1 : strcspn(value, ",}");
    return formatted("%.*s", (int)length, value);
}

int json_int(const char *json, const char *key)
{
    int64_t number = 0;
    assert_true(word_to_number(json_field(json, key), INT32_MIN, INT32_MAX, &number));
    return (int)number;
}

const char *json_seat(const char *json, int seat)
{
    for (; seat >= 0; seat--) {
        assert_holds(json + 1, "{\"result\"");
        json = strstr(json + 1, "{\"result\"");
    }
    return json;
}

int duels_won(const char *game, int level, int other_level, int first_seed, int count)
{
    const char *const bots[] = {formatted("bot:%d", level), formatted("bot:%d", other_level)};
    int won = 0;
    for (int i = 0; i < count; i++) {
        const int seat = i % 2;
        const char *seed = formatted("%d", first_seed + 2 * i); /* pills ignores the lowest bit */
        const char *json = run_script("", ARGS(game, "--seed", seed, "--rounds", "1", "--p1",
                                               bots[seat], "--p2", bots[1 - seat]));
        won += strcmp(json_field(json_seat(json, seat), "result"), "won") == 0;
    }
    return won;
}
