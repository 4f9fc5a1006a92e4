/* Each threshold of the readers of grids and drawings, with a file on either side of it. A test is
 * named after its threshold. */
#include <stdlib.h>

#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"

#define assert_gives(words, ...) assert_contains(CONVERTED(__VA_ARGS__).out, words)
#define assert_says(words, ...) assert_contains(CONVERTED(__VA_ARGS__).err, words)

static void wall_percent(void **)
{
#define OPEN_TO_THE_EAST "#######\n#......\n#......\n#......\n#......\n#......\n"
    assert_says("took start 6,1", OPEN_TO_THE_EAST "#....##\n");
    assert_says("took start 1,1", OPEN_TO_THE_EAST "#.....#\n");
}

static void corridor_percent(void **)
{
    assert_gives("#S#####", "1011111\n1001101\n1011101\n1111101\n");
    assert_says("2 ways", "101111111\n100110001\n101110101\n101111101\n111111101\n");
}

/* The ones are a corridor in two pieces, or two obstacles. */
static void cells_per_piece(void **)
{
#define ZEROS "00000000000000000000\n"
    assert_says("took 0 as wall",
                ZEROS "21111111111111111000\n" ZEROS "00001111111111111113\n" ZEROS ZEROS ZEROS);
    assert_says("took 1 as wall\n",
                ZEROS "21111111111111000000\n" ZEROS "00001111111111111113\n" ZEROS ZEROS ZEROS);
}

static void most_percent(void **)
{
    assert_refuses(":1:", "cannot tell",
                   "###.#.### abc\n#############\n#S.........E#\n#############\n");
    assert_gives("#############\n#S",
                 "###.#.## abcd\n#############\n#S.........E#\n#############\n");
    assert_refuses(":1:", "cannot tell", "S#abcdefE\n.........\n");
}

static void fewest_cells(void **)
{
    assert_refuses(":4:", "out of line", "1 1 1 1\n2 0 0 3\n1 1 1 1\n1 1 1\n");
    assert_reads("####\nS..E\n####\n", "1 1 1 1\n2 0 0 3\n1 1 1 1\n1 1\n");
}

static void fewest_letters(void **)
{
    assert_reads("S..\n##E\n", "Map\nS..\n##E\n");
    assert_refuses(":1:", "cannot tell", "Mam\nS..\n##E\n");
}

static void most_cell_words(void **)
{
    assert_gives("#S.E#",
                 "wall,wall,wall,wall,wall\nwall,start,path,exit,wall\nwall,wall,wall,wall,wall\n",
                 "--start", "start", "--exit", "exit");
    assert_reads("#S.E##\n", "the end of the maze game\n#,S,.,E,#,#\n");
}

static void shortest_wall(void **)
{
    assert_gives("#E##\n#..#\n##S#\n", " E\n# ##\n#  #\n## #\n  S\n");
    assert_gives(".E..\n#.##\n##.#\n..S.\n", " E\n# ##\n## #\n  S\n");
}

static void fewest_changes(void **)
{
    assert_says("2 characters wide", "##  ##\n##  ##\n######\n");
    assert_gives("\n######\n", "##  ##\n  ####\n######\n");
}

static void fewest_spaced_symbols(void **)
{
    assert_reads("S##\n..#\n##E\n#..\n", "S # #\n    #\n# # E\n#    \n");
    assert_reads("S.#.#\n....#\n#.#.E\n", "S # #\n    #\n# # E\n");
}

static void most_missing_walls(void **)
{
#define TWELVE_WALLS " # # \n # # \n # # \n # # \n # # \n # # \n"
    assert_gives("S..#.\n", "S  # \n" TWELVE_WALLS "E  # \n");
    assert_says("2 ways", "S ## \n" TWELVE_WALLS "E  # \n");
}

static void widest_cell(void **)
{
    assert_says("4 characters wide", "####    ####\n####        \n########    \n####    ####\n");
    assert_gives("#####S....#####\n", "#####     #####\n#####          \n#####     #####\n");
}

static void fewest_witnesses(void **)
{
    assert_says("5 x 3,", "# # # # #\n# S    #\n# # # E #\n");
    assert_gives("#.S.#.#.#", "# S # # #\n#  E   #\n");
}

static void longest_overhang(void **)
{
    assert_reads(YARD "#####\n", "#######\n#S  #\n###E#\n#####\n");
    assert_refuses(":1:6: ", "out of line", "########\n#S  #\n###E#\n#####\n");
}

static void most_symbols(void **)
{
    assert_says("2 ways", "S#a.b.c.d.h.i.E\n...............\n");
    assert_says("does not look like a maze", "S#a.b.c.d.h.i.j.E\n.................\n");
}

static void fewest_cost_kinds(void **)
{
    assert_reads("S.2\n45E\n", "S 1 2\n4 5 E\n");
    assert_says("--wall none ", "S 1 2\n4 1 E\n");
    assert_reads("S.2\n4.E\n", "S 1 2\n4 1 E\n", "--wall", "none");
}

static void most_mark_digits(void **)
{
    assert_says("may mark an end", "#####\n#5..#\n###6#\n");
    assert_gives("#S.7#", "#####\n#5.7#\n###6#\n");
}

static void longest_record(void **)
{
    assert_says("a list of numbers", "1 2 32\n4 5 33\n6 7 8\n");
    assert_says("seems to be a cost", "1 2 32 1\n4 5 33 1\n6 7 8 9\n");
}

static void most_strange_marks(void **)
{
    assert_says("may mark an end", "#####\n#M.K#\n###C#\n");
    assert_says("is wall or floor", "#####\n#M.K#\n#Q#C#\n");
}

static void longest_cell_number(void **)
{
    assert_says("'200' may mark an end", "1 1 1\n200 0 201\n1 1 1\n");
    assert_says("is wall or floor", "1 1 1\n2000 0 201\n1 1 1\n");
}

static void fewest_numbers(void **)
{
    assert_reads("S..\n##E\n", "1 2 3\nS . .\n# # E\n");
    assert_says("this says 1 by 2", "1 2\nS .\n# E\n");
    assert_reads("S...\n###E\n", "1234\nS...\n###E\n");
    assert_reads(".23\nS..\n##E\n", "123\nS..\n##E\n");
}

static void highest_mark(void **)
{
    assert_gives("S...\n###E\n", "1,2,3,4\n0,0,0,0\n1,1,1,0\n", "--wall", "1");
    assert_gives("#SE\n", "1,2,3\n0,0,0\n1,1,0\n", "--wall", "1");
}

static void tallest_banner(void **)
{
    assert_reads(YARD, "**********\n*        *\n* Maze 1 *\n*        *\n**********\n\n" YARD);
    assert_says("second maze",
                "**********\n*        *\n* Maze 1 *\n* Easier *\n*        *\n**********\n\n" YARD);
}

static void fewest_quoted_rows(void **)
{
    assert_reads("S.#\n#.E\n", "m = \"\"\"S.#\n#.E\"\"\"\nprint(m)\n...\n");
    assert_reads(YARD, "help = \"\"\"\n-h\n\"\"\"\n\n" YARD);
}

static void most_pairs_on_a_line(void **)
{
    assert_says("--start 3,0 --exit 0,2", "....\n.##.\n....\nfrom (0, 3) to (2, 0)\n");
    assert_gives("S...\n", "....\n.##.\n....\nvia (0, 3) and (2, 0) and (2, 1)\n");
}

static void most_stray_blocks(void **)
{
    assert_says("a # among its lines", "+---+---+\n|## S  E|\n+---+---+\n");
    assert_says("is wall or floor", "+---+---+\n|###S  E|\n+---+---+\n");
}

static void compact_percent(void **)
{
    assert_gives("+---+---+\n", "┌─┬─┐\n│ ╵ │\n│   │\n├─╴ │\n│   │\n├─╴ │\n└───┘\n");
    assert_says("not evenly spaced",
                "┌───┬───┐\n│ S │   │\n│   ╵   │\n├───╴   │\n│ E     │\n└───────┘\n");
}

static void recognise_lines(void **)
{
    enum { LONGEST_PREFACE = 498 };
    for (int extra = 0; extra < 2; extra++) {
        char *text = malloc(10000);
        char *end = text;
        for (int i = 0; i < LONGEST_PREFACE + extra; i++)
            end = stpcpy(end, "Some words\n");
        stpcpy(end, "+-+-+\n|S E|\n+-+-+\n");
        assert_int_equal(strstr(CONVERTED(text).out, "| S   E |") == nullptr, extra);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wall_percent),         cmocka_unit_test(corridor_percent),
        cmocka_unit_test(cells_per_piece),      cmocka_unit_test(most_percent),
        cmocka_unit_test(fewest_cells),         cmocka_unit_test(fewest_letters),
        cmocka_unit_test(most_cell_words),      cmocka_unit_test(shortest_wall),
        cmocka_unit_test(fewest_changes),       cmocka_unit_test(fewest_spaced_symbols),
        cmocka_unit_test(most_missing_walls),   cmocka_unit_test(widest_cell),
        cmocka_unit_test(fewest_witnesses),     cmocka_unit_test(longest_overhang),
        cmocka_unit_test(most_symbols),         cmocka_unit_test(fewest_cost_kinds),
        cmocka_unit_test(most_mark_digits),     cmocka_unit_test(longest_record),
        cmocka_unit_test(most_strange_marks),   cmocka_unit_test(longest_cell_number),
        cmocka_unit_test(fewest_numbers),       cmocka_unit_test(highest_mark),
        cmocka_unit_test(tallest_banner),       cmocka_unit_test(fewest_quoted_rows),
        cmocka_unit_test(most_pairs_on_a_line), cmocka_unit_test(most_stray_blocks),
        cmocka_unit_test(compact_percent),      cmocka_unit_test(recognise_lines),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
