/* Files that are read through mazewave.h. */
#include <fcntl.h>
#include <unistd.h>

#include "library/mazewave.h"
#include "support/program.h"
#include "support/test.h"

#define YARD "#####\n#S..#\n###E#\n"
#define IN_DOUBT "1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n"
#define TWO_MAZES "2\n3 3\n#S#\n#.#\n#E#\n4 3\n#S##\n#..#\n##E#\n"

static mw_error error;

static mw_maze *parse(const char *text, const char *options)
{
    error = (mw_error){};
    return mw_maze_parse(text, strlen(text), options, &error);
}

/* Reads the next maze, and gives its width, or 0 at the end. */
static int next_width(mw_reader *reader)
{
    mw_maze *maze;
    assert_true(mw_reader_next(reader, &maze, &error));
    int width = maze ? mw_maze_get_width(maze) : 0;
    mw_maze_destroy(maze);
    return width;
}

static void a_reader_gives_each_maze_and_closes_only_its_own_file(void **)
{
    write_text_file("two.txt", TWO_MAZES);
    int descriptor = open("two.txt", O_RDONLY);
    mw_reader *readers[] = {
        mw_reader_open("two.txt", nullptr, &error),
        mw_reader_open_descriptor(descriptor, nullptr, &error),
        mw_reader_open_bytes(TWO_MAZES, strlen(TWO_MAZES), "", &error),
    };
    for (int i = 0; i < 3; i++) {
        assert_int_equal(next_width(readers[i]), 3);
        assert_int_equal(next_width(readers[i]), 4);
        assert_int_equal(next_width(readers[i]), 0);
        mw_reader_close(readers[i]);
    }
    int following = open("two.txt", O_RDONLY);
    assert_int_equal(following, descriptor + 1);
    assert_int_equal(close(following), 0);
    assert_int_equal(close(descriptor), 0);

    mw_maze *first = mw_maze_load("two.txt", nullptr, &error);
    assert_int_equal(mw_maze_get_width(first), 3);
    mw_maze_destroy(first);
}

static void options_are_written_as_for_a_shell(void **)
{
    static const char *const spellings[] = {
        "--wall \\' --start 1,1 --exit 2,1 --exit 3,1",
        "  --wall=\"'\"\t--start '1, 1' --format grid --layout rows=ragged --exit=2,1 --exit 3,1 ",
        "--wall ''\\''' --start=1,1 --exit 2,1 --exit 3,1",
    };
    for (int i = 0; i < 3; i++) {
        mw_maze *maze = parse("'''''\n'...'\n'''''\n", spellings[i]);
        assert_string_equal(error.text, "");
        assert_int_equal(mw_maze_get_start(maze).x, 1);
        assert_true(mw_maze_is_exit(maze, (mw_point){2, 1}));
        assert_true(mw_maze_is_exit(maze, (mw_point){3, 1}));
        mw_maze_destroy(maze);
    }
}

static void bad_options_are_errors(void **)
{
    static const char *const cases[][2] = {
        {"--speed 3", "no reading option '--speed'"},
        {"--wal x", "no reading option '--wal'"},
        {"--wall", "--wall needs a value"},
        {"--wall '#", "do not close"},
        {"--layout size=3", "--layout: give KEY=VALUE"},
        {"--format novel", "novel"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_null(parse(YARD, cases[i][0]));
        assert_contains(error.text, cases[i][1]);
    }
}

static void bad_files_are_errors(void **)
{
    assert_null(parse("1\n3 3\n#S#\n#?#\n#E#\n", "--format poj"));
    assert_int_equal(error.line, 4);
    assert_int_equal(error.column, 2);
    assert_null(mw_maze_parse(nullptr, 0, nullptr, &error));
    assert_null(mw_maze_load("absent.txt", nullptr, &error));
    assert_contains(error.text, "cannot open it");
    assert_null(mw_maze_load(".", nullptr, nullptr));
    assert_null(mw_reader_open_descriptor(-1, nullptr, &error));
}

static void a_doubt_is_the_callers_to_settle(void **)
{
    assert_null(parse(IN_DOUBT, nullptr));
    assert_contains(error.text, "read it with `--wall 0` or `--wall 1`");

    mw_reader *reader = mw_reader_open_bytes(IN_DOUBT, strlen(IN_DOUBT), nullptr, &error);
    mw_maze *maze;
    mw_choice choice;
    assert_false(mw_reader_choice(reader, 0, &choice));
    assert_false(mw_reader_next(reader, &maze, &error));
    assert_false(mw_reader_choice(reader, 2, &choice));
    assert_false(mw_reader_choose(reader, 2, &error));
    assert_true(mw_reader_choice(reader, 1, &choice));
    assert_string_equal(choice.options, "--wall 1");
    assert_string_equal(choice.description, "7 x 7, no route");
    assert_true(mw_reader_choose(reader, 1, &error));
    assert_true(mw_reader_next(reader, &maze, &error));
    assert_contains(mw_reader_note(reader), "--wall 1");
    assert_true(mw_maze_is_floor(maze, (mw_point){3, 3}));
    mw_maze_destroy(maze);
    mw_reader_close(reader);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_gives_each_maze_and_closes_only_its_own_file),
        cmocka_unit_test(options_are_written_as_for_a_shell),
        cmocka_unit_test(bad_options_are_errors),
        cmocka_unit_test(bad_files_are_errors),
        cmocka_unit_test(a_doubt_is_the_callers_to_settle),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
