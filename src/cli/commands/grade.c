#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/assignment.h"
#include "cli/command.h"
#include "cli/commands/check_verdict.h"
#include "cli/csv.h"
#include "cli/progress.h"
#include "student/process/child.h"
#include "student/process/pool.h"

enum { BUILD_SECONDS = 60, BUILD_OUTPUT_LIMIT = 16 * 1000 * 1000 };

struct grading {
    const struct assignment *assignment;
    const struct options *options;
};

/* A job's process shares the addresses of this one's constants. */
struct grade {
    double score;
    const char *verdict, *mistake; /* no verdict, if the job was killed */
    struct words message;
};

static bool refuse(struct grade *grade, const char *verdict, const char *lead, const char *detail)
{
    words_add(&grade->message, "%s%s%s", lead, *detail ? ": " : ".", detail);
    grade->verdict = verdict;
    return false;
}

static bool build(struct grade *grade, const char *command)
{
    char *words[] = {(char[]){"sh"}, (char[]){"-c"}, strdup(command), nullptr};
    struct execution_request request = {.command = words,
                                        .input = {"", 0},
                                        .seconds = BUILD_SECONDS,
                                        .output_limit = BUILD_OUTPUT_LIMIT};
    struct execution execution = {};
    struct error error;
    char *output = nullptr;
    bool has_run =
        words[2] ? execution_run(&execution, &request, &output, &error) : error_no_memory(&error);
    free(output);
    free(words[2]);
    if (!has_run)
        return refuse(grade, "build-failed", "It was not built", error.text);
    if (execution.verdict == VERDICT_PASS)
        return true;
    if (execution.verdict == VERDICT_TIMEOUT || execution.verdict == VERDICT_FLOOD)
        return refuse(grade, "build-failed", "Its build did not end, and was stopped", "");
    termination_is_clean(execution.termination, &error);
    return refuse(grade, "build-failed", "It does not build",
                  *execution.log.error_line ? execution.log.error_line : error.text);
}

static void grade_one(void *context, size_t index, void *result)
{
    const struct grading *grading = context;
    const struct options *options = grading->options;
    struct grade *grade = result;
    if (chdir(options->files[index]) != 0) {
        refuse(grade, "cannot-start", "The folder cannot be entered", strerror(errno));
        return;
    }
    if (options->build && !build(grade, options->build))
        return;
    struct exam *exam = assignment_set_exam(grading->assignment, options, true);
    if (exam && exam_run(exam))
        *grade = (struct grade){exam_score(exam), verdict_name(exam->failure.trial.verdict),
                                exam->mistake ? exam->mistake->name : nullptr, check_verdict(exam)};
    else
        refuse(grade, "cannot-start", "It was not run",
               exam ? exam->solution.error.text : "out of memory");
    free(exam);
}

static void put_row(void *context, size_t index, const void *result)
{
    const struct grade *grade = result;
    progress_end();
    csv_put_path(((const struct grading *)context)->options->files[index], stdout);
    printf(",%g,%s,%s,", grade->score, grade->verdict ? grade->verdict : "crash",
           grade->mistake ? grade->mistake : "");
    csv_put_text(grade->verdict ? grade->message.text : "Its grading was killed.", stdout);
    putchar('\n');
    fflush(stdout);
}

static void show_progress(void *context, size_t done)
{
    progress_show_now("graded", (uint32_t)done,
                      (uint32_t)((const struct grading *)context)->options->file_count);
}

static enum status run(const struct options *options)
{
    struct error error;
    if (options->file_count == 0) {
        error_set(&error, "give the folders and the program, as in mazewave grade submissions/* -- "
                          "python3 maze.py");
        return report(nullptr, &error);
    }
    struct assignment assignment = {};
    struct grading grading = {&assignment, options};
    enum status status = assignment_load(&assignment, options);
    if (status == STATUS_OK)
        status = assignment_add_mazes(&assignment, nullptr, 0, options);
    if (status == STATUS_OK) {
        puts("submission,score,verdict,mistake,message");
        bool has_run = pool_run(&(struct pool_jobs){options->file_count, sizeof(struct grade),
                                                    grade_one, put_row, show_progress, &grading},
                                &error);
        progress_end();
        status = has_run ? STATUS_OK : report(nullptr, &error);
    }
    assignment_destroy(&assignment);
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .operands = " [OPTIONS] FOLDER... -- COMMAND...",
    .summary = "score a class's programs, as CSV",
    .help = "Does what check does in each FOLDER, and prints a row for each with its score\n"
            "from 0 to 100, its verdict, its likely mistake and a message. The programs run\n"
            "with your own rights: use a container or a virtual machine.",
    .option_groups = OPTIONS_PROGRAM | OPTIONS_TASK | OPTIONS_GRADING | OPTIONS_SEED |
                     OPTIONS_SOLVING | OPTIONS_UNIT,
    .max_files = SIZE_MAX,
    .needs_rules = true,
    .run = run,
};
