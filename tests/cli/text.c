/* Text from outside: what reaches messages, tables, pictures and the screen, in any locale. */
#include <stdio.h>

#include "support/player.h"
#include "support/program.h"

#define YARD "####\nS..E\n####\n"

static void assert_name_shown(const char *name, const char *escaped,
                              [[maybe_unused]] const char *drawn)
{
    assert_contains(MAZEWAVE(nullptr, "solve", name).err, escaped);
    assert_contains(MAZEWAVE(nullptr, "solve", "-a", name).err, escaped);
    write_text_file(name, YARD);
    assert_contains(MAZEWAVE(nullptr, "solve", "--csv", name).out, escaped);
#ifdef HAS_EVERY_FEATURE
    assert_contains(MAZEWAVE(nullptr, "export", name, "-o", "-").out, drawn);
#endif
    remove(name);
}

static void invisible_characters_are_spelled_out(void **)
{
    static const char *const hidden[] = {
        "\033",         /* escape */
        "\xc2\x85",     /* next line */
        "\xc2\xad",     /* soft hyphen */
        "\xd8\x9c",     /* Arabic letter mark */
        "\xe2\x80\x8b", /* zero-width space */
        "\xe2\x80\x8e", /* left-to-right mark */
        "\xe2\x80\xa8", /* line separator */
        "\xe2\x80\xa9", /* paragraph separator */
        /* NOLINTBEGIN(misc-misleading-bidirectional) */
        "\xe2\x80\xab", /* right-to-left embedding */
        "\xe2\x80\xae", /* right-to-left override */
        "\xe2\x81\xa7", /* right-to-left isolate */
        /* NOLINTEND(misc-misleading-bidirectional) */
        "\xef\xbb\xbf",     /* byte-order mark */
        "\xf3\xa0\x81\x81", /* tag */
    };
    for (size_t i = 0; i < sizeof hidden / sizeof *hidden; i++) {
        char name[16];
        char escaped[32] = "a";
        snprintf(name, sizeof name, "a%sz", hidden[i]);
        for (const char *byte = hidden[i]; *byte; byte++)
            snprintf(strchr(escaped, 0), 6, "\\x%02x%s", (unsigned char)*byte, byte[1] ? "" : "z");
        assert_name_shown(name, escaped, ">a?z<");
        write_text_file(name, YARD);
        open_paused(name);
        assert_contains(pty->text, " a?z ");
    }
}

static void every_script_is_left_as_it_is(void **)
{
    static const char *const names[] = {"лабиринт", "迷路", "מבוך", "cafe\u0301", "راه\u200cها"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_name_shown(names[i], names[i], names[i]);
}

int main(void)
{
    enter_scratch_folder();
    setenv("LC_ALL", "C", 1);
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(invisible_characters_are_spelled_out),
        cmocka_unit_test(every_script_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
