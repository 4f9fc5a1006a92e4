/* Room mazes that are given as numbers. */
#include "format/expect.h"

#define DRAWN(top, bottom) "+---+---+---+\n" top "\n+   +   +---+\n" bottom "\n+---+---+---+\n"
#define HOOK DRAWN("| S |     E |", "|           |")

static void reads_hex_rooms(void **state)
{
    (void)state;
    assert_reads(HOOK, "B97\nC47\n\n0,0\n2,0\nSENE\n");
    assert_reads(HOOK, "b97\nc47\n", "--start", "0,0", "--exit", "2,0");
    assert_refuses(":2:2: ", "to its north disagree", "B97\nC57\n\n0,0\n2,0\n");
    assert_refuses(":3:3: ", "row of 3 hex digits", "B97\n807\nC4\n\n0,0\n2,0\n");
    assert_refuses(":5:1: ", "outside the maze", "B97\nC47\n\n0,0\n3,0\n");
    assert_refuses(": ", "--wall means nothing", "B97\nC47\n", "--format", "hex", "--wall", "7");
}

static void hex_rooms_that_are_not_recognised_can_be_named(void **state)
{
    (void)state;
    assert_reads("+---+---+---+\n| S       E |\n+---+---+---+\n", "D57\n\nEnds\n0,0\n2,0\n",
                 "--format", "hex");
}

#define MMS "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 0 1 0\n1 1 1 0 0 1\n2 0 1 1 1 0\n"

static void reads_mms_numbers(void **state)
{
    (void)state;
    assert_reads_noting(DRAWN("|   | E     |", "| S   E     |"),
                        "took the start at the bottom left; took the exit in the middle",
                        MMS "2 1 1 1 1 0\n");
    assert_reads(HOOK, MMS "2 1 1 1 1 0\n", "--start", "0,0", "--exit", "2,0");
    assert_refuses(":6:1: ", "5 rooms of 3 x 2", MMS);
    assert_refuses(":6:1: ", "listed twice", MMS "2 0 1 1 1 0\n", "--format", "mms");
    assert_refuses(":6:1: ", "to its west disagree", MMS "2 1 1 1 1 1\n");
    assert_refuses(":6:1: ", "expected a room", MMS "2 1 1 1 1\n");
}

static void a_grid_that_resembles_another_form_is_still_a_grid(void **state)
{
    (void)state;
    assert_reads("S32\n2#E\n955\n92E\n", "S32\n2#E\n955\n92E\n");
    assert_reads("93\n5E\nS2\n", "93\n5E\nS2\n");
    assert_contains(
        CONVERTED("0 3 1 0 1 1\n1 1 1 1 1 0\n1 0 1 1 1 1\n0 1 1 1 1 1\n2 1 0 1 0 0\n").out,
        ".E#.##\n");
    assert_contains(CONVERTED("0 1 2 3\n0 0 0 1\n1 1 0 0\n").out, ".#SE\n");
}

static void reads_pyamaze_tables(void **state)
{
    (void)state;
    assert_reads_noting(DRAWN("| E |       |", "|         S |"),
                        "took the start at the bottom right; took the exit at the top left",
                        "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n"
                        "\"(1, 2)\",1,0,0,1\n\"(2, 2)\",1,1,1,0\n"
                        "\"(1, 3)\",0,1,0,0\n\"(2, 3)\",0,1,0,0\n");
    assert_refuses(":2:1: ", "E,W,N,S", "cell,E,W,N\n\"(1, 1)\",1,0,0\n\"(1, 2)\",0,1,0\n");
    assert_refuses(":2:1: ", "counted from 1", "cell,E,W,N,S\n\"(0, 0)\",0,0,0,0\n");
    assert_refuses(":2:1: ", "too large", "cell,E,W,N,S\n\"(1, 70000)\",0,0,0,0\n");
}

static void a_pyamaze_heading_gives_the_order_of_the_columns(void **state)
{
    (void)state;
    enum { COLUMNS = 5, ORDERS = 120 };
    static const char *const table[][COLUMNS] = {
        {"  cell  ", "E", "W", "N", "S"},   {"\"(1, 1)\"", "0", "0", "0", "1"},
        {"\"(2, 1)\"", "1", "0", "1", "0"}, {"\"(1, 2)\"", "1", "0", "0", "1"},
        {"\"(2, 2)\"", "1", "1", "1", "0"}, {"\"(1, 3)\"", "0", "1", "0", "0"},
        {"\"(2, 3)\"", "0", "1", "0", "0"},
    };
    for (int number = 0; number < ORDERS; number++) {
        int order[COLUMNS] = {0};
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

static void a_pyamaze_table_may_lack_its_heading(void **state)
{
    (void)state;
    assert_reads("+---+---+\n| S   E |\n+---+---+\n", "\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
                 "--start", "0,0", "--exit", "1,0");
}

static void a_list_that_stops_after_a_whole_column_is_refused(void **state)
{
    (void)state;
    assert_refuses(
        ":7:1: ", "3 sides that open out",
        "0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 1 0 1 0\n1 1 1 0 1 0\n1 2 1 0 1 0\n");
    assert_refuses(":5:1: ", "3 sides that open out",
                   "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(3, 1)\",1,0,0,0\n");
    assert_refuses(":3:1: ", "listed twice",
                   "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(1, 1)\",0,0,0,0\n");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
