#include "cli/commands/robot_trials.h"

#include <stdio.h>

#include "cli/commands/robot_report.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/progress.h"

struct trials {
    struct robot *robot;
    const struct options *options;
    bool are_several;
    bool is_hopeless; /* no further maze can be tried */
    enum status status;
    size_t count, arrivals, passes;
    double scores; /* their sum */
};

static void note_status(struct trials *trials, enum status status)
{
    trials->status = status > trials->status ? status : trials->status;
}

/* The report would tell of it only after the timeout. */
static void tell_of_stall(const struct logbook *book)
{
    struct words words = {};
    words_add(&words, "the robot is silent after %s",
              logbook_line(book, book->latest[SLOT_COMPLAINT]));
    progress_end();
    report_note(nullptr, words.text);
}

static void await_step(struct robot *robot, uint32_t step)
{
    bool has_told = false;
    for (robot_serve(robot, step); robot_is_awaited(robot, step);) {
        progress_show("the robot is at step", step - 1, 0);
        if (robot_serve(robot, step))
            continue;
        if (!robot_is_awaited(robot, step))
            return;
        if (!has_told && robot_is_stalled(robot)) {
            tell_of_stall(&robot->book);
            has_told = true;
        }
        child_wait(&robot->child, false, STOPWATCH_TICK);
    }
}

/* Goes a step at a time, so that the robot does nothing after its outcome is known. Returns the
 * step that settles it. */
static uint32_t run_to_outcome(struct robot *robot, bool is_contest)
{
    uint32_t squares_at_reset = 0;
    for (uint32_t step = 0;; step++) {
        await_step(robot, step);
        if (scorecard_is_settled(&robot->book, step, is_contest))
            return step;
        /* As its handler would, unless the last reset led to nothing. */
        struct robot_step latest = robot->book.steps[step];
        if (is_contest && latest.kind == STEP_WAIT && latest.squares > squares_at_reset) {
            robot_press_reset(robot);
            squares_at_reset = latest.squares;
        }
    }
}

static bool put_report(const struct trials *trials, const struct scorecard *card,
                       struct maze_name name)
{
    enum unit unit = trials->options->solve.unit;
    if (trials->options->json)
        return robot_report_json(card, name, unit);
    if (trials->are_several)
        robot_report_line(card, name, unit);
    else
        robot_report(card, unit);
    return true;
}

/* Returns false once it has reported why no maze can be tried. */
static bool try_maze(struct trials *trials, const struct maze *maze, struct maze_name name)
{
    struct robot *robot = trials->robot;
    bool is_contest = trials->options->contest;
    if (!logbook_begin(&robot->book, maze, &trials->options->lineup)) {
        note_status(trials, report_no_memory());
        return false;
    }
    uint32_t step = run_to_outcome(robot, is_contest);
    child_stop(&robot->child);
    progress_end();
    if (robot_cannot_start(robot)) {
        note_status(trials, report(nullptr, &robot->book.reason));
        return false;
    }
    struct scorecard card;
    if (!scorecard_measure(&card, &robot->body, step, is_contest) ||
        !put_report(trials, &card, name)) {
        note_status(trials, report_no_memory());
        return false;
    }
    fflush(stdout);
    trials->count++;
    trials->arrivals += card.has_arrived;
    trials->passes += scorecard_passes(&card);
    trials->scores += statistics_score(&card.statistics);
    note_status(trials, scorecard_passes(&card) ? STATUS_OK : STATUS_FAILED);
    return true;
}

/* It reads a maze ahead, since the form of the report depends on whether there is another. */
static void try_file(struct trials *trials, const char *file)
{
    struct input input;
    input_open(&input, file, trials->options);
    struct maze *maze = input_next_wanted(&input);
    while (maze && !trials->is_hopeless) {
        long number = input.number;
        struct maze *next = input_next_wanted(&input);
        trials->are_several |= next != nullptr;
        trials->is_hopeless =
            !try_maze(trials, maze, (struct maze_name){file, number, number == 1 && !next});
        maze_destroy(maze);
        maze = next;
    }
    maze_destroy(maze);
    note_status(trials, input_close(&input));
}

static void put_summary(const struct trials *trials)
{
    printf("\nReached the exit in %zu of %zu maze%s", trials->arrivals, trials->count,
           plural(trials->count));
    if (trials->passes < trials->arrivals)
        printf(", but later crashed in %zu", trials->arrivals - trials->passes);
    if (trials->options->contest)
        printf(". Mean score: %.1f", trials->scores / (double)trials->count);
    puts(".");
}

enum status robot_trials_run(struct robot *robot, const struct options *options)
{
    struct error error;
    if (options->json && !json_is_available(&error))
        return report(nullptr, &error);
    struct trials trials = {robot, options, .are_several = options->file_count > 1};
    try_file(&trials, options_first_file(options));
    for (size_t i = 1; i < options->file_count && !trials.is_hopeless; i++)
        try_file(&trials, options->files[i]);
    if (trials.are_several && trials.count > 0 && !options->json)
        put_summary(&trials);
    return trials.status;
}
