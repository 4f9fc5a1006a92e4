#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "cli/command.h"
#include "cli/commands/check_report.h"
#include "cli/progress.h"
#include "cli/session.h"
#include "cli/whole_files.h"

enum { DEFAULT_SEED = 1, DEFAULT_CASES = 1000, DEFAULT_TIMEOUT = 2 };

static bool check_options(const struct options *options, struct error *error)
{
    for (char *const *word = options->program; options->save && *word; word++)
        if (is_same_file(options->save, *word))
            return error_set(error, "--save would overwrite '%s'; give another name", *word);
    if (options->json && options->save && !strcmp(options->save, "-"))
        return error_set(error, "--json has standard output to itself; give --save a file");
    if (options->watch && !isatty(STDOUT_FILENO))
        return error_set(error, "--watch needs a terminal; --save FILE keeps the input for later");
    return !options->json || check_report_has_json(error);
}

static bool write_failure(FILE *stream, void *failure, struct error *error)
{
    const struct experiment *saved = failure;
    return puzzles_write(stream, saved->puzzles, saved->trial.puzzle_count, error);
}

static void begin(struct player *player, const void *context)
{
    const struct exam *exam = context;
    player->options.paused = true;
    player_load(player, exam->failure.trial.first_failed, MODE_WATCH);
}

static enum status watch(const struct exam *exam, const struct options *options)
{
    const struct experiment *failure = &exam->failure;
    struct playlist playlist = {0};
    bool stored = true;
    for (size_t i = 0; stored && i < failure->trial.puzzle_count; i++) {
        struct error error;
        struct words answer = check_report_answer(failure, i);
        struct maze *maze = puzzle_maze(&failure->puzzles[i], &error);
        stored = maze && playlist_add(&playlist,
                                      (struct playlist_label){SECTION_OWN, "failing input",
                                                              .about = answer.text},
                                      maze);
    }
    enum status status = stored
                             ? session_run(&playlist, NULL, options,
                                           (struct session_hooks){.begin = begin, .context = exam})
                             : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status tell(struct exam *exam, const struct options *options)
{
    if (!(options->json ? check_report_json(exam) : check_report_text(exam, options)))
        return report_no_memory();
    if (exam->failure.trial.verdict == VERDICT_PASS)
        return STATUS_OK;
    fflush(stdout);
    struct whole_file saved = {options->save, false, write_failure, &exam->failure};
    if (options->save && whole_files_write(&saved, 1) != STATUS_OK)
        return STATUS_ERROR;
    return options->watch && watch(exam, options) != STATUS_OK ? STATUS_ERROR : STATUS_FAILED;
}

static enum status run(const struct options *options)
{
    struct error error;
    if (!check_options(options, &error))
        return report(NULL, &error);
    struct exam *exam = calloc(1, sizeof *exam);
    if (!exam)
        return report_no_memory();
    exam->solution =
        (struct solution){.command = options->program,
                          .timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT,
                          .progress = progress_show};
    exam->seed = options->has_seed ? options->recipe.seed : DEFAULT_SEED;
    exam->case_count = options->cases ? options->cases : DEFAULT_CASES;
    bool has_run = exam_run(exam);
    progress_end();
    enum status status = has_run ? tell(exam, options) : report(NULL, &exam->solution.error);
    free(exam);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = " [OPTIONS] -- COMMAND...",
    .summary = "test your own solution of POJ 3083",
    .help = "Runs COMMAND on legal inputs of POJ 3083. If it fails, you get a small input\n"
            "that it fails on and, where the answers fit a known mistake, that mistake's\n"
            "name. A run may take 2 seconds by default. COMMAND runs with your own rights:\n"
            "this is not a sandbox. Example: mazewave check -- python3 solution.py",
    .option_groups = OPTIONS_PROGRAM | OPTIONS_CHECKING | OPTIONS_SEED,
    .run = run,
};
