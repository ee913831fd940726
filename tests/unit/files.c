/* Replacing a file whole or not at all, and running out of memory. */
#include "support/support.h"

#include "ochige/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Fault fault;

static bool replace(const char *path, const char *text)
{
    return file_replace(path, text, strlen(text), &fault);
}

TEST(links_are_followed_and_permissions_kept)
{
    const char *link = scratch_path("link");
    const char *target = scratch_path("target");
    struct stat about;
    assert_int_equal(symlink("middle", link), 0);
    assert_int_equal(symlink(target, scratch_path("middle")), 0);
    assert_true(file_check_writable(link, &fault));
    assert_int_not_equal(access(target, F_OK), 0);
    assert_true(replace(link, "the first"));
    assert_int_equal(chmod(target, 0640), 0);
    assert_true(replace(link, "second"));
    assert_string_equal(file_content(target), "second");
    assert_true(lstat(link, &about) == 0 && S_ISLNK(about.st_mode));
    assert_true(stat(target, &about) == 0 && (about.st_mode & 0777) == 0640);
    assert_true(file_is_same(link, target));
    assert_false(file_is_same(link, scratch_file("other", "second")));
    assert_false(file_is_same("/dev/null", "/dev/null"));
}

TEST(what_cannot_be_written_is_known_beforehand)
{
    static const char *const CASES[][2] = {
        {"missing/file", "No such file"}, {".", "Is a directory"}, {"loop", "symbolic links"}};
    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(file_check_writable(scratch_path(CASES[i][0]), &fault));
        assert_holds(fault.message, CASES[i][1]);
        assert_false(replace(scratch_path(CASES[i][0]), "text"));
    }
}

/* Root can write to any folder, so it acts as another user. */
TEST(a_file_in_a_read_only_folder_is_written_in_place)
{
    enum { NOBODY = 65534 };
    const char *folder = scratch_path("closed");
    assert_int_equal(mkdir(folder, 0700), 0);
    const char *path = scratch_file("closed/file", "the longer one");
    shell_output(formatted("chmod a+w %s; chmod 555 %s; chmod a+x %s/..", path, folder, folder));
    const uid_t user = geteuid();
    assert_int_equal(seteuid(user == 0 ? NOBODY : user), 0);
    const bool replaced = replace(path, "short");
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(chmod(folder, 0700), 0);
    assert_true(replaced);
    assert_string_equal(file_content(path), "short");
}

TEST(a_fifo_is_written_to)
{
    const char *path = scratch_path("fifo");
    Label got = {""};
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_true(file_check_writable(path, &fault));
    const int fd = open(path, O_RDONLY | O_NONBLOCK);
    assert_true(replace(path, "text"));
    assert_int_equal(read(fd, got.text, sizeof got.text), 4);
    assert_string_equal(got.text, "text");
    close(fd);
}

TEST(a_record_goes_to_standard_output_before_the_report)
{
    static const char COMMAND[] = "ochige tens --seed 1 --json --record /dev/stdout";
    const char *to_file = shell_output(COMMAND);
    assert_memory_equal(to_file, "ochige replay 1\n", strlen("ochige replay 1\n"));
    assert_holds(to_file, "\n{\"game\":\"tens\"");
    assert_string_equal(shell_output(formatted("%s | cat", COMMAND)), to_file);
}

TEST(a_size_limit_leaves_the_old_record_and_no_stump)
{
    fresh_home();
    const Outcome outcome =
        run_shell("cd; echo old > record; (ulimit -f 1; ochige tens --p1 bot:1 --moves 40 --json "
                  "--record record 2>&1; echo $?) | tail -n 3 | grep -v '^{'; ls -A; cat record");
    assert_string_equal(outcome.out,
                        "ochige: cannot write record: File too large\n1\nrecord\nold\n");
}

/* AddressSanitizer would otherwise end the process itself when an allocation fails. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
const char *__asan_default_options();
const char *__asan_default_options()
{
    return "allocator_may_return_null=1";
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void say_cleaned_up()
{
    fputs("cleaned up\n", stderr);
}

TEST(running_out_of_memory_cleans_up_and_says_so)
{
    const char *path = scratch_file("errors", "");
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(opened(fopen(path, "w"))), STDERR_FILENO);
        memory_set_cleanup(say_cleaned_up);
        free(memory_zeroed(SIZE_MAX / 2));
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_holds(file_content(path), "cleaned up\nochige: out of memory\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_are_followed_and_permissions_kept),
        cmocka_unit_test(what_cannot_be_written_is_known_beforehand),
        cmocka_unit_test(a_file_in_a_read_only_folder_is_written_in_place),
        cmocka_unit_test(a_fifo_is_written_to),
        cmocka_unit_test(a_record_goes_to_standard_output_before_the_report),
        cmocka_unit_test(a_size_limit_leaves_the_old_record_and_no_stump),
        cmocka_unit_test(running_out_of_memory_cleans_up_and_says_so),
    };
    return RUN_TESTS(tests);
}
