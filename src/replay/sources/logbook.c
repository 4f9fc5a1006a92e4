#include "replay/sources/logbook.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "maze/contest.h"
#include "replay/sources/walkers.h"
#include "replay/stride.h"

/* Walls along the east and the south need one more column and row. */
uint32_t logbook_cell_slot(const struct maze *maze, struct point at, enum sketch_layer layer)
{
    return SLOT_CELLS + (uint32_t)(at.y * (maze->width + 1) + at.x) * LAYER_COUNT + layer;
}

uint32_t logbook_wall_slot(const struct maze *maze, struct point at, enum direction side)
{
    return logbook_cell_slot(maze, side == EAST || side == SOUTH ? neighbour(at, side) : at,
                             side == NORTH || side == SOUTH ? LAYER_NORTH_WALL : LAYER_WEST_WALL);
}

size_t logbook_slot_count(const struct maze *maze)
{
    return logbook_cell_slot(maze, (struct point){maze->width, maze->height}, LAYER_COUNT);
}

const char *logbook_slot_text(const struct logbook *book, const uint32_t *holders, uint32_t slot)
{
    bool is_wiped = slot >= SLOT_CELLS &&
                    holders[slot] < holders[SLOT_WIPE + (slot - SLOT_CELLS) % LAYER_COUNT];
    return logbook_text(book, is_wiped ? 0 : holders[slot]);
}

void logbook_destroy(struct logbook *book)
{
    free(book->steps);
    free(book->acts);
    free(book->text);
    free(book->latest);
    circling_destroy(&book->circling);
    unsigned next_run = book->run_number + 1;
    memset(book, 0, sizeof *book);
    book->run_number = next_run;
}

/* mms has only room mazes, and starts every robot at the bottom left facing north. */
static enum direction first_facing(const struct maze *maze)
{
    bool is_as_in_mms = maze->kind == MAZE_ROOMS && same_point(maze->start, contest_start(maze));
    return is_as_in_mms ? NORTH : walker_outset(maze).facing;
}

bool logbook_begin(struct logbook *book, const struct maze *maze, const struct lineup *lineup)
{
    logbook_destroy(book);
    if (!maze)
        return true;
    book->maze = maze;
    book->has_rule = lineup_single_hand(lineup, &book->hand);
    book->latest = calloc(logbook_slot_count(maze), sizeof *book->latest);
    enum direction facing = first_facing(maze);
    struct robot_step start = {
        STEP_START, {.at = maze->start, .bearing = bearing_of(facing)}, .entered = facing};
    if (!book->latest || !circling_begin(&book->circling, maze) || !logbook_add_step(book, start))
        book->maze = nullptr;
    return book->maze != nullptr;
}

static bool is_full(const struct logbook *book)
{
    return book->step_count * sizeof *book->steps + book->act_count * sizeof *book->acts +
               book->text_size >
           LOGBOOK_MEMORY_CAP;
}

/* An alarm belongs to the step that is about to be added. Returns whether it is the first. */
static bool raise_alarm(struct logbook *book, enum alarm alarm)
{
    if (book->alarms[alarm])
        return false;
    book->alarms[alarm] = (uint32_t)book->step_count;
    return true;
}

bool logbook_add_act(struct logbook *book, struct act act, const char *line)
{
    size_t size = strlen(line) + 1;
    struct act *acts =
        array_reserve(book->acts, &book->act_capacity, book->act_count + 2, sizeof act);
    book->acts = acts ? acts : book->acts;
    char *text = array_reserve(book->text, &book->text_capacity, book->text_size + size, 1);
    book->text = text ? text : book->text;
    if (!acts || !text || is_full(book))
        return false;

    act.line = (uint32_t)book->text_size;
    memcpy(text + act.line, line, size);
    book->text_size += size;
    act.replaced = book->latest[act.slot];
    acts[++book->act_count] = act;
    book->latest[act.slot] = (uint32_t)book->act_count;
    if (act.slot == SLOT_COMPLAINT) {
        book->complaint_count++;
        raise_alarm(book, ALARM_COMPLAINT);
    }
    return true;
}

void logbook_check_wall(struct logbook *book, struct robot_wall wall)
{
    if (maze_is_open(book->maze, wall.at, wall.side) && raise_alarm(book, ALARM_FALSE_WALL))
        book->false_wall = wall;
}

/* The rule is for the way from the start to the first exit. */
static bool departs_from_rule(const struct logbook *book, enum direction way)
{
    const struct robot_step *from = logbook_latest(book);
    if (!book->has_rule || book->has_lapsed || book->arrival)
        return false;
    struct stride stride =
        stride_from(book->maze, book->hand, from->squares - 1, from->pose.at, from->entered);
    return stride_side(stride, stride.looks - 1) != way;
}

static void raise_alarms(struct logbook *book, struct robot_step step)
{
    uint32_t laps = circling_laps(&book->circling);
    if (step.kind == STEP_MOVE && departs_from_rule(book, step.entered))
        raise_alarm(book, ALARM_DEPARTURE);
    if (step.kind == STEP_CRASH)
        raise_alarm(book, ALARM_CRASH);
    if (step.kind == STEP_END && !book->arrival)
        raise_alarm(book, ALARM_EARLY_END);
    if (laps && raise_alarm(book, ALARM_CIRCLES)) {
        book->lap = book->circling.lap;
        book->laps = laps;
    }
}

/* The leg that a step is part of, given that of the step before. */
static struct leg leg_after(struct leg leg, struct robot_step step, const struct maze *maze)
{
    if (leg.state != LEG_UNFINISHED) {
        bool returns = leg.state == LEG_FINISHED && !leg.is_return;
        leg = (struct leg){.run = leg.run + !returns, .is_return = returns, .squares = 1};
    }
    /* As in mms, a run does not count the turns before its first move. */
    leg.turns += leg.is_return || leg.squares > 1 ? step.turns : 0;
    leg.squares += step.kind == STEP_MOVE;
    /* A reset before it has left the start costs it no run. */
    if (step.kind == STEP_RESET && (leg.is_return || leg.squares > 1))
        leg.state = LEG_RESET;
    else if (leg.is_return ? same_point(step.pose.at, maze->start)
                           : maze_is_exit(maze, step.pose.at))
        leg.state = LEG_FINISHED;
    return leg;
}

static void append_step(struct logbook *book, struct robot_step step)
{
    static const struct robot_step outset = {.squares = 1, .leg = {.run = 1, .squares = 1}};
    const struct robot_step *before = book->step_count ? logbook_latest(book) : &outset;
    step.squares = before->squares + (step.kind == STEP_MOVE);
    step.acts = (uint32_t)book->act_count;
    step.leg = leg_after(before->leg, step, book->maze);
    raise_alarms(book, step);
    book->steps[book->step_count++] = step;
    if (!book->arrival && maze_is_exit(book->maze, step.pose.at))
        book->arrival = (uint32_t)book->step_count;
    book->has_lapsed |= !book->arrival && (step.kind == STEP_CRASH || step.kind == STEP_RESET);
}

bool logbook_add_step(struct logbook *book, struct robot_step step)
{
    struct robot_step *steps =
        array_reserve(book->steps, &book->step_capacity, book->step_count + 2, sizeof *steps);
    book->steps = steps ? steps : book->steps;
    if (!steps || is_full(book) ||
        (step.kind == STEP_MOVE && !circling_add_move(&book->circling, step.pose.at, step.entered)))
        return false;
    append_step(book, step);
    return true;
}

void logbook_end(struct logbook *book, struct robot_step step)
{
    append_step(book, step);
}

uint32_t logbook_next_alarm(const struct logbook *book, uint32_t step)
{
    uint32_t next = 0;
    for (enum alarm alarm = 0; alarm < ALARM_COUNT; alarm++)
        if (book->alarms[alarm] > step && (!next || book->alarms[alarm] < next))
            next = book->alarms[alarm];
    return next;
}
