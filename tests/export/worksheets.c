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

static void each_student_gets_a_page_and_the_key_has_its_answers(void **)
{
    struct finished run =
        MAZEWAVE(nullptr, "worksheet", "--count", "4", "--seed", "9", "--size", "13x9", "--kind",
                 "backtracker", "-o", "sheets.pdf", "--key", "key.pdf");
    assert_int_equal(run.status, 0);
    char counts[200];
    const char *sheets = pdf_text("sheets.pdf");
    assert_int_equal(count_of(sheets, "\f"), 4);
    assert_contains(sheets, "Sheet 4");
    counts_in(sheets, counts, sizeof counts);
    assert_string_equal(counts, "\n");

    counts_in(strchr(pdf_text("key.pdf"), '\f'), counts, sizeof counts);
    MAZEWAVE(nullptr, "generate", "--count", "4", "--seed", "9", "--size", "13x9", "-o", "same.in");
    char *answers = strdup(MAZEWAVE(nullptr, "solve", "same.in").out);
    for (char *end; (end = strchr(answers, '\n'));)
        *end = ' ';
    assert_string_equal(counts + 1, answers);
    free(answers);
}

static void a_file_gives_the_mazes_and_the_key_says_what_loops(void **)
{
    assert_int_equal(MAZEWAVE(nullptr, "worksheet", "island", "--count", "2", "--paper", "letter",
                              "-o", "sheets.pdf", "--key", "key.pdf")
                         .status,
                     0);
    int in_rules = count_of(pdf_text("sheets.pdf"), "loops");
    assert_int_equal(count_of(pdf_text("key.pdf"), "loops"), in_rules + 2 * 2 * 2);
}

/* Writes the maze that a page's footer names. */
static void make_maze_of(const char *page)
{
    const char *command = strstr(page, "mazewave generate");
    char line[200];
    snprintf(line, sizeof line, "\"$MAZEWAVE\"%.*s --to grid -o same.txt",
             (int)strcspn(command + 8, "\n"), command + 8);
    assert_int_equal(shell_run(line).status, 0);
}

static void default_mazes_are_short_walks_and_the_key_opens_with_all_the_answers(void **)
{
    MAZEWAVE(nullptr, "worksheet", "--count", "12", "--seed", "5", "-o", "sheets.pdf", "--key",
             "key.pdf");
    char *key = strdup(pdf_text("key.pdf"));
    assert_int_equal(count_of(key, "\f"), 13);
    char *row = strstr(key, "squares\n");
    const char *page = key;
    row += strlen("squares");
    for (long sheet = 1; sheet <= 12; sheet++) {
        make_maze_of(page = strchr(page, '\f') + 1);
        char *solved = (char *)MAZEWAVE(nullptr, "solve", "same.txt").out;
        assert_int_equal(strtol(row, &row, 10), sheet);
        for (int i = 0; i < 3; i++) {
            long squares = strtol(solved, &solved, 10);
            assert_int_equal(strtol(row, &row, 10), squares);
            assert_in_range(squares, 2, 60);
        }
    }
    free(key);
}

static void a_search_has_a_table_that_follows_its_trace(void **)
{
    MAZEWAVE(nullptr, "worksheet", "-a", "astar:weight=2", "--seed", "5", "-o", "sheets.pdf",
             "--key", "key.pdf");
    assert_contains(pdf_text("sheets.pdf"), "f = g + 2 × h");
    assert_true(count_of(pdf_text("sheets.pdf"), "+") > 5);
    shell_run("pdftotext -f 2 -layout -x 380 -W 200 -y 0 -H 800 key.pdf table.txt");
    make_maze_of(pdf_text("sheets.pdf"));
    char *trace = strdup(MAZEWAVE(nullptr, "trace", "-a", "astar:weight=2", "same.txt").out);
    char *row = strstr(read_text_file("table.txt"), " f\n") + 2;
    long number = 0;
    for (char *take = trace; (take = strstr(take, "\"take\",\"x\":")); take++) {
        assert_int_equal(strtol(row, &row, 10), ++number);
        assert_int_equal(strtol(row, &row, 10), strtol(strchr(take, ':') + 1, &take, 10));
        assert_int_equal(strtol(row + 1, &row, 10), strtol(strchr(take, ':') + 1, &take, 10));
        row = strchr(row + strspn(row, " "), ' ');
        long g = strtol(row, &row, 10);
        long h = strtol(row, &row, 10);
        assert_int_equal(strtol(row, &row, 10), g + 2 * h);
    }
    assert_in_range(number, 15, 30);
    free(trace);
}

static void every_algorithm_has_instructions(void **)
{
    char *names = strdup(MAZEWAVE(nullptr, "complete", "--", "solve", "-a", "").out);
    for (char *name = strtok(names, "\n"); name; name = strtok(nullptr, "\n")) {
        assert_int_equal(MAZEWAVE(nullptr, "worksheet", "-a", name, "--seed", "1", "-o",
                                  "sheets.pdf", "--key", "key.pdf")
                             .status,
                         0);
        assert_true(strlen(strstr(pdf_text("sheets.pdf"), "enter again.")) > 300);
    }
    free(names);
}

static void a_handout_leaves_the_notes_and_the_answers_to_its_key(void **)
{
    write_text_file(
        "mine.txt",
        "version: 2\ntitle: Mine\nscene: One\nmaze: garden\nask: Which <b>?\nchoice: this\nanswer: "
        "that\n"
        "note: Secret.\nstep: end\nsay: In {wave length}.\nscene: Two\nsay: \033Last.\n");
    assert_int_equal(
        MAZEWAVE(nullptr, "lesson", "mine.txt", "-o", "sheets.pdf", "--key", "key.pdf").status, 0);
    const char *text = pdf_text("sheets.pdf");
    assert_contains(text, "Which <b>?");
    assert_lacks(text, "The answer");
    assert_contains(text, "?Last.");
    assert_lacks(text, "Secret");
    assert_contains(pdf_text("key.pdf"), "Note: Secret.");
    assert_contains(pdf_text("key.pdf"), "The answer is B: that. In 12 squares.");
    assert_int_equal(MAZEWAVE(nullptr, "lesson", "mine.txt", "-o", "alone.pdf").status, 0);
    assert_contains(pdf_text("alone.pdf"), "The answer is B: that. In 12 squares.");
    assert_refused(MAZEWAVE(nullptr, "lesson", "mine.txt", "-o", "x.txt"), ".pdf");
}

static void both_files_are_written_or_neither(void **)
{
    write_text_file("old.pdf", "precious");
    int before = files_here();
    assert_refused(MAZEWAVE(nullptr, "worksheet", "-o", "old.pdf", "--key", "nowhere/key.pdf"),
                   "nowhere");
    assert_refused(MAZEWAVE(nullptr, "worksheet", "-o", "old.pdf", "--key", "./old.pdf"),
                   "a name each");
    assert_refused(MAZEWAVE(nullptr, "worksheet", "--size", "99x99", "-o", "old.pdf"), "99");
    assert_refused(MAZEWAVE(nullptr, "worksheet", "--paper", "a3", "-o", "old.pdf"), "letter");
    assert_refused(MAZEWAVE(nullptr, "worksheet", "-o", "new.png"), ".pdf");
    assert_string_equal(read_text_file("old.pdf"), "precious");
    assert_int_equal(files_here(), before);
}

static void no_output_replaces_the_maze_or_another_output(void **)
{
    write_text_file("maze.pdf", "S.E\n");
    const char *const lines[] = {
        "\"$MAZEWAVE\" worksheet maze.pdf -o ./maze.pdf",
        "\"$MAZEWAVE\" worksheet maze.pdf -o other.pdf --key maze.pdf",
        "\"$MAZEWAVE\" worksheet - -o maze.pdf <maze.pdf",
        "\"$MAZEWAVE\" export -o maze.pdf <maze.pdf",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        assert_refused(shell_run(lines[i]), "is the input itself");
        assert_string_equal(read_text_file("maze.pdf"), "S.E\n");
    }
    assert_int_equal(symlink("unborn.pdf", "alias.pdf"), 0);
    assert_refused(MAZEWAVE(nullptr, "worksheet", "-o", "alias.pdf", "--key", "unborn.pdf"),
                   "a name each");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_gets_a_page_and_the_key_has_its_answers),
        cmocka_unit_test(a_file_gives_the_mazes_and_the_key_says_what_loops),
        cmocka_unit_test(default_mazes_are_short_walks_and_the_key_opens_with_all_the_answers),
        cmocka_unit_test(a_search_has_a_table_that_follows_its_trace),
        cmocka_unit_test(every_algorithm_has_instructions),
        cmocka_unit_test(a_handout_leaves_the_notes_and_the_answers_to_its_key),
        cmocka_unit_test(both_files_are_written_or_neither),
        cmocka_unit_test(no_output_replaces_the_maze_or_another_output),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
