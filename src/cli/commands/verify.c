#include <stdlib.h>

#include "base/text.h"
#include "cli/answer_watching.h"
#include "cli/assignment.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/prose.h"
#include "cli/text_file.h"
#include "maze/edit.h"
#include "student/answer/judge.h"
#include "student/answer/picture.h"
#include "student/answer/reader.h"
#include "view/words.h"

static const char *answer_name(const struct options *options)
{
    return options->file_count > 1 ? options->files[1] : "-";
}

static bool check_options(const struct options *options, struct error *error)
{
    if (options->file_count == 0 ||
        (!strcmp(options->files[0], "-") && !strcmp(answer_name(options), "-")))
        return error_set(
            error,
            "give the maze and the answer, as in ./mine <maze.txt | mazewave verify maze.txt");
    if (options->has_lineup && options->lineup.count != 1)
        return error_set(error, "verify holds an answer to one algorithm, as in -a dijkstra");
    return (!options->json || json_is_available(error)) &&
           (!options->watch || answer_can_be_watched(error));
}

static struct standard standard_of(const struct options *options)
{
    const struct entrant *entrant = options->lineup.members;
    if (!options->has_lineup)
        return (struct standard){.options = options->solve, .has_unit = options->has_unit};
    return (struct standard){entrant->algorithm, entrant_options(entrant, options->solve),
                             options->has_unit, false};
}

static bool put_json(const struct judgement *judgement)
{
#ifdef HAVE_JANSSON
    return json_put_line(
        json_pack("{ss so ss}", "verdict", ruling_name(judgement->ruling), "at",
                  judgement->at ? json_integer((json_int_t)judgement->at) : json_null(), "message",
                  judgement->message),
        stdout);
#else
    return judgement == nullptr;
#endif
}

static enum status watch(const struct maze *maze, struct span text,
                         const struct judgement *judgement, const struct options *options)
{
    struct playlist playlist = {};
    struct played_answer played;
    played_answer_init(&played, "your answer", "Your answer", text, standard_of(options));
    struct entrant usual = {
        .algorithm = algorithms[options->solve.diagonal ? ALGORITHM_BFS : ALGORITHM_WAVE]};
    struct watched_answer watched = {&playlist,
                                     0,
                                     &played,
                                     options->has_lineup ? options->lineup : lineup_of(usual),
                                     0,
                                     options->solve,
                                     judgement->message};
    struct maze *copy = maze_copy(maze);
    fflush(stdout);
    enum status status =
        copy && playlist_add(
                    &playlist,
                    (struct playlist_label){SECTION_OWN, .name = file_name_of(options->files[0])},
                    copy)
            ? answer_watch(&watched, options)
            : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status tell(const struct answer *answer, const struct maze *maze, struct span text,
                        struct standard standard, const struct options *options)
{
    struct judgement judgement;
    if (!judge_answer(&judgement, answer, maze, &standard) ||
        (options->json && !put_json(&judgement)))
        return report_no_memory();
    if (!options->json) {
        struct words words = {};
        words_add(&words, "%s%s%s", judgement.ruling ? "Wrong (" : "",
                  judgement.ruling ? ruling_name(judgement.ruling) : "",
                  judgement.ruling ? "): " : "");
        words_add(&words, "%s", judgement.message);
        prose_put(stdout, words.text);
        judgement_draw(stdout, &judgement, answer, maze);
    }
    if (options->watch && watch(maze, text, &judgement, options) != STATUS_OK)
        return STATUS_ERROR;
    return judgement.ruling == RULING_PASS ? STATUS_OK : STATUS_FAILED;
}

static enum status take_task(struct standard *standard, const struct options *options)
{
    struct assignment assignment = {};
    enum status status = assignment_load(&assignment, options);
    if (status == STATUS_OK && task_wants_lengths(&assignment.task)) {
        struct error error;
        error_set(&error, "it asks for several lengths and no route, so use mazewave check");
        status = report(options->task, &error);
    } else if (status == STATUS_OK) {
        *standard = task_standard(&assignment.task);
    }
    assignment_destroy(&assignment);
    return status;
}

static enum status run(const struct options *options)
{
    struct error error;
    if (!check_options(options, &error))
        return report(nullptr, &error);
    struct standard standard = standard_of(options);
    enum status status = options->task ? take_task(&standard, options) : STATUS_OK;
    struct maze *maze = status == STATUS_OK ? input_one_maze(options, nullptr, &status) : nullptr;
    if (!maze)
        return status;
    const char *name = answer_name(options);
    struct text_file file;
    struct answer answer = {};
    bool is_read = text_file_read(&file, name, nullptr, options->read.of[READ_ENCODING], &error) &&
                   answer_read(&answer, file.text, maze, &standard.options, &error) &&
                   (!answer_is_empty(&answer) ||
                    error_set(&error, "it holds no route, trace or length; mazewave-students(7) "
                                      "lists the forms of an answer"));
    status = is_read ? tell(&answer, maze, file.text, standard, options)
                     : report(strcmp(name, "-") ? name : "<stdin>", &error);
    answer_destroy(&answer);
    free(file.bytes);
    maze_destroy(maze);
    return status;
}

const struct command verify_command = {
    .name = "verify",
    .operands = " [OPTIONS] MAZE [ANSWER]",
    .summary = "judge what your program printed for one maze",
    .help = "Reads a route, a length or a trace from ANSWER or standard input, and says where\n"
            "it first goes wrong. It must be a shortest route, or with -a whatever that\n"
            "algorithm promises. --task takes the algorithm and the unit from a task.\n"
            "The exit status is 1 for a wrong answer.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_UNIT | OPTIONS_TASK |
                     OPTIONS_JSON | OPTIONS_WATCHING,
    .max_files = 2,
    .needs_rules = true,
    .run = run,
};
