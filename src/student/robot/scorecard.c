#include "student/robot/scorecard.h"

#include <stdlib.h>

#include "solve/solver.h"

bool scorecard_is_settled(const struct logbook *book, uint32_t step, bool is_contest)
{
    enum step_kind kind = book->steps[step].kind;
    struct leg leg = book->steps[step].leg;
    if (kind == STEP_CRASH || kind == STEP_END)
        return true;
    return is_contest ? leg.run == CONTEST_RUNS && leg.state != LEG_UNFINISHED
                      : logbook_arrives_at(book, step);
}

static bool count_different(struct scorecard *card)
{
    const struct maze *maze = card->book->maze;
    bool *is_seen = calloc((size_t)maze->height, (size_t)maze->stride);
    if (!is_seen)
        return false;
    for (uint32_t step = 0; step <= card->last; step++) {
        bool *seen = &is_seen[maze_index(maze, card->book->steps[step].pose.at)];
        card->different += !*seen;
        *seen = true;
    }
    free(is_seen);
    return true;
}

static void list_legs(struct scorecard *card)
{
    for (uint32_t step = 0; step <= card->last; step++) {
        struct leg leg = card->book->steps[step].leg;
        card->resets += card->book->steps[step].kind == STEP_RESET;
        if (leg.state != LEG_UNFINISHED || (step == card->last && leg.squares > 1))
            card->legs[card->leg_count++] = leg;
    }
}

static bool find_shortest(struct scorecard *card)
{
    struct solver *solver = solver_create(algorithms[ALGORITHM_WAVE]);
    bool is_done = solver && solver_begin(solver, card->book->maze, (struct solve_options){}) &&
                   solvers_run(&solver, 1);
    if (is_done)
        card->shortest = solver_result(solver).squares;
    solver_destroy(solver);
    return is_done;
}

bool scorecard_measure(struct scorecard *card, const struct body *body, uint32_t last,
                       bool is_contest)
{
    const struct logbook *book = body->book;
    *card = (struct scorecard){.book = book,
                               .last = last,
                               .has_arrived = book->arrival && book->arrival <= last + 1,
                               .is_contest = is_contest};
    if (is_contest) {
        card->statistics = body->statistics;
        list_legs(card);
    }
    return count_different(card) && (!is_contest || find_shortest(card));
}

bool scorecard_passes(const struct scorecard *card)
{
    enum step_kind kind = card->book->steps[card->last].kind;
    return card->has_arrived && kind != STEP_CRASH &&
           !(kind == STEP_END && card->book->ending == ENDING_PROGRAM_FAILED);
}

uint32_t scorecard_alarm(const struct scorecard *card, enum alarm alarm)
{
    uint32_t step = card->book->alarms[alarm];
    return step <= card->last ? step : 0;
}
