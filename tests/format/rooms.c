/* Drawings of room mazes. */
#include <stdio.h>

#include "format/expect.h"

#define DRAWN(top, bottom) "+---+---+---+\n" top "\n+   +   +---+\n" bottom "\n+---+---+---+\n"
#define HOOK DRAWN("| S |     E |", "|           |")

static void reads_each_style_of_drawing(void **)
{
    assert_reads(HOOK, HOOK);
    assert_reads(HOOK, "3 2\n+-+-+-+\nS |   E\n+ + +-+\n|     |\n+-+-+-+\n");
    assert_reads(HOOK, "o--o--o--o\n|S |* *G |\n|  |     |\no  o  o--o\n|* *     |\n|        |\n"
                       "o--o--o--o\n");
    assert_reads(HOOK, "┌───┬───────┐\n│ A │     B │\n│   ╵   ╶───┤\n│           │\n"
                       "└───────────┘\n");
    assert_reads(HOOK, " _____\n| |  _|\n|_____|\n", "--start", "0,0", "--exit", "2,0");
}

static void unmarked_ends_follow_the_gaps(void **)
{
    assert_reads_noting(HOOK, "no marks: took start 0,0 and exit 2,0",
                        "A maze\n v\n+ +-+-+\n| |\n+ + +-+\n|     |\n+-+-+-+\n");
    assert_reads_noting(DRAWN("| S |       |", "|         E |"),
                        "no marks: took start 0,0 and exit 2,1; for the ends of mms, give --start "
                        "0,1 --exit 1,0 --exit 1,1",
                        " _ _ _\n| |  _|\n|_ _ _|\n");
}

static void an_unmarked_contest_maze_has_a_contests_ends(void **)
{
    for (int has_middle_wall = 0; has_middle_wall < 2; has_middle_wall++) {
        char text[33][66];
        for (int y = 0; y < 33; y++)
            for (int x = 0; x < 66; x++) {
                bool is_wall = x == 0 || x == 64 || (x == 4 && y == 31) ||
                               (has_middle_wall && x == 32 && y == 15);
                text[y][x] = (char)(x == 65                    ? '\n'
                                    : x % 4 == 0 && y % 2 == 0 ? '+'
                                    : y % 32 == 0              ? '-'
                                    : is_wall                  ? '|'
                                                               : ' ');
            }
        text[32][65] = '\0';
        struct finished run = MAZEWAVE((char *)text, "solve", "-a", "wave");
        assert_string_equal(run.out, has_middle_wall ? "31\n" : "15\n");
        assert_contains(run.err, has_middle_wall ? "took start 0,0" : "in the middle");
    }
}

#define COMB "+---+---+---+\n| S |     E |\n+   +   +   +\n|       |   |\n+---+---+---+\n"

static void the_tips_of_walls_show_the_rows(void **)
{
    assert_reads(COMB,
                 "┌───┬───────┐\n│ S │     E │\n│   ╵   ╷   │\n│       │   │\n└───────┴───┘\n");
    assert_reads(COMB,
                 "+---+-------+\n| S |     E |\n|   +   +   |\n|       |   |\n+-------+---+\n");
    assert_reads_noting(
        COMB, "took each room as one line high",
        "┌───┬───────┐\n│ S │     E │\n│           │\n│       │   │\n└───────┴───┘\n");
}

static void reads_compact_box_drawings(void **)
{
    assert_reads(HOOK, "┌─┬───┐\n│ ╵ ╶─┤\n└─────┘\n", "--start", "0,0", "--exit", "2,0");
    assert_reads(HOOK, "┌┬─┐\n│╵╶┤\n└──┘\n", "--start", "0,0", "--exit", "2,0");
    assert_reads(HOOK, "┌─┬───┐\n│5╵ ╶─┤\n└─────┘\n", "--start", "0,0", "--exit", "2,0");
    assert_reads(HOOK, "╷S┌─╴E╷\n│ ╵ ╶─┤\n└─────┘\n");
    assert_reads_noting(HOOK, "no marks: took start 0,0 and exit 2,0",
                        "╷ ┌────\n│ ╵ ╶─┐\n└─────┘\n");
    assert_reads_noting(HOOK, "took a mark between two rooms as 0,0", "┌─┬───┐\n│S╵ ╶─┤\n└─────┘\n",
                        "--exit", "2,0");
    assert_refuses(":", "not evenly spaced",
                   "┌───┬───┐\n│ S │   │\n│   ╵   │\n├───╴   │\n│ E     │\n└───────┘\n");
}

static void a_crooked_drawing_is_refused(void **)
{
    assert_refuses(":2:7: ", "not in line", DRAWN("| S   |   E |", "|           |"));
    assert_refuses(":4:1: ", "bottom wall", "+-+-+\n|S  |\n+-+ +\n|E  |\n");
    assert_refuses(":3:2: ", "not in line", "-------\n|S    |\n|--   |\n|E    |\n-------\n");
    assert_refuses(":1:1: ", "to the left", "_____\n    | |  _|\n    |_____|\n");
    assert_refuses(":5:1: ", "second maze",
                   " _____\n| |  _|\n|_____|\n\n _____\n| |  _|\n|_____|\n");
    assert_refuses(":2:11: ", "'?'", DRAWN("| S |     ? |", "|           |"));
    assert_reads("#####\n#S#E#\n#...#\n#####\n", "+---+\n|S|E|\n|   |\n+---+\n", "--wall", "+-|");
}

static void a_drawing_may_have_its_rows_and_columns_numbered(void **)
{
    assert_reads(HOOK, "    0   1   2\n  +---+---+---+\n0 | S |     E |\n  +   +   +---+\n1 |      "
                       "     |\n  +---+---+---+\n");
    assert_reads(HOOK, "Maze 7\n------\ny\\x 1   2   3\n  ┌───┬───────┐\n2 │ S │     E │ 2\n  │   "
                       "╵   ╶───┤\n1 │           │ 1\n  └───────────┘\n    1   2   3\n");
    assert_reads(HOOK,
                 "  A  B  C\n +--+--+--+\n1|S |    E|\n +  +  +--+\n2|        |\n +--+--+--+\n");
    assert_reads(HOOK, "\t+-+-+-+\n1.\tS |   E\n\t+ + +-+\n2.\t|     |\n\t+-+-+-+\n");
    assert_reads(HOOK, "0 o--o--o--o\n  |S |    E|\n1 o  o  o--o\n  |        |\n2 o--o--o--o\n");
    assert_reads(HOOK, "    _____\n0: | |  _|\n1: |_____|\n", "--start", "0,0", "--exit", "2,0");
    assert_reads(HOOK, DRAWN("| S |     E | 0", "|           | 1"));
    assert_reads(HOOK, "  0   1   2\n" HOOK);
    assert_refuses(
        ":2:13: ", "'?'",
        "  +---+---+---+\n0 | S |     ? |\n  +   +   +---+\n1 |           |\n  +---+---+---+\n");
}

static void a_digit_in_a_gap_is_a_mark_and_no_row_number(void **)
{
    assert_reads("+---+---+\n| S | E |\n+---+---+\n", "o-o-o\n2 | 3\no-o-o\n");
    assert_reads(HOOK, "+-+-+-+\n2 |   3\n+ + +-+\n|     |\n+-+-+-+\n");
    assert_reads(HOOK, "  +-+-+-+\n0 2 |   3 0\n  + + +-+\n1 |     | 1\n  +-+-+-+\n");
}

static void row_numbers_of_any_width_leave_the_walls_in_line(void **)
{
    enum { ROWS = 102, SIZE = 40 * ROWS };
    /* The width of a number, as printf takes it, and the indentation of a line without one. */
    static const int styles[][2] = {{3, 4}, {-3, 4}, {0, 2}, {2, 3}};
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        char text[SIZE];
        char plain[SIZE];
        char *end = text;
        char *plain_end = plain;
        for (int y = 0; y <= 2 * ROWS; y++) {
            const char *line = y % 2 ? "|   |   |" : y % (2 * ROWS) ? "+   +   +" : "+---+---+";
            line = y == 1 ? "| S     |" : y == 2 * ROWS - 1 ? "|   | E |" : line;
            plain_end += sprintf(plain_end, "%s\n", line);
            if (y % 2)
                end += sprintf(end, "%*d %s\n", styles[i][0], y / 2, line);
            else
                end += sprintf(end, "%*s%s\n", styles[i][1], "", line);
        }
        assert_reads(plain, text);
    }
}

static void stray_lines_around_a_drawing_are_dropped(void **)
{
    assert_reads(HOOK, "  |\n" HOOK "  S   E\n", "--start", "0,0", "--exit", "2,0");
    assert_refuses(":2:7: ", "second start", DRAWN("| S | S   E |", "|           |"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unmarked_contest_maze_has_a_contests_ends),
        cmocka_unit_test(reads_each_style_of_drawing),
        cmocka_unit_test(unmarked_ends_follow_the_gaps),
        cmocka_unit_test(the_tips_of_walls_show_the_rows),
        cmocka_unit_test(reads_compact_box_drawings),
        cmocka_unit_test(a_crooked_drawing_is_refused),
        cmocka_unit_test(a_drawing_may_have_its_rows_and_columns_numbered),
        cmocka_unit_test(a_digit_in_a_gap_is_a_mark_and_no_row_number),
        cmocka_unit_test(row_numbers_of_any_width_leave_the_walls_in_line),
        cmocka_unit_test(stray_lines_around_a_drawing_are_dropped),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
