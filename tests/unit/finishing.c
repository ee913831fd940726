/* A finished game counts once, whenever its process is killed and however its save comes back. */
#include "support/support.h"

#include "ochige/store.h"

#include <signal.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define COUNTS                                                                              \
    "echo $(grep -c replay " DATA "/scores) scores $(ls " DATA "/replays | wc -l) replays " \
    "$(ls " SAVES " | wc -l) saves"

static Fault fault;

typedef struct {
    Profile profile;
    Save save;
    History match;
} Sitting;

/* The score is the length of the log, so that different endings can be told apart. */
static bool finish(Sitting *sitting)
{
    const GameEnding ending = {{"level=1"}, RESULT_LOST, sitting->match.log.count};
    const Score *score = nullptr;
    return profile_finish_game(&sitting->profile, &sitting->save, &sitting->match, &ending, &score,
                               &fault) &&
           score->score == ending.score;
}

static void leave(Sitting *sitting)
{
    save_release(&sitting->profile, &sitting->save);
    profile_close(&sitting->profile);
    history_free(&sitting->match);
}

/* A saved game, with one more action that is not saved yet. */
static void begin(Sitting *sitting)
{
    fresh_home();
    *sitting = (Sitting){.match = match_of("tens", 1, "", nullptr, nullptr)};
    profile_open(&sitting->profile);
    match_play(&sitting->match, 0, "left");
    assert_true(save_update(&sitting->profile, &sitting->save, &sitting->match, 1, &fault));
    match_play(&sitting->match, 0, "right");
}

static bool resume(Sitting *sitting)
{
    *sitting = (Sitting){};
    profile_open(&sitting->profile);
    profile_list_saves(&sitting->profile);
    if (sitting->profile.saves.count == 0) {
        profile_close(&sitting->profile);
        return false;
    }
    Recording recording;
    assert_int_equal(save_claim(&sitting->profile, &sitting->save,
                                sitting->profile.saves.entries[0].name, CLAIM_TO_PLAY, &recording,
                                &fault),
                     CLAIM_DONE);
    assert_true(recording_play(&recording, &sitting->match, &fault));
    save_continue_from(&sitting->save, sitting->match.log.count);
    recording_free(&recording);
    return true;
}

static bool resume_and_finish(const char *actions)
{
    Sitting sitting;
    if (!resume(&sitting))
        return false;
    match_play(&sitting.match, 0, actions);
    assert_true(finish(&sitting));
    leave(&sitting);
    return true;
}

/* Starts a child that will finish the sitting's game, stopped and traced. */
static pid_t start_finishing()
{
    Sitting sitting;
    begin(&sitting);
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0)
            _exit(EXIT_FAILURE);
        _exit(finish(&sitting) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    leave(&sitting);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSTOPPED(status));
    assert_int_equal(ptrace(PTRACE_SETOPTIONS, child, nullptr, (long)PTRACE_O_TRACESYSGOOD), 0);
    return child;
}

/* Runs the child until it is about to make a system call. Returns which, or -1 once it is done. */
static long next_call(pid_t child)
{
    struct __ptrace_syscall_info call = {};
    while (call.op != PTRACE_SYSCALL_INFO_ENTRY) {
        int status = 0;
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        waitpid(child, &status, 0);
        if (!WIFSTOPPED(status)) {
            assert_int_equal(status, 0);
            return -1;
        }
        assert_true(ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call) > 0);
    }
    return (long)call.entry.nr;
}

static bool kill_before_call(int number)
{
    const pid_t child = start_finishing();
    for (int call = 0; call <= number; call++)
        if (next_call(child) < 0)
            return false;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    return true;
}

TEST(a_kill_before_any_system_call_of_finishing_leaves_the_game_counted_once)
{
    int resumed = 0;
    int kills = 0;
    for (; kill_before_call(kills); kills++) {
        resumed += resume_and_finish("");
        assert_string_equal(shell_output(COUNTS), "1 scores 1 replays 0 saves\n");
    }
    assert_in_range(resumed, 1, kills - 1);
}

static int count_files(const char *folder)
{
    return (int)strtol(shell_output(formatted("ls %s | wc -l", folder)), nullptr, 10);
}

TEST(the_replay_and_the_score_are_synced_before_the_save_is_deleted)
{
    const pid_t child = start_finishing();
    Text steps = TEXT_OF_SIZE(256);
    shell_output("mkdir -p " DATA "/replays");
    for (long call = next_call(child); call >= 0; call = next_call(child))
        if (call == SYS_fsync)
            text_add(&steps, "%d%d%d ", count_files(DATA "/replays"),
                     *shell_output("cat " DATA "/scores") != '\0', count_files(SAVES));
    /* Replays, scores and saves at each sync: the replay, its folder, the scores, their folder. */
    assert_string_equal(steps.bytes, "001 101 111 111 ");
}

TEST(a_restored_save_counts_again_only_if_it_ends_differently)
{
    static const char *const ENDINGS[][2] = {{"left", "1 scores 1 replays 0 saves\n"},
                                             {"left", "1 scores 1 replays 0 saves\n"},
                                             {"right", "2 scores 2 replays 0 saves\n"},
                                             {"right", "2 scores 2 replays 0 saves\n"},
                                             {"cw cw", "3 scores 3 replays 0 saves\n"}};
    Sitting sitting;
    begin(&sitting);
    leave(&sitting);
    shell_output("mv " SAVES "/* \"$HOME/tens copy.replay\"");
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        shell_output("cp $HOME/*.replay " SAVES);
        assert_true(resume_and_finish(ENDINGS[i][0]));
        assert_string_equal(shell_output(COUNTS), ENDINGS[i][1]);
    }
    assert_string_equal(shell_output("grep -c 'p1 left' " DATA "/replays/tens_copy.replay"), "2\n");
}

/* Root can write to anything, so the files go to another user, and the test becomes that user. */
TEST(a_read_only_save_counts_once)
{
    enum { NOBODY = 65534 };
    Sitting sitting;
    begin(&sitting);
    leave(&sitting);
    shell_output("chmod a-w " SAVES "/*");
    const uid_t user = geteuid();
    if (user == 0) {
        shell_output(formatted("chmod a+x $HOME/..; chown -R %d $HOME", NOBODY));
        assert_int_equal(seteuid(NOBODY), 0);
    }
    const int finished = resume_and_finish("") + resume_and_finish("") + resume_and_finish("cw");
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(finished, 3);
    assert_string_equal(shell_output(COUNTS), "2 scores 2 replays 1 saves\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_before_any_system_call_of_finishing_leaves_the_game_counted_once),
        cmocka_unit_test(the_replay_and_the_score_are_synced_before_the_save_is_deleted),
        cmocka_unit_test(a_restored_save_counts_again_only_if_it_ends_differently),
        cmocka_unit_test(a_read_only_save_counts_once),
    };
    return RUN_TESTS(tests);
}
