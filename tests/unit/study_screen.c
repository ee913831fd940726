/* The study screen, on a disk that can be held up. */
#include "support/inspector.h"

#include "ui/screens/studies.h"

#include <pthread.h>
#include <unistd.h>

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;
static thread_local bool takes_keys;
static bool has_held_up_keys;

/* In place of the C library's: it lasts for as long as a test holds the disk. */
int fsync(int fd)
{
    if (takes_keys) {
        has_held_up_keys = true;
    } else {
        pthread_mutex_lock(&disk);
        pthread_mutex_unlock(&disk);
    }
    return fdatasync(fd);
}

static Inspector inspector;

static void open_study()
{
    Fault fault;
    const Setup setup = setup_initial(game_called("gomoku"), 1);
    fresh_home();
    inspector_open(&inspector, "ann");
    assert_true(studies_open_setup(&inspector.ui, &setup, &fault));
    ui_settle(&inspector.ui);
}

static void paste(const char *text)
{
    for (; *text; text++)
        ui_input(&inspector.ui, &(Input){INPUT_PASTED, .glyph = *text});
    inspector_press(&inspector, "Enter");
    inspector_turn(&inspector, 1);
}

/* There must be only one. */
static const char *saved_study()
{
    return shell_output("ochige export \"$(find \"$HOME\" -name '*.sgf')\" --as sgf");
}

TEST(keys_are_taken_while_the_disk_is_busy_and_none_is_lost)
{
    open_study();
    pthread_mutex_lock(&disk);
    takes_keys = true;
    paste("h8");
    paste("i9");
    paste("j10");
    takes_keys = false;
    pthread_mutex_unlock(&disk);
    inspector_close(&inspector);
    assert_false(has_held_up_keys);
    assert_holds(saved_study(), ";B[hh];W[ig];B[jf]");
}

TEST(a_record_as_long_as_any_line_can_be_pasted)
{
    static const char FORM[] = "(;GM[4]SZ[15];B[hh]C[%0*d])";
    const int digits = LINE_BYTES_MAX - (int)strlen(FORM) + (int)strlen("%0*d");
    open_study();
    paste(formatted(FORM, digits, 1));
    inspector_close(&inspector);
    assert_holds(shell_output("ochige export \"$(find \"$HOME\" -name '*.sgf')#2\" --as sgf"),
                 formatted("B[hh]C[%0*d]", digits, 1));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_taken_while_the_disk_is_busy_and_none_is_lost),
        cmocka_unit_test(a_record_as_long_as_any_line_can_be_pasted),
    };
    return RUN_TESTS(tests);
}
