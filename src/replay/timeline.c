#include "replay/timeline.h"

#include <stdlib.h>

#include "replay/moment.h"
#include "replay/sources/table.h"

/* Events in a piece of work: about a tenth of a millisecond of recording. */
enum { QUOTA = 1 << 13 };

/* Stands for the last detail after the goal, until the runs are there and it can be counted. */
#define LAST_DETAIL UINT32_MAX

struct timeline *timeline_create(const struct maze *maze, const struct lineup *lineup,
                                 struct solve_options options, size_t memory_cap)
{
    struct timeline *timeline = malloc(sizeof *timeline);
    if (!timeline)
        return nullptr;
    size_t allowance = memory_cap > maze_bytes(maze) ? memory_cap - maze_bytes(maze) : 0;
    *timeline = (struct timeline){
        .maze = maze, .memory_cap = memory_cap, .allowance = allowance, .optimum.maze = maze};
    for (size_t i = 0; i < lineup->count; i++) {
        timeline->count++;
        const struct algorithm *algorithm = lineup->members[i].algorithm;
        struct solve_options own = entrant_options(&lineup->members[i], options);
        optimum_allow(&timeline->optimum, algorithm, &own);
        if (!run_begin(&timeline->runs[i], event_source_of(algorithm), algorithm, maze, own,
                       &timeline->allowance)) {
            timeline_destroy(timeline);
            return nullptr;
        }
    }
    return timeline;
}

void timeline_destroy(struct timeline *timeline)
{
    for (size_t i = 0; timeline && i < timeline->count; i++)
        run_destroy(&timeline->runs[i]);
    if (timeline)
        optimum_destroy(&timeline->optimum);
    free(timeline);
}

enum recording_state timeline_state(const struct timeline *timeline)
{
    enum recording_state state = RECORDING_WHOLE;
    for (size_t i = 0; i < timeline->count; i++) {
        enum recording_state own = run_state(&timeline->runs[i]);
        if (own == RECORDING_OPEN)
            return own;
        if (own != RECORDING_WHOLE)
            state = own;
    }
    return state;
}

bool timeline_check(const struct timeline *timeline, struct error *error)
{
    enum recording_state state = timeline_state(timeline);
    if (state == RECORDING_FULL)
        return error_set(error,
                         "the run is too long to record within the cap of %zu GB; mazewave solve "
                         "can finish it",
                         TIMELINE_MEMORY_CAP / 1000000000);
    return state != RECORDING_NO_MEMORY || error_no_memory(error);
}

uint32_t timeline_last_step(const struct timeline *timeline)
{
    uint32_t longest = 0;
    uint32_t cut_short = TIMELINE_END;
    for (size_t i = 0; i < timeline->count; i++) {
        uint32_t last = run_last_step(&timeline->runs[i]);
        if (last > longest)
            longest = last;
        if (run_state(&timeline->runs[i]) > RECORDING_WHOLE && last < cut_short)
            cut_short = last;
    }
    return cut_short < longest ? cut_short : longest;
}

bool timeline_is_at_end(const struct timeline *timeline)
{
    return timeline_state(timeline) != RECORDING_OPEN &&
           timeline->step == timeline_last_step(timeline);
}

static void keep_goal_in_reach(struct timeline *timeline)
{
    uint32_t last = timeline_last_step(timeline);
    if (timeline->goal > last && timeline_state(timeline) != RECORDING_OPEN)
        timeline->goal = last;
}

void timeline_seek(struct timeline *timeline, uint32_t step)
{
    timeline->goal = step;
    timeline->detail = 0;
    keep_goal_in_reach(timeline);
}

void timeline_set_focus(struct timeline *timeline, size_t focus)
{
    timeline->focus = focus;
    timeline->detail = 0;
}

static uint32_t details_ahead(const struct timeline *timeline)
{
    return run_details_ahead(&timeline->runs[timeline->focus]);
}

void timeline_next_detail(struct timeline *timeline)
{
    if (timeline_is_travelling(timeline))
        timeline_seek(timeline, timeline->step);
    else if (timeline->detail + 1 < details_ahead(timeline) && !timeline_is_at_end(timeline))
        timeline->detail++;
    else
        timeline_seek(timeline, timeline->step + 1);
}

void timeline_previous_detail(struct timeline *timeline)
{
    if (timeline_is_travelling(timeline)) {
        timeline_seek(timeline, timeline->step);
    } else if (timeline->detail > 0) {
        timeline->detail--;
    } else if (timeline->step > 0) {
        timeline->goal = timeline->step - 1;
        timeline->detail = LAST_DETAIL;
    }
}

static uint32_t detail_for(const struct timeline *timeline, size_t index)
{
    return index == timeline->focus && timeline->detail != LAST_DETAIL ? timeline->detail : 0;
}

/* The index of the run with the furthest to go, or `count` if all are there. */
static size_t hindmost(const struct timeline *timeline, uint32_t step)
{
    size_t found = timeline->count;
    uint32_t furthest = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        uint32_t own = run_step(&timeline->runs[i]);
        uint32_t way = own < step ? step - own : own - step;
        if (!run_has_reached(&timeline->runs[i], step, detail_for(timeline, i)) &&
            way >= furthest) {
            found = i;
            furthest = way;
        }
    }
    return found;
}

bool timeline_is_travelling(const struct timeline *timeline)
{
    return timeline->step != timeline->goal || timeline->detail == LAST_DETAIL ||
           hindmost(timeline, timeline->goal) < timeline->count;
}

static bool is_moment(const struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++)
        if (moment_of_arrival(&timeline->runs[i], timeline->step))
            return true;
    return moment_of_choice(&timeline->runs[timeline->focus], timeline->step);
}

static bool is_looking_out(const struct timeline *timeline)
{
    return timeline->stops_at_moment && timeline->goal != timeline->step;
}

uint32_t timeline_next_stop(const struct timeline *timeline)
{
    if (!is_looking_out(timeline))
        return timeline->goal;
    return timeline->goal > timeline->step ? timeline->step + 1 : timeline->step - 1;
}

bool timeline_is_waiting(const struct timeline *timeline)
{
    uint32_t stop = timeline_next_stop(timeline);
    size_t index = hindmost(timeline, stop);
    return index < timeline->count && run_is_waiting(&timeline->runs[index]) &&
           run_step(&timeline->runs[index]) < stop;
}

bool timeline_can_record(const struct timeline *timeline)
{
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++)
        if (run_can_record(run))
            return true;
    return false;
}

uint32_t timeline_next_alarm(const struct timeline *timeline, uint32_t step)
{
    uint32_t first = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        uint32_t alarm = run_next_alarm(&timeline->runs[i], step);
        if (alarm && (!first || alarm < first))
            first = alarm;
    }
    return first;
}

/* Spare cores take the other runs ahead of the hindmost. That ends once half of the memory is used,
 * since at the cap only the steps that all the runs have can be shown. */
static bool travel_in_convoy(struct timeline *timeline, struct run *hindmost_run, uint32_t step)
{
    return timeline->allowance > timeline->memory_cap / 2 &&
           convoy_approach(&timeline->convoy, timeline->runs, timeline->count, hindmost_run, step,
                           QUOTA);
}

void timeline_work(struct timeline *timeline)
{
    uint32_t stop = timeline_next_stop(timeline);
    bool looks_out = is_looking_out(timeline);

    size_t index = hindmost(timeline, stop);
    if (index < timeline->count) {
        struct run *run = &timeline->runs[index];
        if (!looks_out && (run_step(run) > timeline->step) == (stop > timeline->step))
            timeline->step = run_step(run);
        bool may_end = timeline_state(timeline) == RECORDING_OPEN;
        if (!travel_in_convoy(timeline, run, stop))
            run_approach(run, stop, detail_for(timeline, index), QUOTA);
        if (may_end)
            keep_goal_in_reach(timeline);
        return;
    }
    timeline->step = stop;
    if (timeline->detail == LAST_DETAIL)
        timeline->detail = details_ahead(timeline) - 1;
    if (looks_out && is_moment(timeline)) {
        timeline->stops_at_moment = false;
        timeline->goal = stop;
    }
}

void timeline_arrive(struct timeline *timeline, uint32_t step)
{
    for (timeline_seek(timeline, step); timeline_is_travelling(timeline);)
        timeline_work(timeline);
}

void timeline_seek_optimum(struct timeline *timeline)
{
    optimum_work(&timeline->optimum, QUOTA);
}

void timeline_record_ahead(struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++)
        run_record(&timeline->runs[i], QUOTA);
    keep_goal_in_reach(timeline);
}
