#include <stdlib.h>

#include "base/path.h"
#include "cli/answer_watching.h"
#include "cli/assignment.h"
#include "cli/command.h"
#include "cli/commands/check_report.h"
#include "cli/commands/check_verdict.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/whole_files.h"

static bool check_output(const char *option, const char *path, const struct options *options,
                         struct error *error)
{
    const char *input =
        path && options->task && is_same_file(path, options->task) ? options->task : nullptr;
    for (char *const *word = options->program; path && *word; word++)
        input = is_same_file(path, *word) ? *word : input;
    for (size_t i = 0; path && i < options->file_count; i++)
        input = would_overwrite(path, options->files[i]) ? options->files[i] : input;
    if (input)
        return error_set(error, "%s would overwrite '%s'; give another name", option, input);
    return !path || !options->json || strcmp(path, "-") != 0 ||
           error_set(error, "--json has standard output to itself; give %s a file", option);
}

static bool check_options(const struct options *options, struct error *error)
{
    if (options->save && options->gradescope && is_same_file(options->save, options->gradescope))
        return error_set(error, "--save and --gradescope need a name each");
    return check_output("--save", options->save, options, error) &&
           check_output("--gradescope", options->gradescope, options, error) &&
           (!options->watch || answer_can_be_watched(error)) &&
           (!(options->json || options->gradescope) || json_is_available(error));
}

static bool write_failure(FILE *stream, void *exam, struct error *error)
{
    return check_report_input(stream, exam) || error_no_memory(error);
}

static bool write_results(FILE *stream, void *exam, struct error *error)
{
    return check_report_gradescope(stream, exam) || error_no_memory(error);
}

/* As "yours: 2 2 2, expected: 3 3 3". */
static struct words lengths_of(const struct exam *exam, size_t index)
{
    const struct marksheet *marks = &exam->failure.trial.marks;
    size_t parts = task_part_count(exam->solution.task);
    struct words words = {};
    words_add(&words, "yours:");
    for (size_t word = index * parts; word < (index + 1) * parts; word++)
        if (word < marks->word_count && marks->numbers[word] != NOT_A_NUMBER)
            words_add(&words, " %ld", marks->numbers[word]);
        else
            words_add(&words, " ?");
    words_add(&words, ", expected:");
    for (size_t part = 0; part < parts; part++)
        words_add(&words, " %ld", exam->failure.puzzles[index].lengths[part]);
    return words;
}

static enum status watch(const struct exam *exam, const struct options *options)
{
    const struct task *task = exam->solution.task;
    const struct trial *trial = &exam->failure.trial;
    bool wants_lengths = task_wants_lengths(task);
    struct playlist playlist = {};
    bool stored = true;
    for (size_t i = 0; stored && i < trial->puzzle_count; i++) {
        struct words lengths = wants_lengths ? lengths_of(exam, i) : (struct words){};
        struct maze *maze = puzzle_maze(&exam->failure.puzzles[i]);
        stored =
            maze &&
            playlist_add(&playlist,
                         (struct playlist_label){SECTION_OWN, "failing input",
                                                 .about = wants_lengths ? lengths.text : nullptr},
                         maze);
    }
    struct played_answer played;
    played_answer_init(&played, "your answer", "Your answer",
                       (struct span){trial->output, strlen(trial->output)}, task_standard(task));
    struct words verdict = check_verdict(exam);
    unsigned wrong = ~(unsigned)trial->marks.right_parts[trial->marks.first_failed];
    struct watched_answer watched = {&playlist,
                                     trial->marks.first_failed,
                                     wants_lengths || trial->is_output_cut ? nullptr : &played,
                                     task->lineup,
                                     (size_t)__builtin_ctz(wrong) % task->lineup.count,
                                     task->options,
                                     verdict.text};
    enum status status = stored ? answer_watch(&watched, options) : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status tell(struct exam *exam, const struct options *options)
{
    bool has_failed = exam->failure.trial.verdict != VERDICT_PASS;
    bool is_quiet = options->gradescope && !strcmp(options->gradescope, "-");
    if (!is_quiet && !(options->json ? check_report_json : check_report_text)(stdout, exam))
        return report_no_memory();
    if (has_failed && !options->json && !options->gradescope && !options->save && !options->watch)
        puts("\nAdd --watch to step through this input, or --save FILE to keep it.");
    fflush(stdout);
    struct whole_file files[MAX_WHOLE_FILES];
    size_t count = 0;
    if (options->gradescope)
        files[count++] = (struct whole_file){options->gradescope, false, write_results, exam};
    if (has_failed && options->save)
        files[count++] = (struct whole_file){options->save, false, write_failure, exam};
    if ((count > 0 && whole_files_write(files, count) != STATUS_OK) ||
        (has_failed && options->watch && watch(exam, options) != STATUS_OK))
        return STATUS_ERROR;
    return has_failed ? STATUS_FAILED : STATUS_OK;
}

static enum status examine(struct assignment *assignment, const struct options *options)
{
    struct error error;
    if (!check_options(options, &error))
        return report(nullptr, &error);
    if (assignment_add_mazes(assignment, options->files, options->file_count, options) != STATUS_OK)
        return STATUS_ERROR;
    struct exam *exam = assignment_set_exam(assignment, options, options->gradescope != nullptr);
    if (!exam)
        return report_no_memory();
    exam->shows_failure = true;
    exam->solution.progress = progress_show;
    bool has_run = exam_run(exam);
    progress_end();
    enum status status = has_run ? tell(exam, options) : report(nullptr, &exam->solution.error);
    free(exam);
    return status;
}

static enum status run(const struct options *options)
{
    struct assignment assignment = {};
    enum status status = assignment_load(&assignment, options);
    if (status == STATUS_OK && options->program && *options->program)
        status = examine(&assignment, options);
    else if (status == STATUS_OK)
        fwrite(assignment.file.text.text, 1, assignment.file.text.length, stdout);
    assignment_destroy(&assignment);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = " [OPTIONS] [MAZE...] -- COMMAND...",
    .summary = "test your program on many mazes",
    .help = "Runs COMMAND on the mazes of a task: poj3083 (the default), route, search,\n"
            "cses1193, cs50, or a file. If it fails, you get a small input that it fails on\n"
            "and, where that fits a known mistake, the mistake's name. A maze comes on\n"
            "standard input, or in a file whose path replaces {}. With no COMMAND, --task\n"
            "prints the task. COMMAND runs with your own rights: this is not a sandbox.",
    .option_groups = OPTIONS_PROGRAM | OPTIONS_TASK | OPTIONS_CHECKING | OPTIONS_WATCHING |
                     OPTIONS_JSON | OPTIONS_SEED | OPTIONS_SOLVING | OPTIONS_UNIT | OPTIONS_READING,
    .max_files = SIZE_MAX,
    .needs_rules = true,
    .run = run,
};
