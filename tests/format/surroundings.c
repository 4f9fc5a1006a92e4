/* What people write around a maze: rulers, titles, quotes, notes and labels. */
#include <stdio.h>

#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"
#define FIELD "S.#.E\n..#..\n.....\n"
#define BEND(top, bottom) "+---+---+\n" top "\n+---+   +\n" bottom "\n+---+---+\n"

static void rulers_are_no_cells(void **)
{
    assert_reads(FIELD, "  1 2 3 4 5\n1 S . # . E\n2 . . # . .\n3 . . . . .\n");
    assert_reads(FIELD, "  A B C D E\n1 S . # . E\n2 . . # . .\n3 . . . . .\n");
    assert_reads(FIELD, "3 S . # . E\n2 . . # . .\n1 . . . . .\n  1 2 3 4 5\n");
    assert_reads(FIELD, "   01234\n0: S.#.E\n1: ..#..\n2: .....\n");
    assert_reads(FIELD, "12345\n" FIELD);
    assert_reads(FIELD, "1 S . # . E\n2 . . # . .\n3 . . . . .\n");
    assert_reads("#####\nS...E\n#####\n", ",1,2,3,4,5\n1,#,#,#,#,#\n2,S,,,,E\n3,#,#,#,#,#\n");
    assert_reads(YARD, "1,2,3,4,5\n1,1,1,1,1\n1,2,0,0,1\n1,1,1,3,1\n");
    assert_reads("S9#\n4.E\n", "  1 2 3\n1 S 9 #\n2 4 1 E\n");
}

static void costs_that_count_up_are_cells(void **)
{
    assert_reads(".2345\n.###.\nS###E\n", "12345\n1###1\nS###E\n");
    assert_reads(".S9\n2#.\n3.E\n", "1 S 9\n2 # 1\n3 1 E\n");
}

static void a_first_line_may_lose_its_indentation(void **)
{
    assert_reads("#####\nS...#\n###.E\n#####\n", "#####\n    S   #\n    ### E\n    #####\n");
    assert_reads(YARD, "█████\n\t█S  █\n\t███E█\n");
    assert_reads(BEND("| S     |", "| E     |"),
                 "+--+--+\n  |S    |\n  +--+  +\n  |E    |\n  +--+--+\n");
    assert_reads("#.#E.\n.#S.#\n..#..\n.#.#.\n", "# #E\n #S #\n  #\n # #\n");
    assert_reads("S#.\n.#.\n..E\n", "S#\n #\n  E\n");
}

static void titles_may_be_underlined_or_framed(void **)
{
    assert_reads(YARD, "Maze\n=====\n" YARD);
    assert_reads(YARD, "-----\nMaze\n-----\n" YARD "-----\nThe end of it\n");
    assert_reads(YARD, "Maze\n....\n" YARD);
    assert_reads(YARD, "##########\n# Maze 1 #\n##########\n\n" YARD);
    assert_reads(YARD, "**********\n* Maze 1 *\n**********\n" YARD);
    assert_reads(YARD, "+------+\n| Maze |\n+------+\n\n" YARD);
    assert_reads(YARD, "╔════════╗\n║        ║\n║  Maze  ║\n║        ║\n╚════════╝\n\n" YARD);
    assert_reads(".....\nS###E\n..#..\n", "Maze\n=====\nS###E\n==#==\n");
}

static void quotes_around_the_rows_are_dropped(void **)
{
    assert_reads(YARD, "maze = \"\"\"#####\n#S..#\n###E#\"\"\"\n");
    assert_reads(YARD, "maze = parse('''\\\n#####\n#S..#\n###E#''')\nprint(maze)\n");
    assert_reads(YARD, "    maze = \"\"\"#####\n    #S  #\n    ###E#\"\"\".split()\n");
    assert_reads(YARD,
                 "MAZE = \"\"\"\n" YARD "\"\"\"\nsteps = [(0,1),(1,0),(0,-1),(-1,0)]\ni = 0\n");
    assert_reads(YARD, "const maze = `#####\n#S..#\n###E#`;\n");
}

static void notes_beside_the_rows_are_dropped(void **)
{
    assert_reads(YARD, "#####\n#S..#  <- start\n###E#\n");
    assert_reads(YARD "#####\n", "#####  # is wall\n#S..#\n###E# // the way out\n#####\n");
    assert_reads(YARD, "1,1,1,1,1\n1,2,0,0,1,first row\n1,1,1,3,1\n");
    assert_reads(YARD, YARD "#     wall\n.     floor\n");
}

#define LABELS(start, exit) "took start " start " from its label; took exit " exit " from its label"
#define UPWARD "#E###\n#...#\n###S#\n"
#define WESTWARD "#####\nE..##\n##..S\n#####\n#####\n"

static void labels_outside_the_gaps_place_the_ends(void **)
{
    const char *bend = BEND("| E     |", "|     S |");
    assert_reads_noting(bend, LABELS("1,1", "0,0"),
                        " E\n+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n     S\n");
    assert_reads_noting(bend, LABELS("1,1", "0,0"),
                        "Exit\n ^\n+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n  Start\n");
    assert_reads_noting(bend, LABELS("1,1", "0,0"),
                        "    +--+--+\nout       |\n    +--+  +\n    |       in\n    +--+--+\n");
    assert_reads_noting(UPWARD, LABELS("3,2", "1,0"), "Finish\n\n# ###\n#   #\n### #\n Start\n");
    assert_reads_noting(UPWARD, "took start 3,2 from its label; no exit marked: took 1,0",
                        "#.###\n#...#\n###.# <- start\n");
    assert_reads_noting(WESTWARD, LABELS("4,2", "0,1"),
                        "#####\n...## <- exit\n##... <- start\n#####\n#####\n");
    assert_reads_noting("#E#S#\n#.#.#\n#...#\n#####\n", LABELS("3,0", "1,0"),
                        " E S\n# # #\n# # #\n#   #\n#####\n");
    assert_reads("S....\n##.##\n#..E#\n#####\n", "S\n## ##\n#  E#\n#####\n");
    assert_reads("S....\n##.##\n#..E#\n#####\n", "S----\n##-##\n#--E#\n#####\n");
    assert_reads(".###\nS..#\n.#.#\n.#E#\n", " ,#,#,#\nS, , ,#\n ,#, ,#\n ,#,E,#\n");
    assert_reads("6#\n5#\nSE\n", "6 #\n5 #\nS E\n");
    assert_reads(YARD, "Exit\n" YARD "Start\n");
}

static void a_blank_line_parts_two_open_grids(void **)
{
    assert_refuses(":4:1: ", "second maze", "0 1 0\n0 0 0\n\n0 0 1\n1 0 0\n");
    assert_refuses(":4:1: ", "second maze", "S.#\n#.E\n\n..#\n#..\n");
    assert_refuses(":4:2: ", "second maze", "[0, 1, 0]\n[0, 0, 0]\n\n[0, 0, 1]\n[1, 0, 0]\n");
    assert_reads("S.#\n#..\n..#\n...\n#.E\n", "S.#\n#..\n\n..#\n...\n#.E\n");
    assert_contains(CONVERTED("4 3\n0 1 0\n0 0 0\n\n0 0 1\n1 0 0\n").out, "S#.\n...\n..#\n#.E\n");
    assert_contains(CONVERTED("1011\n1001\n\n1101\n1101\n").out, "#S##\n#..#\n##.#\n##E#\n");
}

static void an_edge_row_with_one_wrong_cell_is_not_taken_for_a_title(void **)
{
    static const char *const files[] = {
        "#VALUE!,0,0,0,1\n1,1,1,0,1\n2,0,0,0,3\n1,1,1,1,1\n",
        "1,1,1,1,1\n2,0,0,0,3\n1,0,1,0,1\n1,0,0,Infinity,1\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        struct finished run = MAZEWAVE(files[i], "solve");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, i ? "Infinity" : "#VALUE!");
    }
}

static void numbers_of_two_digits_do_not_shift_the_rows(void **)
{
    static const char *const rows[] = {"#####", "#S  #", "# # #", "# # #", "# #",   "# # #",
                                       "  # #", "# # #", "# # #", "# # #", "#  E#", "#####"};
    for (int style = 0; style < 5; style++) {
        char text[300];
        char *end = text;
        for (int y = 0; y < 12; y++) {
            char number[16];
            sprintf(number, style == 4 ? "%d:" : "%d", y);
            end += sprintf(end, "%*s%s%s\n", (int[]){0, 0, 3, -2, -4}[style], number,
                           style == 1 ? "  " : " ", rows[y]);
        }
        assert_reads(
            "#####\n#S..#\n#.#.#\n#.#.#\n#.#..\n#.#.#\n..#.#\n#.#.#\n#.#.#\n#.#.#\n#..E#\n#####\n",
            text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_row_with_one_wrong_cell_is_not_taken_for_a_title),
        cmocka_unit_test(rulers_are_no_cells),
        cmocka_unit_test(costs_that_count_up_are_cells),
        cmocka_unit_test(a_first_line_may_lose_its_indentation),
        cmocka_unit_test(titles_may_be_underlined_or_framed),
        cmocka_unit_test(quotes_around_the_rows_are_dropped),
        cmocka_unit_test(notes_beside_the_rows_are_dropped),
        cmocka_unit_test(labels_outside_the_gaps_place_the_ends),
        cmocka_unit_test(a_blank_line_parts_two_open_grids),
        cmocka_unit_test(numbers_of_two_digits_do_not_shift_the_rows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
