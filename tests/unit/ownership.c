/* Taking a save from another process. */
#include "support/support.h"

#include "ochige/store.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Profile profile;
static Fault fault;
static char name[NAME_BYTES];

static ClaimResult claim(Save *save, ClaimPurpose purpose)
{
    Recording recording;
    const ClaimResult result = save_claim(&profile, save, name, purpose, &recording, &fault);
    if (result == CLAIM_DONE)
        recording_free(&recording);
    return result;
}

static void make_save()
{
    fresh_home();
    profile_close(&profile);
    profile_open(&profile);
    History match = match_of("tens", 1, "", nullptr, nullptr);
    assert_true(save_close(&profile, &(Save){}, &match, &fault));
    history_free(&match);
    profile_list_saves(&profile);
    memcpy(name, profile.saves.entries[0].name, sizeof name);
}

static bool is_in_use()
{
    profile_list_saves(&profile);
    return profile.saves.entries[0].in_use;
}

typedef struct {
    pid_t pid;
    int words; /* the pipe that it speaks on */
} Holder;

/* Runs `hold` in a child, which then waits for SIGTERM and says why its save was taken. */
static Holder start_holder(void (*hold)(Save *save))
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t pid = fork();
    if (pid == 0) {
        Save save = {};
        sigset_t term;
        int number = 0;
        sigemptyset(&term);
        sigaddset(&term, SIGTERM);
        sigprocmask(SIG_BLOCK, &term, nullptr);
        hold(&save);
        dprintf(ends[1], ".");
        sigwait(&term, &number);
        const char *why = save_why_taken(&save);
        dprintf(ends[1], "%s", why ? why : "no reason");
        _exit(EXIT_SUCCESS);
    }
    char ready = 0;
    close(ends[1]);
    assert_int_equal(read(ends[0], &ready, 1), 1);
    return (Holder){pid, ends[0]};
}

static void expect_last_words(Holder holder, const char *expected)
{
    char words[128] = "";
    waitpid(holder.pid, nullptr, 0);
    assert_int_equal(read(holder.words, words, sizeof words - 1), strlen(expected));
    assert_string_equal(words, expected);
    close(holder.words);
}

/* Listing the saves must not cost the process its lock. */
static void play(Save *save)
{
    claim(save, CLAIM_TO_PLAY);
    profile_list_saves(&profile);
}

TEST(the_owner_can_tell_why_its_game_is_taken)
{
    static const char *const REASONS[CLAIM_PURPOSES] = {
        [CLAIM_TO_PLAY] = "the game was taken over in another terminal",
        [CLAIM_TO_GIVE_UP] = "the game was given up in another terminal"};
    make_save();
    for (int purpose = 0; purpose < CLAIM_PURPOSES; purpose++) {
        Save save = {};
        Path moved_to;
        assert_false(is_in_use());
        const Holder holder = start_holder(play);
        assert_true(is_in_use());
        assert_false(save_set_aside(&profile, name, &moved_to, &fault));
        assert_int_equal(claim(&save, (ClaimPurpose)purpose), CLAIM_DONE);
        expect_last_words(holder, REASONS[purpose]);
        save_release(&profile, &save);
    }
    const Holder holder = start_holder(play);
    kill(holder.pid, SIGTERM);
    expect_last_words(holder, "no reason");
}

static void lock_whole_file(short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET};
    fcntl(open(profile_save_path(&profile, name).text, O_RDWR), F_SETLK, &lock);
}

static void lock_to_read(Save *)
{
    lock_whole_file(F_RDLCK);
}

static void lock_to_write(Save *)
{
    lock_whole_file(F_WRLCK);
}

static void check_left_alone(void (*hold)(Save *save))
{
    Save save = {};
    make_save();
    const Holder holder = start_holder(hold);
    const ClaimResult result = claim(&save, CLAIM_TO_PLAY);
    kill(holder.pid, SIGKILL);
    expect_last_words(holder, "");
    assert_int_equal(result, CLAIM_UNAVAILABLE);
    assert_string_equal(fault.message, "another program has the game's file locked");
}

TEST(a_program_that_is_not_ochige_is_never_signalled)
{
    check_left_alone(lock_to_read);
    check_left_alone(lock_to_write);
}

/* A lock outlasts exec, so this is an ochige that holds one as release 1 does. */
TEST(an_ochige_that_locks_the_whole_file_is_ended)
{
    int input[2];
    make_save();
    assert_int_equal(pipe(input), 0);
    const pid_t pid = fork();
    if (pid == 0) {
        lock_whole_file(F_WRLCK);
        dup2(input[0], STDIN_FILENO);
        close(input[1]);
        execl(program_path(), "ochige", "brain", nullptr);
        _exit(EXIT_FAILURE);
    }
    while (!is_in_use())
        assert_int_equal(waitpid(pid, nullptr, WNOHANG), 0);
    Save save = {};
    int status = 0;
    assert_int_equal(claim(&save, CLAIM_TO_PLAY), CLAIM_DONE);
    waitpid(pid, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    save_release(&profile, &save);
    close(input[0]);
    close(input[1]);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_owner_can_tell_why_its_game_is_taken),
        cmocka_unit_test(a_program_that_is_not_ochige_is_never_signalled),
        cmocka_unit_test(an_ochige_that_locks_the_whole_file_is_ended),
    };
    return RUN_TESTS(tests);
}
