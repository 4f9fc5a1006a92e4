#include "app/teach/quiz.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cli/command.h"
#include "cli/csv.h"
#include "cli/publishing.h"
#include "cli/session.h"

static const char HEADING[] = "maze,seed,question,algorithm,step,topic,given,answer,correct\n";

struct quiz_request {
    struct lineup lineup;
    uint64_t seed;
    FILE *results; /* or nullptr */
};

static void begin(struct player *player, const void *context)
{
    const struct quiz_request *request = context;
    quiz_begin(player, &request->lineup, request->seed);
}

/* Before the quiz, so that no answers are lost to a bad name. Results are added to earlier ones,
 * and to nothing else. */
static FILE *open_results(const char *path, struct error *error)
{
    const char *extension = strrchr(path, '.');
    if (!extension || strcasecmp(extension, ".csv") != 0) {
        error_set(
            error,
            "the results are CSV; end the name in .csv, or in .html for the quiz as a web page");
        return nullptr;
    }
    FILE *stream = fopen(path, "a+e");
    if (!stream) {
        error_set(error, "cannot write it: %s", strerror(errno));
        return nullptr;
    }
    char first[sizeof HEADING + 8] = "";
    bool is_empty = fseek(stream, 0, SEEK_SET) != 0 || !fgets(first, sizeof first, stream);
    if (!is_empty && !strstr(first, "question,algorithm,step")) {
        error_set(error, "it holds something other than quiz results; give another name");
        fclose(stream);
        return nullptr;
    }
    bool ends_line = !is_empty && fseek(stream, -1, SEEK_END) == 0 && getc(stream) == '\n';
    fseek(stream, 0, SEEK_END);
    fputs(is_empty ? HEADING : ends_line ? "" : "\n", stream);
    return stream;
}

static void put_rows(const struct quiz_paper *paper, FILE *stream)
{
    for (int i = 0; i < paper->count; i++) {
        const struct quiz_item *item = &paper->items[i];
        const struct question *question = &item->question;
        csv_put_path(paper->maze_name.text, stream);
        fprintf(stream, ",%" PRIu64 ",%d,%s,%" PRIu32 ",%s,", paper->seed, i + 1,
                entrant_name(&item->entrant), item->step, question->topic);
        csv_put_text(item->given >= 0 ? question->choices[item->given].text.text : "", stream);
        putc(',', stream);
        csv_put_text(question->choices[question->right].text.text, stream);
        fprintf(stream, ",%d\n", item->given == question->right);
    }
}

static enum status keep_results(const struct player *player, const void *context,
                                const struct options *options)
{
    FILE *stream = ((const struct quiz_request *)context)->results;
    const struct quiz_paper *paper;
    for (size_t i = 0; stream && (paper = quiz_paper_at(player, i)); i++)
        if (quiz_paper_answered(paper) > 0)
            put_rows(paper, stream);
    if (!stream || (fflush(stream) == 0 && !ferror(stream)))
        return STATUS_OK;
    struct error error;
    error_set(&error, "cannot write it: %s", strerror(errno));
    return report(options->output, &error);
}

static bool add_own_maze(struct playlist *playlist, const struct quiz_request *request,
                         const struct options *options, struct error *error)
{
    struct maze *maze =
        quiz_paper_make_maze(&request->lineup, options->solve, request->seed, error);
    return maze &&
           (playlist_add(playlist, (struct playlist_label){.kind = SECTION_OWN, .name = "practice"},
                         maze) ||
            error_no_memory(error));
}

/* A page that has nothing to ask would be found out only by the class. */
static enum status check_questions(const struct maze *maze, const struct quiz_request *request,
                                   const struct options *options)
{
    struct quiz_paper paper = {.lineup = request->lineup, .seed = request->seed};
    struct error error;
    if (!lineup_accepts(&paper.lineup, maze, &error))
        return report(nullptr, &error);
    if (!quiz_paper_set(&paper, maze, options->solve))
        return report_no_memory();
    error_set(&error, "on this maze there is nothing to ask; try another");
    return paper.count > 0 ? STATUS_OK : report(nullptr, &error);
}

static enum status publish(const struct quiz_request *request, const struct options *options)
{
    struct error error;
    if (!publishing_begin(options, &error))
        return report(nullptr, &error);
    struct web_contents contents = publishing_contents(options);
    contents.opening.lineup = contents.opening.quiz = request->lineup;
    contents.opening.seed = request->seed;
    enum status status = STATUS_OK;
    if (session_file(options))
        status = publishing_add_input(&contents, options);
    else if (!add_own_maze(&contents.playlist, request, options, &error))
        status = report(nullptr, &error);
    if (status == STATUS_OK)
        status = check_questions(contents.playlist.entries->maze, request, options);
    if (status == STATUS_OK)
        status = publishing_write(&contents, options);
    if (status == STATUS_OK && !options->has_seed)
        report_seed(request->seed);
    playlist_destroy(&contents.playlist);
    return status;
}

static enum status run(const struct options *options)
{
    struct quiz_request request = {.lineup = options->lineup,
                                   .seed = options->has_seed ? options->recipe.seed
                                                             : short_seed(fresh_seed())};
    struct error error;
    if (!options->has_lineup)
        lineup_parse(&request.lineup, "left,wave,bfs", &error);
    if (is_web_page(options->output))
        return publish(&request, options);
    if (options->output && !(request.results = open_results(options->output, &error)))
        return report(options->output, &error);
    const char *file = session_file(options);
    struct playlist playlist = {};
    enum status status =
        file || add_own_maze(&playlist, &request, options, &error)
            ? session_run(
                  &playlist, file, options,
                  (struct session_hooks){.begin = begin, .end = keep_results, .context = &request})
            : report(nullptr, &error);
    playlist_destroy(&playlist);
    if (request.results)
        fclose(request.results);
    return status;
}

const struct command quiz_command = {
    .name = "quiz",
    .operands = " [OPTIONS] [FILE] [-o RESULTS.csv|PAGE.html]",
    .summary = "predict what each algorithm does next",
    .help = "Stops a run at moments that matter and asks what comes next. Without -a it asks\n"
            "about left, wave and bfs. A seed gives a maze, unless FILE does, and questions\n"
            "of its own, the same each time. -o adds a row for each question to a CSV file,\n"
            "or writes the quiz as a web page.",
    .option_groups =
        OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER | OPTIONS_SEED | OPTIONS_OUTPUT,
    .max_files = 1,
    .needs_rules = true,
    .run = run,
};
