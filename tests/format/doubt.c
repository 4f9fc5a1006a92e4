/* Files that can be read in more than one way: what is offered, and what is never asked. */
#include <stdio.h>
#include <stdlib.h>

#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"
#define LOOP(row) "#S#####\n# #   #\n" row "\n# # # #\n# ### #\n#     #\n#####E#\n"
#define LOOP_READ "#S#####\n#.#...#\n#.#.#.#\n#.#.#.#\n#.###.#\n#.....#\n#####E#\n"
#define ROAD "1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n"

#define assert_gives_route(squares, text)                                                          \
    assert_string_equal(MAZEWAVE(text, "solve", "-a", "wave").out, squares)

static void the_choices_have_a_fixed_form(void **)
{
    assert_string_equal(MAZEWAVE(ROAD, "solve").err,
                        "mazewave: <stdin>: this can be read in 2 ways; choose one\n"
                        "  --wall 0    7 x 7, the shortest route has 13 squares\n"
                        "  --wall 1    7 x 7, no route\n");
    assert_string_equal(
        MAZEWAVE("#####\n#S..#\n#####\n", "solve").err,
        "mazewave: <stdin>: the maze has no exit; mark it with E, or give --exit X,Y\n"
        "mazewave: <stdin>: this is one way to read it\n"
        "  --exit 3,1    5 x 3, the shortest route has 3 squares\n");
}

/* Each line is pasted into a real shell, and must give the route that it promises. */
static void every_choice_works_as_it_is_pasted(void **)
{
    static const char *const files[] = {
        ROAD,
        LOOP(" # # # #"),
        "**X**\nX*X*X\nX****\n",
        "#####\n#'..#\n###$#\n",
        "  S\n ##\n  E\n",
        "3 3\n1 1\n3 1\n...\n##.\n...\n",
        YARD "\n###\nS.E\n###\n",
        "0,1,2,3\n0,0,0,0\n1,1,1,0\n0,0,0,0\n",
        "Caf\xe9\n1111111\n1P0C001\n11110E1\n1111111\n",
        "1\n3 2\n#S#\n#.#\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        write_text_file("maze", files[i]);
        char message[2000];
        snprintf(message, sizeof message, "%s", MAZEWAVE(nullptr, "solve", "maze").err);
        assert_contains(message, "\n  --");
        for (const char *line = message; (line = strstr(line, "\n  --")); line++) {
            char command[1000];
            const char *description = strstr(line + 3, "  ");
            snprintf(command, sizeof command, "'%s' solve -a wave %.*s maze >answer 2>/dev/null",
                     program_path(), (int)(description - line - 3), line + 3);
            /* NOLINTNEXTLINE(bugprone-command-processor,cert-env33-c): the shell is under test */
            assert_int_equal(system(command), 0);
            const char *outcome = strchr(description, ',');
            long squares = strtol(outcome + strcspn(outcome, "0123456789\n"), nullptr, 10);
            assert_int_equal(strtol(read_text_file("answer"), nullptr, 10),
                             strncmp(outcome, ", no", 4) ? squares : 0);
        }
    }
}

static void all_the_options_come_at_once(void **)
{
    assert_offers("--encoding CP1252 --wall X --start M\n", "Caf\xe9\nM*X**\nX*X*X\nX***E\n");
    assert_offers("--wall 0 --exit 6,6 --exit 0,6\n",
                  "S011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n", "--exit",
                  "6,6", "--exit", "0,6");
}

static void a_maze_with_no_route_is_no_doubt(void **)
{
    static const char *const files[] = {
        "S#.\n##.\n..E\n",
        "#S###\n# # #\n###E#\n",
        "0 0 1\n0 1 0\n1 0 0\n",
        "12111\n10101\n11131\n",
        "1011111\n1000101\n1000101\n1111101\n",
        "XSXXX\nXOXOX\nXXXEX\n",
        "2,0,1,0\n0,0,1,0\n1,1,0,3\n0,0,0,0\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        assert_string_equal(MAZEWAVE(files[i], "solve", "-a", "wave").out, "-\n");
}

static void a_row_out_of_line_is_mended_only_on_request(void **)
{
    assert_offers("--layout rows=mended\n--layout rows=ragged\n", LOOP(" # # # #"));
    assert_refuses(":3:8: ", "without the ' ' at 3:1", LOOP(" # # # #"));
    assert_reads(LOOP_READ, LOOP("# #  # #"), "--layout", "rows=mended");
    assert_reads(LOOP_READ, LOOP("# ## #"), "--layout", "rows=mended");
    assert_refuses(":3:", "out of line", "#####\n#S..#\n#..#\n###E#\n", "--layout", "rows=mended");
    assert_offers("--layout lines=1-3\n", "#####\n#S  #\n###E#\nS -> E?\n");
}

static void ends_may_be_given_in_words(void **)
{
    static const char *const habits[] = {
        "Start: (1, 0)\nEnd: (2, 5)\n",
        "start 0 1\ngoal 5 2\n",
        "Start\n2 1\n\nExit\n3 6\n",
        "source = [1, 0]; destination = [2, 5]\n",
        "startRow = 1, startCol = 0\nendRow = 2, endCol = 5\n",
        "start_x, start_y = 0, 1\nend_x, end_y = 5, 2\n",
        "sx, sy, gx, gy = 0, 1, 5, 2\n",
        "start, end = (1, 0), (2, 5)\n",
        "Start at row 1, column 0. Finish at row 2, column 5.\n",
        "Start: (1; 0)\nEnd: (2; 5)\n",
        "1 0\n2 5\n",
        "3 6 1 0 2 5\n",
        "Entrance -> (1,0)\nTarget -> (2,5)\n",
    };
    for (size_t i = 0; i < 2 * sizeof habits / sizeof *habits; i++) {
        char text[200];
        const char *maze = "..#...\n....#.\n.##...\n";
        snprintf(text, sizeof text, "%s%s", i % 2 ? maze : habits[i / 2],
                 i % 2 ? habits[i / 2] : maze);
        assert_string_equal(CONVERTED(text).out, "..#...\nS...#.\n.##..E\n");
    }
}

#define FIELD "....\n.##.\n....\n"

static void ends_that_cannot_be_followed_get_no_default(void **)
{
    assert_offers("--start 0,0 --exit 2,0\n--start 0,0 --exit 0,2\n",
                  FIELD "start (0, 0), end (2, 0)\n");
    assert_offers("--start 3,0 --exit 0,2\n", FIELD "inicio = (0, 3)\nfin = (2, 0)\n");
    assert_refuses(": ", "has no ends", FIELD "Start: (1, 1)\nEnd: (9, 9)\n");
    assert_refuses(": ", "has no ends", FIELD "Start: (0, 0)\nGoals: (0, 3), (2, 3)\n");
    assert_refuses(": ", "has no exit", FIELD "start = (0, 0)\nend = (rows - 1, 0)\n");
    assert_contains(CONVERTED(FIELD
                              "steps are (0, 1) or (1, 0) or (0, -1) or (-1, 0)\nfor i in range(0, "
                              "3)\nfor j in range(1, 2)\n")
                        .out,
                    "S...\n");
    assert_refuses(": ", "has no ends", FIELD "Start: 2 down and 3 across\n");
    assert_refuses(": ", "has no ends",
                   FIELD "Start at the bottom left, finish at the top right\n");
    assert_gives_route("6\n", FIELD "Start at the top left, finish at the bottom right\n");
    assert_reads(YARD, YARD "Start: (9, 9)\n");
}

static void words_may_say_which_digit_is_wall(void **)
{
#define OPEN "0 1 1\n0 1 0\n0 0 0\n"
    assert_contains(CONVERTED("1 = path, 0 = wall\n" OPEN).err, "took 0 as wall");
    assert_contains(CONVERTED(OPEN "Walls are 0.\n").err, "took 0 as wall");
    assert_contains(CONVERTED("0 = path, 1 = wall\n1 0 1\n0 0 0\n1 0 1\n").err, "no marks");
    assert_offers("--wall 1\n--wall 0\n", "1 — проход, 0 — стена\n" OPEN);
    assert_gives_route("5\n", ". = wall, # = path\nS#.\n.#.\n.#E\n");
    assert_gives_route("5\n", "X = path, O = wall\nSXO\nOXO\nOXE\n");
    assert_gives_route("5\n", "# path finding, with walls.\nS.#\n#.#\n#.E\n");
    assert_offers("--wall 1\n--wall 0\n", "1 is open\n" OPEN);
    assert_offers("--wall 1\n--wall 0\n", "0 = wall\n12111\n10001\n10101\n11131\n");
}

static void the_floor_may_run_round_a_road(void **)
{
    assert_offers("--wall 0\n--wall 1\n", "0 1 0\n0 1 0\n0 1 0\n0 1 0\n");
    assert_offers("--wall 1\n--wall 0\n", "0 1 1 0\n0 0 1 1\n1 0 0 1\n0 1 0 1\n");
    assert_offers("--wall 0\n--wall 1\n",
                  "S 0 1 1 1\n1 0 1 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 E\n");
    assert_offers("--wall '#'\n--wall o\n", "oooooo\nS##ooo\noo###E\noooooo\noooooo\n");
}

static void blanks_at_an_open_edge_may_be_floor(void **)
{
    assert_string_equal(CONVERTED("S   \n### \nE   \n").out, "S...\n###.\nE...\n");
    assert_offers("--layout edges=floor\n--layout edges=margin\n", "  S\n ##\n  E\n");
    assert_string_equal(CONVERTED("   \nS#E\n # \n").out, "...\nS#E\n.#.\n");
    assert_string_equal(CONVERTED("S,#,E\n,#,\n,,\n").out, "S#E\n.#.\n...\n");
    assert_string_equal(CONVERTED("S\t#\tE\n\t#\t\n\n\t\t\n").out, "S#E\n.#.\n...\n");
    assert_string_equal(CONVERTED("\"S\",\"#\",\"E\"\n\"\",\"\",\"\"\n").out, "S#E\n...\n");
    assert_offers("--layout edges=floor\n--layout edges=margin\n", "Title,,\n,,\nS,#,E\n,#,\n,,\n");
    assert_reads(YARD, "     \n  ##### \n  #S  # \n  ###E# \n     \n");
    assert_reads(YARD, ",,,,,\n,#,#,#,#,#\n,#,S,,,#\n,#,#,#,E,#\n,,,,,\n");
}

static void cells_may_be_wide(void **)
{
    const char *note = "mazewave: <stdin>: took each cell as 2 characters wide\n";
    assert_outcome(CONVERTED("[]S [][]\n[]    []\n[][]  []\n[][]E []\n", "--wall", "["),
                   "#S##\n#..#\n##.#\n##E#\n", note);
    assert_offers("--layout cell=2x1\n--layout cell=1\n", "11001111\n11000011\n11110011\n");
    assert_offers("--layout cell=2x2\n--layout cell=1\n",
                  "##  ####\n##  ####\n##    ##\n##    ##\n####  ##\n####  ##\n");
    assert_reads("##S.####\n##....##\n####.E##\n", "##S.####\n##....##\n####.E##\n");
    assert_refuses(": ", "from 1 to 16", YARD, "--layout", "cell=17");
}

static void several_mazes_are_a_choice(void **)
{
    const char *file = "Easy\n" YARD "Hard\n3 4\n####\nS..E\n####\n";
    assert_offers("--layout lines=1-4\n--layout lines=5-9\n", file);
    assert_reads("####\nS..E\n####\n", file, "--layout", "lines=5-9");
    assert_offers("--layout lines=1-3\n--layout lines=4-7\n",
                  "#####\n#A B#\n#####\n\n  B\n#  #\nA  #\n");
    assert_refuses(": ", "has no line 20", file, "--layout", "lines=20-30");
    assert_refuses(": ", "FIRST-LAST", file, "--layout", "lines=5");
}

static void what_cannot_be_solved_is_named(void **)
{
    assert_refuses(":5:1: ", "3-D maze of 2 floors", "2 2 3\nS..\n##.\n\n###\nE..\n\n0 0 0\n");
    assert_refuses(":6:1: ", "3-D maze", "Level 1\n###\n#S#\n###\nLevel 2\n###\n#E#\n###\n");
    assert_offers("--layout lines=1-5\n", "S.#\n#..\n\n..#\n#.E\n");
    assert_refuses(":1:5: ", "'12' seems to be a cost", "S,1,12,#\n5,2,1,#\n1,1,1,E\n");
    assert_refuses(":1:5: ", "'12' seems to be a cost", "S,1,12,#\n1,1,1,E\n", "--wall", "#");
    assert_refuses(":1:5: ", "'1.5' seems to be a cost", "S 1 1.5 1\n2 # 4 E\n");
    assert_offers("", "Size\n8 rows\nWalls\nrow 1\n2\nrow 2\n1 4 5\nrow 3\n2 3 7\nStart\n3 2\n");
}

static void exit_options_add_up(void **)
{
    assert_reads("#####\n#SEE#\n###.#\n", YARD, "--exit", "2,1", "--exit", "3,1");
    assert_reads("#####\n#SEE#\n###E#\n", "#####\n#S.x#\n###y#\n", "--exit", "x", "--exit", "y",
                 "--exit", "2,1");
}

static void a_strange_symbol_may_mark_an_end(void **)
{
    assert_reads_noting(YARD, "read it as with --start m", "#####\n#m..#\n###e#\n");
    assert_offers("--exit i\n--start i --exit s\n", "#####\n#i..#\n###s#\n");
    assert_offers("--wall '+-|'\n", "+--+---+\n|S |   |\n|     E|\n+---+--+\n");
    assert_offers("--exit '?'\n--start '?' --exit S\n", "#####\n#S..#\n###?#\n");
    assert_offers("--start 1 --exit 2\n--start 2 --exit 1\n",
                  "3x7* o12\n*2******\n*      *\n*****1**\n");
}

static void digits_may_be_walls_round_a_blank_floor(void **)
{
    const char *read = "#S#####\n#.#...#\n#...#.#\n#####E#\n";
    assert_string_equal(CONVERTED("1 11111\n1 1   1\n1   1 1\n11111 1\n").out, read);
    assert_string_equal(CONVERTED("0S00000\n0 0   0\n0   0 0\n00000E0\n").out, read);
    assert_string_equal(CONVERTED("1111111\n1S1   1\n1   1E1\n1111111\n").out,
                        "#######\n#S#...#\n#...#E#\n#######\n");
}

static void pacmans_ghosts_are_floor(void **)
{
    assert_reads("#######\n#S....#\n#####E#\n", "%%%%%%%\n%P1234%\n%%%%%.%\n");
}

/* A lesson has no options, and those that were stored before there was doubt must still open. */
static void a_lesson_takes_its_mazes_as_they_stand(void **)
{
    static const char *const mazes[] = {
        "  S #\n   # \n  # E\n",
        "  #S###\n  #  #\n  # # #\n  ###E#\n",
        "  S 0 1\n  1 0 1\n  1 1 1\n  0 1 E\n",
    };
    for (size_t i = 0; i < 2 * sizeof mazes / sizeof *mazes; i++) {
        char lesson[200];
        write_text_file("drawn", mazes[i / 2]);
        assert_contains(MAZEWAVE(nullptr, "solve", "drawn").err, "\n  --");
        snprintf(lesson, sizeof lesson, "title: T\nscene: S\nmaze:%s%s\nsay: Look.\n",
                 i % 2 ? " drawn" : "\n", i % 2 ? "" : mazes[i / 2]);
        write_text_file("lesson", lesson);
        assert_outcome(MAZEWAVE(nullptr, "lesson", "lesson"), lesson, "");
    }
}

static void an_option_that_means_nothing_is_refused(void **)
{
    assert_refuses(": ", "KEY is one of lines, rows", YARD, "--layout", "size=3");
    assert_refuses(": ", "takes one of ragged, mended", YARD, "--layout", "rows=odd");
    assert_refuses(": ", "--layout rows means nothing", "1\n5 3\n" YARD, "--layout", "rows=ragged");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choices_have_a_fixed_form),
        cmocka_unit_test(every_choice_works_as_it_is_pasted),
        cmocka_unit_test(all_the_options_come_at_once),
        cmocka_unit_test(a_maze_with_no_route_is_no_doubt),
        cmocka_unit_test(a_row_out_of_line_is_mended_only_on_request),
        cmocka_unit_test(ends_may_be_given_in_words),
        cmocka_unit_test(ends_that_cannot_be_followed_get_no_default),
        cmocka_unit_test(words_may_say_which_digit_is_wall),
        cmocka_unit_test(the_floor_may_run_round_a_road),
        cmocka_unit_test(blanks_at_an_open_edge_may_be_floor),
        cmocka_unit_test(cells_may_be_wide),
        cmocka_unit_test(several_mazes_are_a_choice),
        cmocka_unit_test(what_cannot_be_solved_is_named),
        cmocka_unit_test(exit_options_add_up),
        cmocka_unit_test(a_strange_symbol_may_mark_an_end),
        cmocka_unit_test(digits_may_be_walls_round_a_blank_floor),
        cmocka_unit_test(pacmans_ghosts_are_floor),
        cmocka_unit_test(a_lesson_takes_its_mazes_as_they_stand),
        cmocka_unit_test(an_option_that_means_nothing_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
