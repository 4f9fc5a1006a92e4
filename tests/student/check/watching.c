/* check's failing input, in the player. */
#include <sys/wait.h>

#include "support/player.h"
#include "support/program.h"

static void check_shows_progress_and_opens_the_failure(void **)
{
    launch((struct pty_setup){.arguments = {"check", "--watch", "--timeout=30", "--", "sh", "-c",
                                            "test -f once || sleep 1; touch once; $PUPIL moves"}});
    pty_wait_for(pty, "checking: passed 0 of 1000");
    pty_wait_for(pty, "yours: 2 2 2, expected: 3 3 3");
    expect(END, "out in 3 squares");
    expect("q", "Likely mistake: moves counted");
    assert_int_equal(WEXITSTATUS(pty_wait_for_fate(pty).status), 1);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {PLAYER_TEST(check_shows_progress_and_opens_the_failure)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
