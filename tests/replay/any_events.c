/* A source may tell anything in any order. Random scripts are played forwards and backwards, and
 * held against a plain model of what each cell should show. */
#include <stdlib.h>

#include "base/number.h"
#include "replay/frontier.h"
#include "replay/moment.h"
#include "replay/timeline.h"
#include "solve/strategy.h"
#include "support/mazes.h"
#include "support/test.h"

enum { SIDE = 20, MOST_EVENTS = 400, ROUNDS = 1500, SEEKS = 12 };

struct script {
    struct strategy strategy; /* first, as a search's algorithm points to its strategy */
    struct event events[MOST_EVENTS + 1];
    size_t count; /* not counting the end */
    size_t ready; /* after so many, the source answers "not yet" */
    enum outcome outcome;
    struct event_source source;
};

struct script_reader {
    const struct script *script;
    size_t told;
};

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *,
                  struct solve_options)
{
    *(struct script_reader *)state = (struct script_reader){algorithm->data, 0};
    return true;
}

static bool next(void *state, struct event *event)
{
    struct script_reader *reader = state;
    *event = reader->script->events[reader->told++];
    return true;
}

static bool work_ahead(void *state)
{
    const struct script_reader *reader = state;
    return reader->told == reader->script->ready;
}

static struct result result(const void *state)
{
    return (struct result){((const struct script_reader *)state)->script->outcome, 0};
}

static uint32_t examined(const void *state)
{
    return (uint32_t)((const struct script_reader *)state)->told;
}

static struct algorithm algorithm_of(const struct script *script)
{
    static const struct method method = {.family = FAMILY_SEARCH,
                                         .state_size = sizeof(struct script_reader),
                                         .begin = begin,
                                         .next = next,
                                         .result = result,
                                         .examined = examined,
                                         .work_ahead = work_ahead};
    return (struct algorithm){
        .name = "script", .method = &method, .data = script, .source = &script->source};
}

/* Most are among a few cells, so that events meet. Some are outside the maze. */
static struct point random_cell(struct random *random, int spread)
{
    if (random_below(random, 30) == 0)
        return (struct point){(int)random_next(random), (int)random_next(random)};
    return (struct point){random_between(random, -1, spread), random_between(random, 0, spread)};
}

/* Each script has its own choice of kinds. Its steps may stand still, skip or go back. */
static void write_script(struct script *script, struct random *random)
{
    *script = (struct script){
        .strategy.frontier = (enum frontier_kind)random_below(random, 3),
        .count = (size_t)random_below(random, random_below(random, 4) ? MOST_EVENTS : 4),
        .ready = SIZE_MAX,
        .outcome = (enum outcome)random_between(random, OUTCOME_SOLVED, OUTCOME_NO_ROUTE),
        .source.walks = random_below(random, 2)};
    int kinds = random_between(random, 1, (1 << EVENT_END) - 1);
    int spread = random_below(random, 2) ? 2 : SIDE;
    uint32_t step = (uint32_t)random_below(random, 2);
    for (size_t i = 0; i <= script->count; i++) {
        struct event *event = &script->events[i];
        do
            event->kind = (enum event_kind)random_below(random, EVENT_END);
        while (!(kinds >> event->kind & 1));
        event->step = step = (uint32_t)max_int(0, (int)step + random_between(random, -1, 2));
        event->at = random_cell(random, spread);
        event->from = random_cell(random, SIDE);
        event->facing = (enum direction)random_below(random, DIRECTION_COUNT);
        event->reason = random_below(random, 100) == 0;
        event->from_exit = random_below(random, 2);
        event->cost = random_next(random);
        event->estimate = random_next(random) >> 21;
    }
    script->events[script->count].kind = EVENT_END;
}

struct model_cell {
    int moves[DIRECTION_COUNT];
    bool start, labelled, waiting, done, route;
    const struct event *queued;
};

static void model_event(struct model_cell *cell, const struct event *event, bool *has_start)
{
    bool is_untouched = !cell->labelled && !cell->done;
    switch (event->kind) {
    case EVENT_START:
        cell->start |= !*has_start;
        *has_start = true;
        break;
    case EVENT_MOVE:
        cell->moves[event->facing]++;
        break;
    case EVENT_LABEL:
        cell->labelled |= is_untouched;
        break;
    case EVENT_ROUTE:
        cell->route = true;
        break;
    case EVENT_QUEUE:
        if (is_untouched || cell->waiting || (cell->labelled && cell->done)) {
            cell->queued = event;
            cell->labelled = cell->waiting = true;
            cell->done = false;
        }
        break;
    case EVENT_TAKE:
        if (is_untouched || cell->waiting) {
            cell->labelled = cell->done = true;
            cell->waiting = false;
        }
        break;
    default:
        if (event->kind != EVENT_STAND && !cell->labelled)
            cell->done = event->kind != EVENT_BUILD;
    }
}

static void check_cell(const struct run *run, struct point at, const struct model_cell *cell)
{
    unsigned marks = (cell->start ? MARK_START : 0) | (cell->labelled ? MARK_LABEL : 0) |
                     (cell->done ? MARK_DONE : 0) | (cell->route ? MARK_ROUTE : 0);
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        marks += MARK_MOVE(facing) * (unsigned)min_int(cell->moves[facing], MOST_MOVES);
    assert_int_equal(run_marks(run, at), marks);
    assert_true(run_label(run, at) <= run_last_step(run));
    assert_true(!marks || run_first_visit(run, at) < run_events_passed(run));
    assert_false(island_holds(run_island(run), at));

    /* A stack keeps only a cell's last queuing, and within a step they are not told apart. */
    struct queued_cell queued = frontier_cell(run, at);
    const struct event *event = cell->queued;
    if (!event || run->detail > 0 || search_strategy(run_algorithm(run)).frontier == FRONTIER_STACK)
        return;
    assert_int_equal(queued.cost, event->cost);
    assert_int_equal(queued.estimate, event->estimate);
    assert_true(same_point(frontier_parent(run, at),
                           maze_contains(run_maze(run), event->from) ? event->from : at));
}

static void check_cells(const struct run *run, const struct script *script)
{
    const struct maze *maze = run_maze(run);
    struct model_cell cells[SIDE][SIDE] = {};
    bool has_start = false;
    for (size_t i = 0; i < run_events_passed(run) && i < script->count; i++) {
        const struct event *event = &script->events[i];
        if (maze_contains(maze, event->at) && (event->kind != EVENT_MOVE || run->source->walks))
            model_event(&cells[event->at.y][event->at.x], event, &has_start);
    }
    size_t waiting = 0;
    unsigned marks = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            check_cell(run, at, &cells[at.y][at.x]);
            waiting += cells[at.y][at.x].waiting;
            marks |= run_marks(run, at);
        }
    struct summary summary =
        run_summary(run, (struct point){0, 0}, (struct point){maze->width - 1, maze->height - 1});
    assert_int_equal(summary.covered, marks != 0);
    assert_int_equal(summary.route, (marks & MARK_ROUTE) != 0);
    assert_int_equal(summary.waiting, waiting > 0);

    struct frontier_list frontier = frontier_of(run);
    assert_int_equal(frontier.size, waiting);
    for (size_t i = 0; i < frontier.listed; i++)
        assert_true(marks_are_waiting(run_marks(run, frontier.cells[i])));
}

static void check_event(const struct run *run, struct event event, const struct event *told)
{
    assert_int_equal(event.kind, told->kind);
    assert_int_equal(event.reason, told->reason);
    assert_true(maze_contains(run_maze(run), event.at));
    assert_true(same_point(event.at, told->at) || !maze_contains(run_maze(run), told->at));
}

static void check_events(const struct run *run, const struct script *script)
{
    size_t passed = run_events_passed(run);
    size_t count = run_event_count(run);
    assert_in_range(count, 1, passed);
    for (size_t i = 0; i < count; i++)
        check_event(run, run_event(run, i), &script->events[passed - count + i]);
    struct lookahead ahead = run_look_ahead(run);
    for (size_t i = passed; i < script->count; i++)
        check_event(run, lookahead_next(&ahead), &script->events[i]);
    assert_int_equal(lookahead_next(&ahead).kind, EVENT_END);

    assert_true(run_search_step(run) <= run_last_step(run));
    assert_true(run_score(run).largest_frontier <= script->count);
    moment_of_arrival(run, run_step(run));
    moment_of_choice(run, run_step(run));
}

static void arrive(struct timeline *timeline)
{
    while (timeline_is_travelling(timeline))
        timeline_work(timeline);
}

static void any_events_play_both_ways(void **)
{
    struct random random = {1};
    static struct script script;
    for (int round = 0; round < ROUNDS; round++) {
        struct maze *maze = random_maze(&random, SIDE);
        write_script(&script, &random);
        struct algorithm algorithm = algorithm_of(&script);
        struct timeline *timeline =
            timeline_create(maze, &(struct lineup){{{.algorithm = &algorithm}}, 1},
                            (struct solve_options){}, TIMELINE_MEMORY_CAP);
        assert_non_null(timeline);
        for (int seek = 0; seek < SEEKS; seek++) {
            int steps = (int)timeline_last_step(timeline) + 1;
            timeline_arrive(timeline,
                            seek == 0 ? TIMELINE_END : (uint32_t)random_below(&random, steps));
            assert_true(seek > 0 || run_outcome(timeline->runs) == script.outcome);
            for (int details = random_below(&random, 3); details > 0; details--) {
                (seek % 2 ? timeline_next_detail : timeline_previous_detail)(timeline);
                arrive(timeline);
            }
            check_cells(timeline->runs, &script);
            check_events(timeline->runs, &script);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

/* Its script has one event a step. */
static uint32_t steps_ready(const struct algorithm *algorithm)
{
    return (uint32_t)((const struct script *)algorithm->data)->ready;
}

static void a_source_that_answers_not_yet_holds_the_cursor_until_it_goes_on(void **)
{
    static const struct event_source source = {.steps_ready = steps_ready};
    struct random random = {2};
    static struct script script;
    for (int round = 0; round < ROUNDS / 10; round++) {
        struct maze *maze = random_maze(&random, SIDE);
        write_script(&script, &random);
        for (uint32_t i = 0; i <= script.count; i++)
            script.events[i].step = i;
        script.ready = 1;
        struct algorithm algorithm = algorithm_of(&script);
        atomic_size_t allowance = TIMELINE_MEMORY_CAP;
        struct run run;
        assert_true(
            run_begin(&run, &source, &algorithm, maze, (struct solve_options){}, &allowance));
        for (; !run_outcome(&run); script.ready += (size_t)random_between(&random, 1, 60)) {
            while (!run_is_waiting(&run) && !run_outcome(&run))
                run_approach(&run, TIMELINE_END, 0, (size_t)random_between(&random, 1, 50));
            assert_int_equal(run_step(&run), min_int((int)script.ready - 1, (int)script.count));
            check_cells(&run, &script);
        }
        run_destroy(&run);
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_events_play_both_ways),
        cmocka_unit_test(a_source_that_answers_not_yet_holds_the_cursor_until_it_goes_on),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
