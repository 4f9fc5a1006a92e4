/* Character grids, matrices and Moving AI maps. */
#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"
#define LANE "#####\nS..##\n##..E\n#####\n"
#define LANE_NOTE "no marks: took start 0,1 and exit 4,2"

static void knows_the_usual_symbols(void **)
{
    assert_reads(YARD, "XXXXX\nXS  X\nXXXFX\n");
    assert_reads(YARD, "XXXXX\n xsoox \nXXXFX\n");
    assert_reads(YARD, "*****\n*a00*\n***b*\n");
    assert_reads(YARD, "█████\n█S--█\n███G█\n");
    assert_reads(YARD, "#####\n#2. #\n###3#\n");
    assert_reads(YARD, "1 1 1 1 1\n1 S 0 0 1\n1 1 1 E 1\n");
    assert_reads("#####\n#S.E#\n#E..#\n", "%%%%%\n%PG.%\n%.o %\n");
}

static void splits_cells(void **)
{
    assert_reads(YARD, "# # # # #\n# S     #\n# # # E #\n");
    assert_reads(YARD, "#;#;#;#;#\n#;S;;;#\n#;#;#;E;#\n");
    assert_reads(YARD, ",#,#,#,#,#,\n,#,S,\" \",\" \",#,\n,#,#,#,E,#,\n");
    assert_reads(YARD, "1.0\t1.0\t1.0\t1.0\t1.0\n1\t2\t0.00e+00\t0E+00\t1\n1\t1\t1\t3\t1\n");
    assert_reads(YARD, " 1   1  1  1  1\n 1 200  0  0  1\n 1   1  1 -1  1\n", "--start", "200",
                 "--exit", "-1");
    assert_reads(YARD, ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,2,0,0,1\n2,1,1,1,3,1\n");
    assert_reads(YARD, "#####\n    #S..#\n  ###E#\n");
}

static void passes_over_what_surrounds_the_maze(void **)
{
    assert_reads(YARD, "Maze 1\n------\n```\n" YARD "```\n\n2024-01-05\n");
    assert_reads(YARD, "# Лабиринт\n" YARD "# = wall\nS - start\n| and - are not used\n");
    assert_reads(YARD, "3 5\n" YARD "\n42\n");
    assert_reads(YARD, "5\n3\n" YARD);
    assert_refuses(":1:1: ", "says 4 by 5, but the maze is 5 wide and 3 high", "4 5\n" YARD);
    assert_reads_noting(YARD, "ignored the numbers 4 5", "4 5\n" YARD, "--start", "1,1");
    assert_refuses(":4:1: ", "words between", "#####\n#S..#\n#.#.#\nsee below\n#..E#\n#####\n");
    assert_refuses(":1:", "--wall", "row: #####\n#S..#\n###E#\n");
    assert_refuses(": ", "has no ends", "0 1\n2 0\n..##\n#..#\n#...\n");
}

static void a_blank_line_is_a_row_only_where_it_can_be(void **)
{
    assert_reads(YARD, "#####\n\n#S..#\n###E#\n");
    assert_reads(YARD, "#####\n#S  #\n\n###E#\n");
    assert_reads_noting("###\nS.E\n###\n",
                        "took a blank line as floor; no marks: took start 0,1 and exit 2,1",
                        "###\n\n###\n");
    assert_refuses(":5:1: ", "second maze", "####\n#..#\n####\n\n####\n#..#\n####\n");
    assert_refuses(":5:1: ", "second maze", YARD "\n" YARD);
}

static void a_missing_cell_is_floor_except_among_digits(void **)
{
    assert_reads("####\n#S..\n##E#\n", "####\n#S\n##E#\n");
    assert_reads_noting("####\n#S..\n##E#\n", "filled short rows with floor", "####\n#S.\n##E#\n",
                        "--layout", "rows=ragged");
    assert_refuses(":1:5: ", "out of line", "1111\n00011\n11000\n11111\n");
    assert_refuses(":2:3: ", "empty", "1,1,1\n0,,0\n1,1,1\n");
}

static void tells_zero_from_one(void **)
{
    assert_reads_noting(LANE, LANE_NOTE, "11111\n00011\n11000\n11111\n");
    assert_reads_noting(LANE, "took 0 as wall; " LANE_NOTE, "00000\n11100\n00111\n00000\n");
    assert_reads_noting("S#.\n...\n##E\n", "took 1 as wall; no marks: took start 0,0 and exit 2,2",
                        "0 1 0\n0 0 0\n1 1 0\n");
    assert_reads_noting("S..\n.#.\n..E\n", "took 1 as wall", "000\n010\n000\n", "--start", "0,0",
                        "--exit", "2,2");
    const char *doubtful = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n";
    assert_offers("--wall 1\n--wall 0\n", doubtful);
    assert_reads("S###\n..#.\n#.##\n...E\n", doubtful, "--wall", "0", "--start", "0,0", "--exit",
                 "3,3");
}

static void a_lone_obstacle_is_no_corridor(void **)
{
    assert_offers("--wall 1\n--wall 0\n", "00100\n00110\n00010\n00000\n");
    assert_offers("--wall 1\n--wall 0\n", "00000\n00100\n00110\n00000\n00000\n");
    assert_reads_noting("S.#.E\n..#..\n.....\n", "took 1 as wall", "S010E\n00100\n00000\n");
    assert_reads_noting(YARD, "took 0 as wall", "00000\n02110\n00030\n");
    assert_contains(CONVERTED("00000\n01110\n01010\n00000\n").err, "took 0 as wall");
}

static void digits_among_walls_are_costs(void **)
{
    assert_reads("S.9#\n2#.#\n3..E\n", "3 4\nS 1 9 #\n2 # 1 #\n3 1 1 E\n");
    assert_contains(MAZEWAVE("S9E\n###\n", "solve", "--csv", "-a", "wave").out, ",3,10.0000,");
}

static void doubt_is_refused_with_the_option_that_settles_it(void **)
{
    assert_reads_noting(YARD, "took x as wall", "xxxxx\nxs**x\nxxxex\n");
    assert_reads(YARD, "xxxxx\nxs**x\nxxxex\n", "--wall", "x");
    assert_refuses(":1:3: ", "--wall", "S.O\nO.E\n");
    assert_offers("--start C --exit M\n--start M --exit C\n", "#####\n#M..#\n###C#\n");
    assert_reads(YARD, "#####\n#M..#\n###C#\n", "--start", "M", "--exit", "C");
    assert_reads(YARD, "#####\n#M..#\n###C#\n", "--start", "1,1", "--exit", "3,2");
    assert_refuses(": ", "--exit X,Y", "#####\n#S..#\n#####\n");
    assert_refuses(": ", "has none of 'Q'", YARD, "--wall", "Q");
    assert_refuses(": ", "has no 'Q'", YARD, "--start", "Q");
    assert_refuses(": ", "solid wall", "###\n###\n");
}

static void unmarked_ends_follow_the_gaps(void **)
{
    assert_reads_noting("####\n#..E\nS.##\n####\n", "no marks: took start 0,2 and exit 3,1",
                        "####\n#...\n..##\n####\n");
    assert_reads_noting("####\n#S.#\n#.E#\n####\n", "no marks: took start 1,1 and exit 2,2",
                        "####\n#..#\n#..#\n####\n");
    assert_reads_noting(YARD, "no exit marked: took 3,2", "#####\n#S..#\n###.#\n");
    assert_reads_noting(LANE, "no start marked: took 0,1", "#####\n...##\n##..E\n#####\n");
}

static void reads_moving_ai_maps(void **)
{
#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"
    assert_reads("S#..\n.##E\n", HEADER ".TGS\n.W@.\n", "--start", "0,0", "--exit", "3,1");
    assert_refuses(":6:2: ", "expected . G or S", HEADER "....\n.x..\n");
    assert_refuses(":6:1: ", "has 3 cells", HEADER "....\n...\n");
    assert_refuses(":6:1: ", "ends after 1", HEADER "....\n");
    assert_refuses(":7:1: ", "a row more", HEADER "....\n....\n....\n");
    assert_refuses(": ", "give --start X,Y", HEADER "....\n....\n", "--start", "S");
}

static void a_moving_ai_header_is_checked(void **)
{
    assert_refuses(":4:", "too large", "type octile\nheight 30000\nwidth 4\nmap\n....\n");
    assert_refuses(":1:1: ", "begins with lines of type", "type octile\nheight 1\nmap\n....\n",
                   "--format", "movingai");
}

static void a_symbol_has_one_meaning(void **)
{
    assert_refuses(": ", "'S' has another meaning", YARD, "--start", "S", "--exit", "S");
    assert_refuses(": ", "'#' has another meaning", YARD, "--wall", "#", "--start", "#");
    assert_refuses(":2:3: ", "'X'", "#####\n#SX.#\n###E#\n");
    assert_refuses(":2:3: ", "a few short symbols", "1,1,1,1\n1,2222222222222,0,1\n1,1,3,1\n");
}

static void gaps_are_ends_only_where_they_leave_no_doubt(void **)
{
    assert_reads_noting("#####\n#...S\n#...#\n#E###\n", "no marks: took start 4,1 and exit 1,3",
                        "#####\n#....\n#...#\n#.###\n");
    assert_refuses(": ", "has no exit", "#.###\n#.S.#\n###.#\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knows_the_usual_symbols),
        cmocka_unit_test(splits_cells),
        cmocka_unit_test(passes_over_what_surrounds_the_maze),
        cmocka_unit_test(a_blank_line_is_a_row_only_where_it_can_be),
        cmocka_unit_test(a_missing_cell_is_floor_except_among_digits),
        cmocka_unit_test(tells_zero_from_one),
        cmocka_unit_test(a_lone_obstacle_is_no_corridor),
        cmocka_unit_test(digits_among_walls_are_costs),
        cmocka_unit_test(doubt_is_refused_with_the_option_that_settles_it),
        cmocka_unit_test(unmarked_ends_follow_the_gaps),
        cmocka_unit_test(reads_moving_ai_maps),
        cmocka_unit_test(a_moving_ai_header_is_checked),
        cmocka_unit_test(a_symbol_has_one_meaning),
        cmocka_unit_test(gaps_are_ends_only_where_they_leave_no_doubt),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
