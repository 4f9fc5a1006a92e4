/* Nothing that a program starts outlives mazewave, however either of them ends. */
#include "base/array.h"
#include "student/process/litter.h"

#define AT_LEISURE "--timeout=30"

static void leaves_no_process_behind(void **)
{
    assert_int_equal(
        MAZEWAVE("", "check", AT_LEISURE, "--cases=1", "--", "sh", "-c", LITTER "$PUPIL").status,
        0);
    assert_litter_is_gone(0);
    assert_int_equal(MAZEWAVE("", "check", AT_LEISURE, "--", "sh", "-c", LITTER "yes").status, 1);
    assert_litter_is_gone(0);

    assert_contains(
        MAZEWAVE("", "check", AT_LEISURE, "--", "sh", "-c", "read count; kill -9 $PPID; sleep 600")
            .out,
        "signal 9");

    const int signals[] = {SIGINT, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        pid_t checker = fork();
        if (checker == 0) {
            signal(SIGINT, SIG_DFL);
            execl(program_path(), "mazewave", "check", "--timeout=600", "--", "sh", "-c",
                  LITTER "wait", nullptr);
            _exit(127);
        }
        wait_for_litter();
        kill(checker, signals[i]);
        assert_litter_is_gone(3000);
    }
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {cmocka_unit_test(leaves_no_process_behind)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
