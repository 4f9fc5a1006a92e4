#include "format/doubt.h"

#include <inttypes.h>
#include <stdio.h>

#include "format/attempt.h"
#include "format/border.h"
#include "maze/edit.h"
#include "solve/solver.h"

/* Stops a file that is in doubt in every way from being read without end. */
enum { MOST_TRIALS = 64 };

/* Options that wait to be tried. */
struct tried_reading {
    struct resolution answer;
    bool is_favoured, must_ask, lacks_start, lacks_exit;
};

struct agenda {
    const struct reading *first;
    struct tried_reading trials[MOST_TRIALS];
    size_t trial_count;
    struct candidates *candidates;
};

/* In squares, or 0 if there is none. */
static uint32_t shortest_route(const struct maze *maze)
{
    struct solver *solver = solver_create(algorithms[ALGORITHM_WAVE]);
    struct result result = {};
    if (solver && solver_begin(solver, maze, (struct solve_options){}) && solvers_run(&solver, 1))
        result = solver_result(solver);
    solver_destroy(solver);
    return result.outcome == OUTCOME_SOLVED ? result.squares : 0;
}

/* An outer wall with nothing in it is more likely a road round a block. */
static bool is_empty_room(const struct maze *maze)
{
    bool has_rooms = maze->kind == MAZE_ROOMS;
    unsigned open = has_rooms ? side_bit(NORTH) | side_bit(WEST) : CELL_FLOOR;
    int rim = has_rooms ? 0 : 1;
    for (struct point at = {1, 1}; at.y < maze->height - rim; at.y++)
        for (at.x = 1; at.x < maze->width - rim; at.x++)
            if ((maze_cell(maze, at) & open) != open)
                return false;
    struct border border = border_of_maze(maze);
    return maze->width > 2 * rim + 1 && maze->height > 2 * rim + 1 && border_is_wall(&border);
}

static bool is_whole(const struct maze *maze, uint32_t route)
{
    return route > 1 && !is_empty_room(maze);
}

static bool lacks_an_end(const struct reading *reading)
{
    return reading->lacks_start || reading->lacks_exit;
}

bool doubt_is_absent(const struct reading *reading, const struct maze *maze)
{
    if (!maze)
        return reading->offers.count + reading->rivals.count == 0;
    return !lacks_an_end(reading) &&
           (reading->rivals.count == 0 || is_whole(maze, shortest_route(maze)));
}

static void plan(struct agenda *agenda, struct tried_reading trial, const struct resolution *more)
{
    trial.answer = resolution_joined(trial.answer, more);
    if (agenda->trial_count < MOST_TRIALS)
        agenda->trials[agenda->trial_count++] = trial;
}

/* Each new trial settles one option more than this one, so the trials end. */
static void plan_next(struct agenda *agenda, struct tried_reading trial,
                      const struct reading *reading, bool has_maze)
{
    trial.must_ask |= reading->must_ask;
    for (size_t i = 0; !has_maze && i < reading->offers.count; i++)
        plan(agenda, trial, &reading->offers.list[i]);
    if (!has_maze && reading->offers.count > 0)
        return;
    struct tried_reading usual = trial;
    usual.lacks_start |= reading->lacks_start;
    usual.lacks_exit |= reading->lacks_exit;
    if (has_maze)
        plan(agenda, usual, &reading->assumed);
    trial.is_favoured = false;
    for (size_t i = 0; i < reading->rivals.count; i++)
        plan(agenda, trial, &reading->rivals.list[i]);
}

static void describe(struct candidate *candidate, uint32_t route, const char *remark)
{
    const struct maze *maze = candidate->maze;
    char outcome[48] = "no route";
    if (route)
        snprintf(outcome, sizeof outcome, "the shortest route has %" PRIu32 " square%s", route,
                 route == 1 ? "" : "s");
    snprintf(candidate->description, sizeof candidate->description, "%d x %d%s, %s%s%s",
             maze->width, maze->height, maze->kind == MAZE_ROOMS ? " rooms" : "", outcome,
             *remark ? ", " : "", remark);
}

static void drop(struct candidates *candidates, size_t index)
{
    maze_destroy(candidates->list[index].maze);
    memmove(candidates->list + index, candidates->list + index + 1,
            (--candidates->count - index) * sizeof *candidates->list);
}

/* Takes over the maze. */
static void keep(struct candidates *candidates, const struct tried_reading *trial,
                 const struct reading *reading, struct maze *maze)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (maze_equal(candidates->list[i].maze, maze)) {
            maze_destroy(maze);
            return;
        }
    uint32_t route = shortest_route(maze);
    struct candidate candidate = {.maze = maze,
                                  .lacks_start = trial->lacks_start,
                                  .lacks_exit = trial->lacks_exit,
                                  .answer = trial->answer,
                                  .is_whole = is_whole(maze, route),
                                  .is_favoured = trial->is_favoured,
                                  .must_ask = trial->must_ask || !trial->is_favoured ||
                                              trial->lacks_start || trial->lacks_exit};
    describe(&candidate, route, reading->remark);
    size_t place = candidates->count;
    while (candidate.is_whole && place > 0 && !candidates->list[place - 1].is_whole)
        place--;
    if (place == MOST_CANDIDATES ||
        !read_options_spell(&reading->options, candidate.options, sizeof candidate.options)) {
        maze_destroy(maze);
        return;
    }
    if (candidates->count == MOST_CANDIDATES)
        drop(candidates, MOST_CANDIDATES - 1);
    memmove(candidates->list + place + 1, candidates->list + place,
            (candidates->count++ - place) * sizeof candidate);
    candidates->list[place] = candidate;
}

/* Returns false if the options lead nowhere. */
static bool try(struct agenda *agenda, struct tried_reading trial, struct error *error)
{
    struct reading *reading = attempt_again(agenda->first, &trial.answer, error);
    if (!reading)
        return false;
    struct maze *maze = attempt_next(reading, error);
    bool is_settled = doubt_is_absent(reading, maze);
    bool leads_on = maze || !is_settled;
    if (!is_settled) {
        plan_next(agenda, trial, reading, maze != nullptr);
        maze_destroy(maze);
    } else if (maze) {
        keep(agenda->candidates, &trial, reading, maze);
    }
    attempt_close(reading);
    return leads_on;
}

static bool has_ends(const struct candidate *candidate)
{
    return !candidate->lacks_start && !candidate->lacks_exit;
}

static bool may_stand(const struct candidate *candidate)
{
    return candidate->is_whole || candidate->is_favoured;
}

static bool is_complete(const struct candidate *candidate)
{
    return candidate->is_whole && has_ends(candidate);
}

static bool has_ends_apart(const struct candidate *candidate)
{
    return !maze_is_exit(candidate->maze, candidate->maze->start);
}

typedef bool candidate_test(const struct candidate *candidate);

/* If any passes the first test, those that fail the second go. Returns whether any went. */
static bool sift(struct candidates *candidates, candidate_test *is_better, candidate_test *stays)
{
    size_t count = candidates->count;
    bool has_better = false;
    for (size_t i = 0; i < count; i++)
        has_better |= is_better(&candidates->list[i]);
    for (size_t i = count; has_better && i-- > 0;)
        if (!stays(&candidates->list[i]))
            drop(candidates, i);
    return candidates->count < count;
}

static void drop_unsupported(struct candidates *candidates)
{
    sift(candidates, has_ends_apart, has_ends_apart);
    sift(candidates, may_stand, may_stand);
    if (sift(candidates, is_complete, has_ends))
        candidates->list[0].must_ask = true;
}

static void tell_of_lack(bool lacks_start, bool lacks_exit, struct error *error)
{
    *error = (struct error){};
    if (lacks_start && lacks_exit)
        error_set(error,
                  "the maze has no ends; mark them with S and E, or give --start and --exit");
    else if (lacks_start || lacks_exit)
        error_set(error, "the maze has no %s; mark it with %s, or give --%s X,Y",
                  lacks_start ? "start" : "exit", lacks_start ? "S" : "E",
                  lacks_start ? "start" : "exit");
}

void doubt_list_candidates(const struct reading *first, bool has_maze,
                           struct candidates *candidates, struct error *error)
{
    struct agenda agenda = {.first = first, .candidates = candidates};
    struct error fault = {}; /* the first in the file itself that stopped a favoured trial */
    plan_next(&agenda, (struct tried_reading){.is_favoured = true}, first, has_maze);
    for (size_t i = 0; i < agenda.trial_count; i++) {
        struct error cause = {};
        if (!try(&agenda, agenda.trials[i], &cause) && agenda.trials[i].is_favoured && !fault.line)
            fault = cause;
    }
    drop_unsupported(candidates);
    const struct candidate *best = candidates->list;
    if (candidates->count == 0 && (fault.line || (has_maze && !lacks_an_end(first))))
        *error = fault;
    else if (candidates->count > 0 && !has_ends(best) && (has_maze || !error->line))
        tell_of_lack(best->lacks_start, best->lacks_exit, error);
    else if (has_maze)
        tell_of_lack(first->lacks_start, first->lacks_exit, error);
}

void candidates_finish(struct candidates *candidates)
{
    while (candidates->count > 0)
        drop(candidates, candidates->count - 1);
}
