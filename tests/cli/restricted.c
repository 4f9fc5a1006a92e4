/* The program as restrictions.c leaves it: with no UTF-8 locale, and with a small recording cap. */
#include "export/files.h"
#include "support/player.h"

static void assert_names_the_cap(const char *text)
{
    assert_contains(text, "too long to record");
    assert_lacks(text, "out of memory");
}

static void the_recording_cap_is_not_called_a_lack_of_memory(void **)
{
    assert_int_equal(MAZEWAVE(nullptr, "generate", "--size=999", "--seed=1", "-o", "big").status,
                     0);
    struct finished run = MAZEWAVE(nullptr, "print", "big");
    assert_int_equal(run.status, 2);
    assert_names_the_cap(run.err);
    assert_contains(run.err, "mazewave: big: ");
    assert_int_equal(MAZEWAVE(nullptr, "solve", "big").status, 0);

    write_text_file("lesson", "title: Big\nscene: Big\nmaze: big\nsay: Look.\n");
    assert_names_the_cap(MAZEWAVE(nullptr, "lesson", "lesson").err);

    open_paused("big");
    expect(END, "Recording stopped: it reached the 2 GB cap");
}

static void names_stay_utf8(void **)
{
    assert_contains(MAZEWAVE(nullptr, "solve", "迷路").err, "mazewave: 迷路: ");
    write_text_file("迷路", "S.E\n");
    assert_contains(MAZEWAVE(nullptr, "solve", "--csv", "迷路").out, "\n迷路,1,");
#ifdef HAS_EVERY_FEATURE
    assert_contains(MAZEWAVE(nullptr, "export", "迷路", "-o", "-").out, ">迷路<");
    assert_int_equal(MAZEWAVE(nullptr, "worksheet", "迷路", "-o", "sheet.pdf").status, 0);
    assert_contains(pdf_text("sheet.pdf"), "mazewave · ");
#endif
    open_paused("迷路");
    assert_contains(pty->text, " ?? ");
}

static void files_are_read_as_utf8(void **)
{
    static const char maze[] = "Мой лабиринт\n\n█████\nS   E\n█████\n";
    assert_string_equal(MAZEWAVE(maze, "solve").out, "5 5 5\n");
    assert_string_equal(MAZEWAVE("####\nЖ..Я\n####\n", "solve", "--start=Ж", "--exit=Я").out,
                        "4 4 4\n");
    write_text_file("blocks", maze);
    open_paused("blocks");

    write_text_file("lesson", "title: Урок\nscene: Шаг\nmaze: blocks\nsay: Смотри.\n");
    assert_contains(MAZEWAVE(nullptr, "lesson", "lesson").out, "Смотри.");
    launch((struct pty_setup){.arguments = {"lesson", "lesson"}});
    pty_wait_for(pty, " ??????.");
}

int main(void)
{
    enter_scratch_folder();
    const char *restricted = getenv("MAZEWAVE_RESTRICTED");
    if (!restricted || setenv("MAZEWAVE", restricted, 1) != 0)
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_recording_cap_is_not_called_a_lack_of_memory),
        PLAYER_TEST(files_are_read_as_utf8),
        PLAYER_TEST(names_stay_utf8),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
