/* POJ 3083 files: as people save them, with options, and with each mistake. */
#include <stdio.h>
#include <stdlib.h>

#include "format/expect.h"

#define MAZE "#S#\n#..\n#E#\n"

static void reads_it_as_people_save_it(void **)
{
    assert_reads(MAZE, "1\n3 3\n" MAZE);
    assert_reads(MAZE, "\xef\xbb\xbf"
                       "1\r\n3 3\r\n#s#\r\n#..\r\n#e#");
    assert_reads(MAZE,
                 "Sample Input\n\n  1\n\n  3  3 \n  #S#\n\n  #..  \n\t#E#\n\nOutput\n3 3 3\n");
    assert_reads(MAZE, "1,,\n3,3,\n#,S,#\n\"#\",\".\",\".\"\n# E #\n");
    assert_reads(MAZE, "1\n3 3\n" MAZE "0 0\n");
}

static void takes_several_exits_and_the_options(void **)
{
    assert_reads("ES.E\n", "1\n4 1\nES.E\n");
    assert_reads("E.SE\n", "1\n4 1\nES.E\n", "--start", "2,0");
    assert_reads(".SE.\n", "1\n4 1\nES.E\n", "--exit", "2,0");
    assert_reads("S..E\n", "1\n4 1\nM.SC\n", "--start", "M", "--exit", "C");
    assert_refuses(":2:1: ", "--start 0,0 is a wall", "1\n3 3\n" MAZE, "--start", "0,0");
    assert_refuses(":2:1: ", "runs from 0,0 to 2,2", "1\n3 3\n" MAZE, "--exit", "3,0");
}

static void a_mistake_is_an_error_with_its_place(void **)
{
    assert_refuses(":4:3: ", "has 2 cells, but the header says 3", "1\n3 3\n#S#\n#.\n#E#\n");
    assert_refuses(":4:4: ", "has 4 cells", "1\n3 3\n#S#\n#..#\n#E#\n");
    assert_refuses(":3:3: ", "the width first", "1\n2 3\n#S#\n#E#\n");
    assert_refuses(":4:4: ", "'x' is not one of", "1\n3 3\n#S#\n  #x#\n#E#\n");
    assert_refuses(":3:1: ", "'a' is not one of", "1\n3 3\nabc\n#S#\n#E#\n");
    assert_refuses(":4:2: ", "second start, after the one at 1,0", "1\n3 3\n#S#\n#S#\n#E#\n");
    assert_refuses(": ", "--exit 1,1 ", "1\n3 2\n#S#\n#.#\n");
    assert_refuses(":2:1: ", "no start", "2\n3 2\n#.#\n#E#\n3 3\n" MAZE);
    assert_refuses(":2:1: ", "width height", "1\n3 -3\n" MAZE);
    assert_refuses(":1:1: ", "count of mazes is 0", "0\n");
}

static void counts_must_match_what_follows(void **)
{
    assert_refuses(":6:1: ", "after 3 of the maze's 4 rows", "1\n3 4\n" MAZE);
    assert_refuses(":6:1: ", "after 1 of its 2 mazes", "2\n3 3\n" MAZE);
    assert_refuses(":6:1: ", "a row more", "1\n3 3\n" MAZE "###\n");
    assert_refuses(":6:1: ", "a row more", "2\n3 3\n" MAZE "###\n3 3\n" MAZE);
    assert_refuses(":6:1: ", "a new maze begins after 3 of the 4", "2\n3 4\n" MAZE "3 3\n" MAZE);
    assert_refuses(":6:1: ", "a maze more than the 1", "1\n3 3\n" MAZE "3 3\n" MAZE);
}

static void a_header_that_claims_to_be_huge_is_refused(void **)
{
    assert_refuses(":2:1: ", "too large", "1\n20001 1\n");
    assert_refuses(":2:1: ", "too large", "1\n20000 5001\n#\n");
    assert_refuses(":2:1: ", "too large", "1\n99999999999999999999999 3\n#\n");
}

/* Mazes of every width, so that rows and CRLF pairs fall across the reader's chunks. */
static void streams_a_long_file(void **)
{
    enum { COUNT = 1500 };
    char *text = nullptr;
    char *answers = nullptr;
    size_t sizes[2];
    FILE *file = open_memstream(&text, &sizes[0]);
    FILE *expected = open_memstream(&answers, &sizes[1]);
    fprintf(file, "%d\r\n", COUNT);
    for (int width = 2; width < 2 + COUNT; width++) {
        fprintf(file, "%d 2\r\n", width);
        for (int x = 0; x < 2 * width; x++)
            fprintf(file, "%c%s", x == width ? 'S' : (x == 2 * width - 1 ? 'E' : "#."[x > width]),
                    x % width == width - 1 ? "\r\n" : "");
        fprintf(expected, "%d\n", width);
    }
    fclose(file);
    fclose(expected);
    assert_outcome(MAZEWAVE(text, "solve", "-a", "wave"), answers, "");
    free(text);
    free(answers);
}

static void a_file_that_is_forced_into_the_form_must_fit_it(void **)
{
    assert_refuses(":1:1: ", "begins with the number", MAZE, "--format", "poj");
    assert_refuses(": ", "leave out --wall", "1\n3 3\n" MAZE, "--format", "poj", "--wall", ".");
    assert_reads(MAZE, "1\n3 3\n" MAZE, "--format", "poj", "--wall", "#");
    assert_refuses(":3:3: ", "'x' is not one of", "1\n3 2\n# x #\nS . E\n", "--format", "poj");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_it_as_people_save_it),
        cmocka_unit_test(takes_several_exits_and_the_options),
        cmocka_unit_test(a_mistake_is_an_error_with_its_place),
        cmocka_unit_test(counts_must_match_what_follows),
        cmocka_unit_test(a_header_that_claims_to_be_huge_is_refused),
        cmocka_unit_test(streams_a_long_file),
        cmocka_unit_test(a_file_that_is_forced_into_the_form_must_fit_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
