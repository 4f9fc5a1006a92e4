/* Encodings, limits, and files that are no mazes. */
#include <stdlib.h>

#include "base/array.h"
#include "format/expect.h"

static void other_encodings_need_the_option(void **)
{
    static const char wide[] = "\xff\xfeS\0\x88\x25\r\0\n\0 \0E\0";
    write_file("wide", wide, sizeof wide - 1);
    assert_refuses("wide:1:1: ", "--encoding", nullptr, "wide");
    assert_reads("S#\n.E\n", nullptr, "wide", "--encoding", "UTF-16");
    write_file("cut", wide, sizeof wide - 2);
    assert_refuses("cut: ", "not UTF-16 text", nullptr, "cut", "--encoding", "UTF-16");

    assert_refuses(":2:4: ", "byte 0xe9", "\nCaf\xe9\nS#\n.E\n");
    assert_reads("S#\n.E\n", "Caf\xe9\nS#\n.E\n", "--encoding", "CP1252");
    assert_refuses(": ", "iconv -l", "S.E\n", "--encoding", "no-such-thing");
}

static void columns_count_characters(void **)
{
    assert_refuses(":2:4: ", "'?'", "█████\n█S ?E\n█████\n");
}

static void what_is_no_maze_is_refused(void **)
{
    assert_refuses(": ", "it is empty", " \n\n");
    assert_refuses(": ", "with # for wall", "Dear class,\n\nplease bring a pencil.\n");
    assert_refuses(":", "a list of numbers", "0 1\n1 2\n2 5\n5 7\n7 9\n9 12\n12 14\n14 20\n");
    assert_refuses(".: ", "cannot read it", nullptr, ".");
    assert_refuses("/dev/zero:1:1: ", "byte 0x00", nullptr, "/dev/zero");
}

static void bad_option_values_are_explained(void **)
{
    assert_refuses(": ", "--format takes one of png, picture, poj", "S.E\n", "--format", "gif");
    assert_refuses(": ", "--start takes X,Y", "S.E\n", "--start", "-1,0");
    assert_refuses(": ", "--exit takes X,Y", "S.E\n", "--exit", "");
}

static struct finished convert_repeated(const char *first, const char *piece, size_t count)
{
    size_t length = strlen(piece);
    char *text = calloc(strlen(first) + length * count + 1, 1);
    assert_non_null(text);
    char *end = stpcpy(text, first);
    while (count--)
        end = stpcpy(end, piece);
    struct finished run = CONVERTED(text);
    free(text);
    return run;
}

static void input_beyond_the_limits_is_refused(void **)
{
    assert_refusal(convert_repeated("", "#", 1000000), ":1:1: ", "limit of 256 KiB");
    assert_refusal(convert_repeated("1\n3 3\n", "#", 1000000), ":3:1: ", "limit of 256 KiB");
    assert_refusal(convert_repeated("", "#\n", 200000), ":100001:1: ", "limit of 100000 lines");
    assert_refusal(convert_repeated("1\n3 3\n", "\n", 200000), ":100002:1: ", "100000 lines");
    assert_refusal(convert_repeated("maze = [\n", "[1, 0, 1, 1],\n", 300000),
                   ":2:1: ", "100000 rows");
    assert_refusal(convert_repeated("[", "[1,0,1,1],", 300000), ":1:2: ", "100000 rows");
    assert_refusal(convert_repeated("SE", ".", 19999), ": ", "20001 x 1 is too large");
    assert_refusal(convert_repeated("S\nE\n", ".\n", 19999), ": ", "1 x 20001 is too large");
    assert_int_equal(convert_repeated("SE", ".", 19998).status, 0);
    assert_int_equal(convert_repeated("S\nE\n", ".\n", 19998).status, 0);
}

/* None of these is ever closed, so a reader that came to its end would say that instead. */
static void an_array_is_refused_as_soon_as_it_is_too_large(void **)
{
    static const char *const cases[][3] = {
        {"[", "0,1,", "100000 cells in a row"},
        {"maze = [", "0 1 ", "100000 cells in a row"},
        {"[[", "0,\n1,\n", "100000 cells in a row"},
        {"[[1,0,1],[1,0,1],[", "0, 1, ", "100000 cells in a row"},
        {"{\"maze\": [[", "0,1,", "100000 cells in a row"},
        {"[\"###\",\"#.#\",\"###\",\"", "#.#.", "100000 cells in a row"},
        {"[\"", "#.#.#.#.#.#.#.#.#.#.", "100000 cells in a row"},
        {"[[", "00000000000000000000", "100000 cells in a row"},
        {"[", "0,1,0,1,\n", "100000 rows"},
        {"maze = [", "0 1 1;", "100000 rows"},
        {"int maze[3][4] = {", "0,1,", "100000 rows"},
        {"{\"width\": 4, \"cells\": [", "0,1,", "100000 rows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refusal(convert_repeated(cases[i][0], cases[i][1], 500000), ":1:", cases[i][2]);
}

/* It says its width only at the end, so its cells are not one row. */
static void a_long_flat_member_may_still_be_a_maze(void **)
{
    struct finished run =
        shell_run("{ printf '{\"cells\": ['; yes 0,1,0,0, | head -n 99999 | tr -d '\\n';"
                  "echo '0,0,0,0], \"width\": 400}'; } | "
                  "$MAZEWAVE solve -a wave --wall 1 --start 0,0 --exit 0,999");
    assert_string_equal(run.out, "1000\n");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_encodings_need_the_option),
        cmocka_unit_test(columns_count_characters),
        cmocka_unit_test(what_is_no_maze_is_refused),
        cmocka_unit_test(bad_option_values_are_explained),
        cmocka_unit_test(input_beyond_the_limits_is_refused),
        cmocka_unit_test(an_array_is_refused_as_soon_as_it_is_too_large),
        cmocka_unit_test(a_long_flat_member_may_still_be_a_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
