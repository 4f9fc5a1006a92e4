/* Mazes in source code: array literals, and rows appended to a list. */
#include <stdio.h>
#include <stdlib.h>

#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"

static void reads_array_literals(void **)
{
    assert_reads(YARD, "int m[3][5] = {\n {1,1,1,1,1}, // it's the top\n {1,2,0,0,1}, /* {0} */\n"
                       " {1,1,1,3,1},\n};\n");
    assert_reads(YARD, "maze = [\n  \"#####\",  # top\n  '#S  #',\n  \"###E#\",\n]\nprint(maze)\n");
    assert_reads(YARD, "[['#','#','#','#','#'],['#','S',' ',' ','#'],['#','#','#','E','#']]");
    assert_reads(YARD, "[[1. 1. 1. 1. 1.]\n [1. 2. 0. 0. 1.]\n [1. 1. 1. 3. 1.]]\n");
    assert_reads_noting("S.\n#E\n##\n", "took 1 as wall",
                        "[\n  [\n    2,\n    0\n  ],\n  [\n    1,\n    3\n  ],\n  [\n 1, 1]]",
                        "--format", "literal");
    assert_reads(YARD, "m = [list('#####'),\n list('#S..#'),\n list('###E#')]\n");
    assert_reads(
        YARD,
        "m = {\"#####\".toCharArray(), \"#S..#\".toCharArray(),\n\"###E#\".toCharArray()};\n");
    assert_reads(YARD, "vec![vec![1,1,1,1,1], vec![1,2,0,0,1], vec![1,1,1,3,1]]\n");
    assert_reads(YARD, "{new int[] {1,1,1,1,1}, new int[] {1,2,0,0,1}, new int[] {1,1,1,3,1}}\n");
    assert_refuses(":1:30: ", "breaks off", "[[1,1,1],[2,0,3],[1,0,1],[1,1");
    assert_refuses(":1:4: ", "'n/a'", "[[\"n/a\",1,1],[2,0,3],[1,1,1],[1,1,1]]");
    assert_contains(CONVERTED("{\"maze\": [[1,1,1],[0,0,0],[1,1,1]], \"start\": [1,2]}").out,
                    "E.S\n");
}

static void a_matlab_matrix_has_rows_by_its_semicolons_or_lines(void **)
{
    assert_reads(YARD, "m = [1 1 1 1 1; 1 2 0 0 1; 1 1 1 3 1];\n");
    assert_reads(YARD, "m = [1,1,1,1,1;1,2,0,0,1;1,1,1,3,1]\n");
    assert_reads(YARD, "m = [1 1 1 1 1\n     1 2 0 0 1\n     1 1 1 3 1]\n");
    assert_reads(YARD, "% A yard\nm = [\n 1 1 1 1 1; ...\n 1 2 0 0 1; % row 1, 2; the start\n"
                       " 1 1 1 3 1;\n];\nimagesc(m);\n");
}

static void an_array_with_no_inner_brackets_may_be_long(void **)
{
    static const struct {
        const char *opening, *between_cells, *between_rows, *closing;
    } forms[] = {{"m = [", " ", ";\n", "];"},
                 {"m = [", " ", "; ", "]"},
                 {"m = [", " ", "\r\n", "]"},
                 {"int m[] = {", ",", ",\n", "};"}};
    enum { SIDE = 400 };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char *text = nullptr;
        size_t size = 0;
        FILE *file = open_memstream(&text, &size);
        assert_non_null(file);
        fputs(forms[i].opening, file);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                bool is_border = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
                int cell = x == 1 && y == 0 ? 2 : x == 1 && y == SIDE - 1 ? 3 : is_border;
                fprintf(file, "%s%d",
                        x   ? forms[i].between_cells
                        : y ? forms[i].between_rows
                            : "",
                        cell);
            }
        fputs(forms[i].closing, file);
        fclose(file);
        assert_string_equal(MAZEWAVE(text, "solve", "-a", "wave").out, "400\n");
        free(text);
    }
}

static void a_flat_array_has_rows_by_its_lines_or_its_size(void **)
{
    assert_reads(YARD, "int m[] = {\n 1,1,1,1,1, // top, 0\n 1,2,0,0,1, /* 1 */\n 1,1,1,3,1\n};\n");
    assert_reads(YARD, "m = [1,1,1,1,1,  # top\n     1,2,0,0,1,\n     1,1,1,3,1]\n");
    assert_reads(YARD, "char m[H][W] = {\n'#','#','#','#','#',\n'#','S',' ',' ','#',\n"
                       "'#','#','#','E','#'};\n");
    assert_reads(YARD, "int m[3][5] = {1,1,1,1,1,1,2,0,0,1,1,1,1,3,1};\n");
    assert_reads(YARD, "int m[][5] = {1,1,1,1,1,1,2,0,\n 0,1,1,1,1,3,1};\n");
    assert_reads(
        YARD,
        "#include <stdio.h>\nint m[15] = {\n1,1,1,1,1,\n1,2,0,0,1,\n1,1,1,3,1};\n"
        "int main(void) { return puts(\"Here is a maze, and here is the way through it\"); }\n");
    assert_refuses(":1:5: ", "where its rows end", "m = [1,1,1,1,1,1,2,0,0,1,1,1,1,3,1]\n");
}

#define ARRAY "{{1,1,1,1,1},{1,2,0,0,1},{1,1,1,3,1}};\n"

static void a_program_may_have_other_arrays_but_one_maze(void **)
{
    assert_refuses(":2:6: ", "second maze", "a = " ARRAY "b = {{2,0,0},{1,1,3}};\n");
    assert_refuses(":2:6: ", "second maze",
                   "a = ['###','S.E','###']\nb = ['####','S..E','####']\n");
    assert_reads(YARD, "m = " ARRAY "seen = {{0,0,0,0,0,0},{0,0,0,0,0,0},{0,0,0,0,0,0}};\n");
    assert_reads(YARD, "steps = {{0,1},{1,0}};\nturns = {{0,1,0,-1},{1,0,-1,0}};\nm = " ARRAY
                       "inks = [(255,0,0),(0,255,0)]\nx = m[i + 1][j + 1]\n");
}

#define APPENDED "maze.append(\"#####\")\nmaze.append(\"#S..#\")\nmaze.append(\"###E#\")\n"

static void reads_rows_that_are_appended_to_a_list(void **)
{
    assert_reads(YARD, "maze = []\n" APPENDED);
    assert_reads(YARD,
                 "maze = []\nmaze.append([1,1,1,1,1])\n\nmaze.append([1,2,0,0,1])  # (1, 1)\n# "
                 "maze.append([0,0,0,0,0])\nmaze.append( [1,1,1,3,1] )\n# maze.append([0])\n");
    assert_reads(YARD,
                 "def build(self):\n    self.rows = []\n    "
                 "self.rows.append(['#','#','#','#','#'])\n    self.rows.append(['#','O',' ',' "
                 "','#'])\n    self.rows.append(['#','#','#','X','#'])\n    return "
                 "self.rows\n\nsteps.append((0, 1))\nsteps.append((1, 0))\n",
                 "--start", "O", "--exit", "X");
    assert_reads(YARD, "m.append(list('#####'))\nm.append(list('#S..#'))\nm.append(list('###E#'))");
    assert_reads(YARD, "void f() {\n  m.push_back(\"#####\"); // top\n  "
                       "m.push_back(\"#S..#\");\n  m.push_back(\"###E#\");\n}\n");
    assert_reads("#####\n#S.E#\n", "m.push([1,1,1,1,1]); m.push([1,2,0,3,1]);\n");
    assert_refuses(":4:1: ", "second maze",
                   APPENDED "b.append('###')\nb.append('S.E')\nb.append('###')\n");
}

static void a_row_that_only_running_the_program_would_add_is_not_lost(void **)
{
    static const struct {
        const char *place, *text;
    } programs[] = {
        {":1:1: ", "maze.append('#' * 5)\n" APPENDED},
        {":4:1: ", APPENDED "maze.append(['#'] * 5)\n"},
        {":4:1: ", APPENDED "maze.append('###' + '##')\n"},
        {":4:1: ", APPENDED "maze.append(wall)\n"},
        {":4:1: ", APPENDED "maze.append(\"##"},
        {":5:1: ", APPENDED "print(1)\nmaze.append('#####')\n"},
        {":2:3: ", "for i in range(2):\n  maze.append('#####')\n" APPENDED},
        {":1:1: ", "maze = ['#####']\n" APPENDED},
        {":4:1: ", APPENDED "maze += ['#####']\n"},
        {":4:1: ", APPENDED "maze.insert(0, '#####')\n"},
        {":2:1: ", "m = [[1,1,1,1,1],[1,2,0,0,1],[1,1,1,3,1]]\nm.append([1,1,1,1,1])\n"},
        {":1:10: ", "m = [5 * [1], [1,2,0,0,1], [1,0,1,0,1], [1,1,1,3,1]]\n"},
        {":1:42: ", "m = [[1,2,0,0,1],[1,0,1,0,1],[1,1,1,3,1],5 * [1]]\n"},
        {":1:42: ", "m = [[1,2,0,0,1],[1,0,1,0,1],[1,1,1,3,1],wall]\n"},
        {":2:1: ", "m = [[1,1,1,1,1],[1,2,0,0,1],[1,1,1,3,1]]\nm[1][2] = 1\n"},
        {":2:3: ",
         "for i in range(2):\n  m.append('#####')\n  m.append('S...E')\n  m.append('#####')\n"},
        {":1:15: ", "m = [[1] * 5, [1,2,0,0,1], [1,0,1,0,1], [1,1,1,3,1]]\n"},
        {":1:43: ", "m = ['######', '#S...#', '####E#', '###'  * 2]\n"},
    };
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++)
        assert_refuses(programs[i].place, "would have to run", programs[i].text);
    assert_reads(YARD, "m = " ARRAY "def mark(x, y):\n  m[0][0] = 2\nm[y][x] = 2\nm[0][0] == 2\n");
    assert_reads("#####\nS...E\n#####\n", "char *m[] = {\"#####\", \"S...E\", \"#####\", NULL};\n");
    assert_reads(YARD, "m = " ARRAY "def load(file):\n  for line in file:\n    m.append(line)\n");
}

static void a_comment_before_the_first_row_is_no_row(void **)
{
    assert_reads(YARD, "m = [\n#[1,0,1,0,1],\n[1,1,1,1,1],\n[1,2,0,0,1],\n[1,1,1,3,1]]");
    assert_reads(YARD, "m = [\n# '#...#',\n# '#.#.#',\n'#####',\n'#S..#',\n'###E#']");
    assert_reads(YARD, "m = [  # size (5, 3)\n[1,1,1,1,1],\n[1,2,0,0,1],\n[1,1,1,3,1]]");
    assert_reads(YARD, "m = (  # walls, floor,\nlist('#####'),\nlist('#S..#') ,\nlist('###E#'))");
    assert_reads(YARD, "[[#,#,#,#,#],\n[#,S,.,.,#],\n[#,#,#,E,#]]");
}

static void ends_that_a_program_names_are_not_replaced_by_defaults(void **)
{
#define FIELD "m = [[0,1,0],[0,0,0],[1,1,0]]\n"
    assert_refuses(": ", "has no exit", FIELD "start_pos = (0, 2)\n");
    assert_refuses(": ", "has no exit", FIELD "mazeStart = (0, 2)\n");
    assert_refuses(": ", "has no start", "GOAL = [0, 2]\n" FIELD);
    assert_refuses(": ", "has no start", FIELD "end = 0, 2\n");
    assert_contains(CONVERTED(FIELD "path.append((0, 2))\nprint(m, end='')\n").out, "S#.\n");
}

static void reads_rows_as_a_program_prints_or_spells_them(void **)
{
    assert_reads(YARD, "char *m = \"#####\\n\"\n  \"#S..#\\n\"\n  \"###E#\\n\";\n");
    assert_reads(YARD, "[1, 1, 1, 1, 1]\n[1, 2, 0, 0, 1]\n[]\n[1, 1, 1, 3, 1]\n");
    assert_refuses(": ", "found no array", YARD, "--format", "literal");
}

#define WIDE "[[-1,-1,-1,-1,-1],[-1,2,0,0,-1],[-1,-1,-1,3,-1]]\n"

static void several_mazes_are_a_choice_of_lines(void **)
{
#define TWO "a = " ARRAY "b = [\n'###',\n'S.E',\n'###']\n"
    assert_offers("--layout lines=1-1\n--layout lines=3-5\n", TWO);
    assert_reads(YARD, TWO, "--layout", "lines=1-1");
    assert_reads("###\nS.E\n###\n", TWO, "--layout", "lines=2-5");
    assert_offers("--layout lines=2-2\n", "a = [[1,1,1,1],[2,0,3],[1,1,1,1]]\nb = " ARRAY);
    assert_refuses(":1:29: ", "another floor",
                   "[[[1,1,1],[2,0,3],[1,1,1]],[[1,1,1],[2,0,3],[1,1,1]]]");
}

static void a_table_of_odd_numbers_is_a_maze_by_its_length(void **)
{
    assert_reads(YARD, "m = " ARRAY "inks = [[255,0,0],[0,255,0],[0,0,9]]\n");
    assert_refuses(":2:", "second maze",
                   "m = " ARRAY "inks = [[255,0,0],[0,255,0],[0,0,255],[0,0,0]]\n");
    assert_reads(YARD, "m = " WIDE "d = [[0,-1,0],[-1,0,1]]\n", "--wall", "-1");
    assert_refuses(":2:", "second maze", "m = " WIDE "d = [[0,-1,0,1,0],[-1,0,1,0,0]]\n", "--wall",
                   "-1");
    assert_refuses(":2:", "second maze", "m = " ARRAY "d = [[0,15,0],[0,0,1]]\n");
    assert_reads(YARD, "m = " ARRAY "d = [[0,16,0],[0,0,1]]\n");
}

static void points_and_pairs_of_strings_are_no_mazes(void **)
{
    assert_reads(YARD, "m = " ARRAY "path = [(1,1),(2,1),(3,1),(3,2)]\nf('+++', '---')\n");
    assert_refuses(":2:", "second maze", "m = " ARRAY "path = [(1,1,0),(2,1,0)]\n");
    assert_refuses(":2:", "second maze", "m = " ARRAY "f('+++', '---', '+++')\n");
    assert_reads("S.\n#E\n", "[['S','.'],['#','E']]\n");
    assert_contains(CONVERTED(YARD "Path: [(1, 1), (2, 1), (3, 1), (3, 2), (3, 2)]\n").out, YARD);
    assert_contains(CONVERTED("Maze (own)\nS.#.E\n").out, "S.#.E\n");
    assert_reads(YARD, "Maze (small)\n" YARD);
}

static void a_row_that_has_lost_its_bracket_or_quote_is_not_dropped(void **)
{
    assert_refuses(":1:1: ", "breaks off", "1,1,1,1,1]\nnote\n[1,2,0,0,1]\n[1,1,1,3,1]\n");
    assert_reads(YARD, "Maze 1,1,1,1,1 of mine\nmy\nnote\n[1,1,1,1,1]\n[1,2,0,0,1]\n[1,1,1,3,1]\n");
    assert_refuses(":4:1: ", "breaks off", APPENDED "maze.apend(\"#####\")\n");
    assert_refuses(":4:1: ", "broken", "['#####',\n'#S..#',\n'###E#',\n#####',\n]\n");
    assert_refuses(":1:12: ", "broken", "m = [wall, [1,2,0,0,1], [1,1,1,3,1], wall]\n");
    assert_refuses(":1:1: ", "would have to run", "m[0] = [1,2,0,0,1]\nm[1] = [1,1,1,3,1]\n");
    assert_refuses(":1:36: ", "more rows", "int m[2][5] = {1,1,1,1,1,1,2,0,0,1,1,1,1,3,1};\n");
}

static void an_escape_is_no_run_of_cells(void **)
{
    assert_reads(YARD, "m = \"#####\\n#S..#\\n###E#\"\n");
    assert_refuses(":1:7: ", "escape", "m = ['\\u2588##', 'S.E', '\\u2588##']\n");
}

static void members_give_the_size(void **)
{
#define FLAT "[1,1,1,1,1,1,2,0,0,1,1,1,1,3,1]"
    assert_reads(YARD, "{\"cells\": " FLAT ", \"width\": 5, \"height\": 3}");
    assert_reads(YARD, "{\"width\": 800, \"cols\": 5, \"cells\": " FLAT "}");
    assert_reads(YARD, "{\"width\": 2, \"height\": 1, \"m\": [\"#####\", \"#S..#\", \"###E#\"]}");
    assert_refuses(":1:2: ", "width is given as 3",
                   "{\"width\": 3, \"m\": [[1,2,0,0,1],[1,1,1,3,1]]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_array_literals),
        cmocka_unit_test(a_matlab_matrix_has_rows_by_its_semicolons_or_lines),
        cmocka_unit_test(an_array_with_no_inner_brackets_may_be_long),
        cmocka_unit_test(a_flat_array_has_rows_by_its_lines_or_its_size),
        cmocka_unit_test(a_program_may_have_other_arrays_but_one_maze),
        cmocka_unit_test(reads_rows_that_are_appended_to_a_list),
        cmocka_unit_test(a_row_that_only_running_the_program_would_add_is_not_lost),
        cmocka_unit_test(a_comment_before_the_first_row_is_no_row),
        cmocka_unit_test(ends_that_a_program_names_are_not_replaced_by_defaults),
        cmocka_unit_test(reads_rows_as_a_program_prints_or_spells_them),
        cmocka_unit_test(several_mazes_are_a_choice_of_lines),
        cmocka_unit_test(a_table_of_odd_numbers_is_a_maze_by_its_length),
        cmocka_unit_test(points_and_pairs_of_strings_are_no_mazes),
        cmocka_unit_test(a_row_that_has_lost_its_bracket_or_quote_is_not_dropped),
        cmocka_unit_test(an_escape_is_no_run_of_cells),
        cmocka_unit_test(members_give_the_size),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
