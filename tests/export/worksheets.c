#include <unistd.h>

#include "export/files.h"

/* The numbers before "squares" on each page, as `solve` would print them. */
static void counts_in(const char *text, char *counts, size_t size)
{
    FILE *stream = fmemopen(counts, size, "w");
    fputs("\n", stream);
    for (const char *word = text; (word = strstr(word, " squares")); word++) {
        const char *first = word;
        while (first[-1] == ' ')
            first--;
        const char *end = first;
        while (first[-1] >= '0' && first[-1] <= '9')
            first--;
        if (first < end)
            fprintf(stream, "%.*s ", (int)(end - first), first);
    }
    fclose(stream);
}

static void each_student_gets_a_page_and_the_key_has_its_answers(void **state)
{
    (void)state;
    struct finished run = MAZEWAVE(NULL, "worksheet", "--count", "4", "--seed", "9", "--size",
                                   "13x9", "-o", "sheets.pdf", "--key", "key.pdf");
    assert_int_equal(run.status, 0);
    char counts[200];
    const char *sheets = pdf_text("sheets.pdf");
    assert_int_equal(count_of(sheets, "\f"), 4);
    assert_contains(sheets, "Sheet 4");
    counts_in(sheets, counts, sizeof counts);
    assert_string_equal(counts, "\n");

    counts_in(pdf_text("key.pdf"), counts, sizeof counts);
    MAZEWAVE(NULL, "generate", "--count", "4", "--seed", "9", "--size", "13x9", "-o", "same.in");
    char *answers = strdup(MAZEWAVE(NULL, "solve", "same.in").out);
    for (char *end; (end = strchr(answers, '\n'));)
        *end = ' ';
    assert_string_equal(counts + 1, answers);
    free(answers);
}

static void a_file_gives_the_mazes_and_the_key_says_what_loops(void **state)
{
    (void)state;
    assert_int_equal(MAZEWAVE(NULL, "worksheet", "island", "--count", "2", "--paper", "letter",
                              "-o", "sheets.pdf", "--key", "key.pdf")
                         .status,
                     0);
    int in_rules = count_of(pdf_text("sheets.pdf"), "loops");
    assert_int_equal(count_of(pdf_text("key.pdf"), "loops"), in_rules + 2 * 2);
}

static void both_files_are_written_or_neither(void **state)
{
    (void)state;
    write_text_file("old.pdf", "precious");
    int before = files_here();
    assert_refused(MAZEWAVE(NULL, "worksheet", "-o", "old.pdf", "--key", "nowhere/key.pdf"),
                   "nowhere");
    assert_refused(MAZEWAVE(NULL, "worksheet", "-o", "old.pdf", "--key", "./old.pdf"),
                   "a name each");
    assert_refused(MAZEWAVE(NULL, "worksheet", "--size", "99x99", "-o", "old.pdf"), "99");
    assert_refused(MAZEWAVE(NULL, "worksheet", "--paper", "a3", "-o", "old.pdf"), "letter");
    assert_refused(MAZEWAVE(NULL, "worksheet", "-o", "new.png"), ".pdf");
    assert_string_equal(read_text_file("old.pdf"), "precious");
    assert_int_equal(files_here(), before);
}

static void no_output_replaces_the_maze_or_another_output(void **state)
{
    (void)state;
    write_text_file("maze.pdf", "S.E\n");
    const char *const lines[] = {
        "\"$MAZEWAVE\" worksheet maze.pdf -o ./maze.pdf",
        "\"$MAZEWAVE\" worksheet maze.pdf -o other.pdf --key maze.pdf",
        "\"$MAZEWAVE\" worksheet - -o maze.pdf <maze.pdf",
        "\"$MAZEWAVE\" export -o maze.pdf <maze.pdf",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        assert_refused(shell_run(lines[i]), "is the maze itself");
        assert_string_equal(read_text_file("maze.pdf"), "S.E\n");
    }
    assert_int_equal(symlink("unborn.pdf", "alias.pdf"), 0);
    assert_refused(MAZEWAVE(NULL, "worksheet", "-o", "alias.pdf", "--key", "unborn.pdf"),
                   "a name each");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_gets_a_page_and_the_key_has_its_answers),
        cmocka_unit_test(a_file_gives_the_mazes_and_the_key_says_what_loops),
        cmocka_unit_test(both_files_are_written_or_neither),
        cmocka_unit_test(no_output_replaces_the_maze_or_another_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
