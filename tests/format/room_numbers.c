/* Room mazes that are given as numbers. */
#include <stdio.h>

#include "format/expect.h"

#define DRAWN(top, bottom) "+---+---+---+\n" top "\n+   +   +---+\n" bottom "\n+---+---+---+\n"
#define HOOK DRAWN("| S |     E |", "|           |")

static void reads_hex_rooms(void **)
{
    assert_reads(HOOK, "B97\nC47\n\n0,0\n2,0\nSENE\n");
    assert_reads(HOOK, "b97\nc47\n", "--start", "0,0", "--exit", "2,0");
    assert_refuses(":2:2: ", "to its north disagree", "B97\nC57\n\n0,0\n2,0\n");
    assert_refuses(":3:3: ", "row of 3 hex digits", "B97\n807\nC4\n\n0,0\n2,0\n");
    assert_refuses(":5:1: ", "outside the maze", "B97\nC47\n\n0,0\n3,0\n");
    assert_refuses(": ", "--wall means nothing", "B97\nC47\n", "--format", "hex", "--wall", "7");
}

static void hex_rooms_that_are_not_recognised_can_be_named(void **)
{
    assert_reads("+---+---+---+\n| S       E |\n+---+---+---+\n", "D57\n\nEnds\n0,0\n2,0\n",
                 "--format", "hex");
}

#define MMS "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 0 1 0\n1 1 1 0 0 1\n2 0 1 1 1 0\n"

static void reads_mms_numbers(void **)
{
    assert_reads_noting(DRAWN("|   | E     |", "| S   E     |"),
                        "took the start at the bottom left; took the exit in the middle",
                        MMS "2 1 1 1 1 0\n");
    assert_reads(HOOK, MMS "2 1 1 1 1 0\n", "--start", "0,0", "--exit", "2,0");
    assert_refuses(":6:1: ", "5 rooms of 3 x 2", MMS);
    assert_refuses(":6:1: ", "listed twice", MMS "2 0 1 1 1 0\n", "--format", "mms");
    assert_refuses(":6:1: ", "to its west disagree", MMS "2 1 1 1 1 1\n");
    assert_refuses(":6:1: ", "expected a room", MMS "2 1 1 1 1\n");
}

static void a_grid_that_resembles_another_form_is_still_a_grid(void **)
{
    assert_reads("S32\n2#E\n955\n92E\n", "S32\n2#E\n955\n92E\n");
    assert_reads("93\n5E\nS2\n", "93\n5E\nS2\n");
    assert_contains(
        CONVERTED("0 3 1 0 1 1\n1 1 1 1 1 0\n1 0 1 1 1 1\n0 1 1 1 1 1\n2 1 0 1 0 0\n").err,
        "--wall 1    6 x 5,");
    assert_contains(CONVERTED("0 1 2 3\n0 0 0 1\n1 1 0 0\n").err, "numbers of the columns");
}

static void reads_pyamaze_tables(void **)
{
    assert_reads_noting(DRAWN("| E |       |", "|         S |"),
                        "took the start at the bottom right; took the exit at the top left",
                        "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n"
                        "\"(1, 2)\",1,0,0,1\n\"(2, 2)\",1,1,1,0\n"
                        "\"(1, 3)\",0,1,0,0\n\"(2, 3)\",0,1,0,0\n");
    assert_refuses(":2:1: ", "E,W,N,S", "cell,E,W,N\n\"(1, 1)\",1,0,0\n\"(1, 2)\",0,1,0\n");
    assert_refuses(":2:1: ", "counted from 1", "cell,E,W,N,S\n\"(0, 0)\",0,0,0,0\n");
    assert_refuses(":2:1: ", "too large", "cell,E,W,N,S\n\"(1, 70000)\",0,0,0,0\n");
}

static void a_pyamaze_heading_gives_the_order_of_the_columns(void **)
{
    enum { COLUMNS = 5, ORDERS = 120 };
    static const char *const table[][COLUMNS] = {
        {"  cell  ", "E", "W", "N", "S"},   {"\"(1, 1)\"", "0", "0", "0", "1"},
        {"\"(2, 1)\"", "1", "0", "1", "0"}, {"\"(1, 2)\"", "1", "0", "0", "1"},
        {"\"(2, 2)\"", "1", "1", "1", "0"}, {"\"(1, 3)\"", "0", "1", "0", "0"},
        {"\"(2, 3)\"", "0", "1", "0", "0"},
    };
    for (int number = 0; number < ORDERS; number++) {
        int order[COLUMNS] = {};
        for (int i = 1, rest = number; i < COLUMNS; rest /= ++i) {
            order[i] = order[rest % (i + 1)];
            order[rest % (i + 1)] = i;
        }
        char text[200];
        char *end = text;
        for (size_t y = 0; y < sizeof table / sizeof *table; y++)
            for (int x = 0; x < COLUMNS; x++)
                end = stpcpy(stpcpy(end, table[y][order[x]]), x + 1 < COLUMNS ? "," : "\n");
        assert_reads(HOOK, text, "--start", "0,0", "--exit", "2,0");
    }
    assert_refuses(":2:1: ", "in the heading's order", "N,S,E,W,cell\n0,0,0,\"(1, 1)\"\n");
}

static void a_pyamaze_table_may_lack_its_heading(void **)
{
    assert_reads("+---+---+\n| S   E |\n+---+---+\n", "\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
                 "--start", "0,0", "--exit", "1,0");
}

static void a_list_that_stops_after_a_whole_column_is_refused(void **)
{
    assert_refuses(
        ":7:1: ", "3 sides that open out",
        "0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 1 0 1 0\n1 1 1 0 1 0\n1 2 1 0 1 0\n");
    assert_refuses(":5:1: ", "3 sides that open out",
                   "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(3, 1)\",1,0,0,0\n");
    assert_refuses(":3:1: ", "listed twice",
                   "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(1, 1)\",0,0,0,0\n");
}

#define CORNERS "--start", "0,0", "--exit", "2,0"

static void the_numbers_show_what_their_bits_mean(void **)
{
    assert_reads(HOOK, "11 9 7\n12 4 7\n", CORNERS);
    assert_reads(HOOK, "Maze 7\n3 2\n7,3,14\n9,8,14\n", CORNERS);
    assert_reads(HOOK, "2\n3\n2;6;8\n5;13;8\n", CORNERS);
    assert_contains(CONVERTED("12 3 15\n15 12 5\n").err, "took start 0,0 and exit 2,1");
    assert_reads(HOOK, "268\n5D8\n", CORNERS);
    assert_reads(HOOK, "B 9 0x07\nC 4 0x07\n", CORNERS);
    assert_reads(HOOK, "2 6 8\n5 13 8\n", "--layout", "bits=NSEW,open", CORNERS);
    assert_refuses(":1:3: ", "disagree", "2 6 8\n5 13 8\n", "--layout", "bits=nesw");
    assert_refuses(": ", "not 'nesn'", "2 6 8\n5 13 8\n", "--layout", "bits=nesn");
    assert_refuses(": ", "not 'nesw,up'", "2 6 8\n5 13 8\n", "--layout", "bits=nesw,up");
    assert_refuses(": ", "found no rows", "#.#\n", "--format", "bits");
}

static void the_order_of_micromice_may_mean_columns(void **)
{
    assert_refuses("--layout bits=nesw,mouse ", "--layout bits=eswn ", "12 9\n4 1\n6 3\n");
    assert_reads(HOOK, "12 11\n4 9\n7 7\n", "--layout", "bits=nesw,mouse", CORNERS);
}

#define SNAKE(second) "13 5 5 3\n" second "\n12 5 5 3\n13 5 5 6\n"

static void a_slip_among_wall_bits_is_placed(void **)
{
    assert_refuses(":2:5: ", "disagree", SNAKE("9 5 4 6"));
    assert_refuses(":2:6: ", "row of 4 numbers", SNAKE("9 5 6"));
    assert_refuses(":2:5: ", "from 0 to 15", SNAKE("9 5 55 6"));
    assert_refuses(":1:1: ", "nor the size", "4 5\n" SNAKE("9 5 5 6"));
    assert_refuses(":6:1: ", "second maze", SNAKE("9 5 5 6") "\n" SNAKE("9 5 5 6"));
    assert_refuses(": ", "--start", SNAKE("9 5 5 6") "0 1\n2 3\n");
    assert_refuses(": ", "--start", "12 5 4 3\n9 5 5 4\n12 5 5 3\n13 5 5 6\n");
}

static void small_numbers_that_agree_may_be_costs(void **)
{
    assert_refuses("--format bits ", "--format grid ", "8 8 8\n9 9 9\n3 7 5\n");
    assert_refuses("disagree", "--format grid ", "8 8 8\n9 9 9\n3 6 5\n");
    assert_contains(CONVERTED("8 8\n3 5\n").err, "no marks");
    assert_contains(CONVERTED("8 8 8\n9 9 9\n3 4 5\n").out, "S88\n");
}

static void reads_two_matrices_of_walls(void **)
{
    assert_reads(HOOK, "2 3\n1 0 1\n0 0 1\n\n0 0 1\n1 1 1\n", CORNERS);
    assert_reads(HOOK, "3 2\n101\n001\n001\n111\n", CORNERS);
    assert_reads(HOOK, "0 0 1\n1 1 1\n\n1 0 1\n0 0 1\n", CORNERS);
    assert_reads(HOOK, "1,1,0,1\n1,0,0,1\n\n1,1,1\n0,0,1\n1,1,1\n", CORNERS);
    assert_reads_noting(HOOK, "no marks: took start 0,0 and exit 2,0",
                        "0 1 1\n0 0 1\n1 1 1\n\n1 1 0 0\n1 0 0 1\n");
    assert_refuses(":3:4: ", "row of 3", "2 3\n1 0 1\n0 1\n\n0 0 1\n1 1 1\n");
    assert_refuses(":5:3: ", "from 0 to 1", "2 3\n1 0 1\n0 0 1\n\n0 2 1\n1 1 1\n");
    assert_refuses(":6:1: ", "missing row", "3 3\n1 0 1\n0 0 1\n0 0 1\n\n0 0 1\n1 1 1\n");
}

static void two_matrices_need_an_outer_wall(void **)
{
#define HALVES(bottom) "2 5\n0 0 0 0 1\n0 1 0 0 1\n\n0 0 1 0 0\n" bottom "\n"
    assert_contains(CONVERTED(HALVES("0 0 0 1 1"), CORNERS).out, "+---+");
    assert_lacks(CONVERTED(HALVES("0 0 0 0 1"), CORNERS).out, "+---+");
    assert_lacks(CONVERTED("1 1 1\n1 0 1\n1 1 1\n\n1 1 1\n1 0 1\n1 1 1\n").out, "+---+");
}

/* Rooms with no walls but the outer one. */
static struct finished solve_maz(int side, int size, int changed, int byte)
{
    uint8_t bytes[32 * 32 + 1] = {};
    for (int i = 0; i < side * side; i++)
        bytes[i] = (uint8_t)((i % side == side - 1) | (i / side == side - 1) << 1 |
                             (i % side == 0) << 2 | (i < side) << 3);
    bytes[changed] |= (uint8_t)byte;
    write_file("m.maz", bytes, (size_t)size);
    return MAZEWAVE("", "solve", "-a", "wave", "m.maz");
}

static void reads_micromouse_files(void **)
{
    enter_scratch_folder();
    assert_string_equal(solve_maz(16, 256, 0, 0).out, "15\n");
    assert_string_equal(solve_maz(32, 1024, 0, 0).out, "31\n");
    assert_refusal(solve_maz(16, 256, 18, 4), "at offset 17, ", "to its north disagree");
    assert_refusal(solve_maz(16, 256, 18, 0x40), "at offset 18, ", "0x40");
    assert_refusal(solve_maz(16, 255, 0, 0), ": ", "this has 255");
    assert_refusal(solve_maz(16, 128, 0, 0), ": ", "this has 128");
    assert_refusal(solve_maz(32, 1025, 0, 0), ": ", "this has 1025");
    assert_lacks(solve_maz(16, 127, 0, 0).err, "micromouse");
}

static void wall_bits_may_be_an_array(void **)
{
    assert_reads(HOOK, "m = [[11, 9, 7], [12, 4, 7]]\nstart = (0, 0)\n", "--start", "0,0", "--exit",
                 "2,0");
    assert_contains(CONVERTED("{\"m\": [[11,9,7],[12,4,7]], \"start\": [0,0], \"end\": [2,0]}").out,
                    HOOK);
    assert_refuses(":1:23: ", "disagree", "m = [[13,5,5,3], [9,5,4,6], [12,5,5,7]]\n");
}

static void the_array_of_a_maz_file_may_be_wrapped_at_will(void **)
{
    char text[2000] = "/*\n" HOOK "*/\nint maze[] = {";
    for (int i = 0; i < 256; i++)
        sprintf(strchr(text, '\0'), "0x%02X,%c",
                (i % 16 == 15) | (i / 16 == 15) << 1 | (i % 16 == 0) << 2 | (i < 16) << 3,
                i % 12 ? ' ' : '\n');
    stpcpy(strchr(text, '\0'), "};\n");
    assert_string_equal(MAZEWAVE(text, "solve", "-a", "wave").out, "15\n");
}

static void the_first_rows_tell_the_form_and_the_width(void **)
{
    char text[1000] = "9 5 3\n8 1 2\n12 0 2\n9 0 2\n";
    for (int y = 4; y < 60; y++)
        stpcpy(strchr(text, '\0'), y < 16 ? "8 0 2\n" : y % 2 ? "0 15 0\n" : "15 0 15\n");
    assert_refuses(":17:1: ", "disagree", text);
    assert_refuses(":7:7: ", "row of 3",
                   "9 1 3\n8 0 2\n8 0 2\n8 0 2\n8 0 2\n8 0 2\n8 0 0 2\n12 4 4 6\n");
}

static void rows_end_where_several_other_lines_follow(void **)
{
    assert_refuses(":3:2: ", "row of 3", "B97\nC47\n0,0\n2,0\n--\n--\n42.195\n", "--format", "hex");
    assert_reads(HOOK, "B97\nC47\n0,0\n2,0\n--\n--\n--\n42.195\n");
}

static void numbers_that_are_no_rooms_are_left_to_the_grid(void **)
{
    assert_refuses(": ", "cost", "9 3 11 3\n10 15 8 7\n9 0 15 10\n14 5 4 6\n");
    assert_refuses(": ", "may mark an end",
                   "0 0 0 0 0\n0 0 0 0 0\n0 0 14 1 0\n0 0 0 0 0\n0 0 0 0 0\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_hex_rooms),
        cmocka_unit_test(hex_rooms_that_are_not_recognised_can_be_named),
        cmocka_unit_test(reads_mms_numbers),
        cmocka_unit_test(a_grid_that_resembles_another_form_is_still_a_grid),
        cmocka_unit_test(reads_pyamaze_tables),
        cmocka_unit_test(a_pyamaze_heading_gives_the_order_of_the_columns),
        cmocka_unit_test(a_pyamaze_table_may_lack_its_heading),
        cmocka_unit_test(a_list_that_stops_after_a_whole_column_is_refused),
        cmocka_unit_test(the_numbers_show_what_their_bits_mean),
        cmocka_unit_test(the_order_of_micromice_may_mean_columns),
        cmocka_unit_test(a_slip_among_wall_bits_is_placed),
        cmocka_unit_test(small_numbers_that_agree_may_be_costs),
        cmocka_unit_test(reads_two_matrices_of_walls),
        cmocka_unit_test(two_matrices_need_an_outer_wall),
        cmocka_unit_test(reads_micromouse_files),
        cmocka_unit_test(wall_bits_may_be_an_array),
        cmocka_unit_test(the_array_of_a_maz_file_may_be_wrapped_at_will),
        cmocka_unit_test(the_first_rows_tell_the_form_and_the_width),
        cmocka_unit_test(rows_end_where_several_other_lines_follow),
        cmocka_unit_test(numbers_that_are_no_rooms_are_left_to_the_grid),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
