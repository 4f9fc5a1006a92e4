#include <stdio.h>
#include <string.h>

#include "base/digits.h"
#include "cli/command.h"
#include "cli/input.h"
#include "solve/solver.h"
#include "solve/strategy.h"

/* Lines gather here, and go out in large pieces. */
struct page {
    char text[1 << 15];
    char *end;
};

enum { LONGEST_EVENT = 256 };

static inline void put(struct page *page, const char *text)
{
    size_t length = strlen(text);
    page->end = (char *)memcpy(page->end, text, length) + length;
}

static inline void put_number(struct page *page, const char *lead, int64_t number)
{
    put(page, lead);
    if (number < 0)
        put(page, "-");
    page->end = digits_put(page->end, (uint64_t)(number < 0 ? -number : number));
}

static inline void put_word(struct page *page, const char *lead, const char *word)
{
    put(page, lead);
    put(page, "\"");
    put(page, word);
    put(page, "\"");
}

static inline void put_place(struct page *page, const char *name, const struct event *event)
{
    put_word(page, "", name);
    put_number(page, ",\"x\":", event->at.x);
    put_number(page, ",\"y\":", event->at.y);
}

/* Whole where it is whole, and otherwise to four decimals. */
static void put_cost(struct page *page, const char *lead, uint64_t cost)
{
    if (cost % COST_UNIT)
        page->end += snprintf(page->end, LONGEST_EVENT / 4, "%s%.4f", lead,
                              (double)cost / (double)COST_UNIT);
    else
        put_number(page, lead, (int64_t)(cost / COST_UNIT));
}

static void put_half(struct page *page, const struct algorithm *algorithm,
                     const struct event *event)
{
    if (search_strategy(algorithm).from_both_ends)
        put_word(page, ",\"half\":", event->from_exit ? "exit" : "start");
}

static void put_queue(struct page *page, const struct algorithm *algorithm,
                      const struct event *event)
{
    put_place(page, "queue", event);
    put_number(page, ",\"from\":{\"x\":", event->from.x);
    put_number(page, ",\"y\":", event->from.y);
    put_cost(page, "},\"cost\":", event->cost);
    if (search_strategy(algorithm).estimates || event->estimate > 0)
        put_cost(page, ",\"estimate\":", event->estimate);
    put_half(page, algorithm, event);
}

static void put_stance(struct page *page, const struct algorithm *algorithm,
                       const struct event *event)
{
    put_place(page, event->kind == EVENT_START ? "start" : "move", event);
    if (algorithm->method->family != FAMILY_FILLER)
        put_word(page, ",\"facing\":", direction_name(event->facing));
    if (algorithm->counts_turns)
        put_number(page, ",\"turns\":", event->turns);
}

static void put_end(struct page *page, struct result result)
{
    put_word(page, "\"end\",\"outcome\":", outcome_name(result.outcome));
    if (result.outcome == OUTCOME_SOLVED)
        put_number(page, ",\"squares\":", result.squares);
    else
        put(page, ",\"squares\":null");
}

static void put_event(struct page *page, const struct algorithm *algorithm,
                      const struct solver *solver, const struct event *event)
{
    put_number(page, "{\"step\":", event->step);
    put(page, ",\"event\":");
    switch (event->kind) {
    case EVENT_START:
    case EVENT_MOVE:
        put_stance(page, algorithm, event);
        break;
    case EVENT_LABEL:
        put_place(page, "label", event);
        put_number(page, ",\"distance\":", event->step);
        break;
    case EVENT_ROUTE:
        put_place(page, "route", event);
        break;
    case EVENT_QUEUE:
        put_queue(page, algorithm, event);
        break;
    case EVENT_TAKE:
        put_place(page, "take", event);
        put_half(page, algorithm, event);
        break;
    case EVENT_FILL:
        put_place(page, "fill", event);
        break;
    case EVENT_STAND: /* no solver has these three */
    case EVENT_DIG:
    case EVENT_BUILD:
        break;
    case EVENT_END:
        put_end(page, solver_result(solver));
        break;
    }
    put(page, "}\n");
}

static bool trace_maze(struct solver *solver, const struct maze *maze,
                       const struct options *options)
{
    if (!solver_begin(solver, maze, entrant_options(options->lineup.members, options->solve)))
        return false;
    struct page page;
    page.end = page.text;
    for (struct event event; solver_next(solver, &event);) {
        put_event(&page, options->lineup.members[0].algorithm, solver, &event);
        size_t size = (size_t)(page.end - page.text);
        if (event.kind != EVENT_END && size + LONGEST_EVENT < sizeof page.text)
            continue;
        if (fwrite(page.text, 1, size, stdout) < size || event.kind == EVENT_END)
            return true;
        page.end = page.text;
    }
    return false;
}

static enum status run(const struct options *options)
{
    if (options->lineup.count != 1) {
        struct error error;
        error_set(&error, "trace follows one algorithm; choose it, as in -a left or -a wave");
        return report(nullptr, &error);
    }
    struct solver *solver = solver_create(options->lineup.members[0].algorithm);
    bool traced = solver != nullptr;
    struct input input;
    input_open(&input, options_first_file(options), options);
    for (struct maze *maze; traced && (maze = input_next_wanted(&input)); maze_destroy(maze))
        traced = trace_maze(solver, maze, options);
    solver_destroy(solver);
    enum status status = input_close(&input);
    return traced ? status : report_no_memory();
}

const struct command trace_command = {
    .name = "trace",
    .operands = " -a NAME [OPTIONS] [FILE]",
    .summary = "print one algorithm's events as JSON Lines",
    .help = "Prints the events of one algorithm as JSON Lines. Each has a step and one of the\n"
            "events start, move, label, queue, take, fill, route and end. The events of a\n"
            "maze close with end, and those of the next maze begin again at step 0.",
    .option_groups = OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING,
    .max_files = 1,
    .run = run,
};
