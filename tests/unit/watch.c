/* Sleeping on many descriptors. */
#include "support/support.h"

#include "ochige/watch.h"

#include <unistd.h>

TEST(of_many_descriptors_the_ready_one_ends_the_wait)
{
    enum { PIPES = 40, READY = 33 };
    int pipes[PIPES][2];
    Watches watches = {};
    for (int i = 0; i < PIPES; i++) {
        assert_int_equal(pipe(pipes[i]), 0);
        watches_add(&watches, pipes[i][0], POLLIN);
    }
    watches_add(&watches, NO_FILE, POLLIN);
    const Instant deadline = clock_now() + MILLISECOND;
    assert_false(watches_wait(&watches, deadline));
    assert_true(clock_now() >= deadline);
    assert_int_equal(write(pipes[READY][1], "x", 1), 1);
    assert_true(watches_wait(&watches, NO_DEADLINE));
    for (int i = 0; i < watches.count; i++)
        assert_int_equal(watches.items[i].revents, i == READY ? POLLIN : 0);
    watches_clear(&watches);
    assert_false(watches_wait(&watches, clock_now()));
    watches_free(&watches);
    for (int i = 0; i < PIPES; i++) {
        close(pipes[i][0]);
        close(pipes[i][1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_many_descriptors_the_ready_one_ends_the_wait),
    };
    return RUN_TESTS(tests);
}
