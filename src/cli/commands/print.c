#include <stdio.h>

#include "cli/command.h"
#include "cli/input.h"
#include "replay/timeline.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/text/table.h"

/* Its labels are distances and costs, whatever the algorithm decides by, unless others are asked
 * for. */
static bool print_table(const struct timeline *timeline, enum label_kind labels,
                        struct error *error)
{
    const struct run *run = timeline->runs;
    const struct narrator *narrator = presenter_of(run).narrator;
    struct words conclusion = {};
    (narrator->conclusion ? narrator->conclusion : narrator->count)(run, &conclusion);
    printf("%s: %s\n", title_of_run(run).text, conclusion.text);
    struct board board =
        board_of(timeline, 0,
                 (struct board_options){.cell_size = CELL_SIZE_DETAILED,
                                        .display.labels = labels ? labels : LABELS_G});
    if (!table_write(&board, stdout))
        return error_no_memory(error);
    if (run_finding(run).kind != FINDING_NONE || (run_remark(run) && run_remark(run)->is_fault)) {
        struct words sentence = {};
        words_add(&sentence, "%s: ", title_of_run(run).text);
        narrator->sentence(run, timeline->step, &sentence);
        fflush(stdout);
        report_note(nullptr, sentence.text);
    }
    return true;
}

/* One algorithm at a time, so that only one recording is in memory. */
static bool print_run(const struct maze *maze, struct lineup lineup, const struct options *options,
                      struct error *error)
{
    struct timeline *timeline = timeline_create(maze, &lineup, options->solve, TIMELINE_MEMORY_CAP);
    if (!timeline)
        return error_no_memory(error);
    timeline_arrive(timeline, TIMELINE_END);
    bool printed =
        timeline_check(timeline, error) && print_table(timeline, options->display.labels, error);
    timeline_destroy(timeline);
    return printed;
}

static enum status run(const struct options *options)
{
    struct input input;
    input_open(&input, options_first_file(options), options);
    struct error error;
    bool printed = true;
    for (struct maze *maze; printed && (maze = input_next_wanted(&input)); maze_destroy(maze)) {
        if (input.number > 1)
            printf("%sMaze %ld\n\n", options->maze_number ? "" : "\n", input.number);
        for (size_t i = 0; printed && i < options->lineup.count; i++) {
            fputs(i > 0 ? "\n" : "", stdout);
            printed = print_run(maze, lineup_of(options->lineup.members[i]), options, &error);
        }
    }
    enum status status = input_close(&input);
    return printed ? status : report(input_name(&input), &error);
}

const struct command print_command = {
    .name = "print",
    .operands = " [OPTIONS] [FILE]",
    .summary = "print the finished picture as plain text",
    .help = "Prints each algorithm's finished picture as plain text. A walker's shows the way\n"
            "it came into a cell (^ > v <), or the number of visits where there were several.\n"
            "The wave's is its table of labels, with * on the route.",
    .option_groups =
        OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING | OPTIONS_UNIT | OPTIONS_LABELS,
    .max_files = 1,
    .run = run,
};
