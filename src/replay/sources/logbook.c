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

void logbook_destroy(struct logbook *book)
{
    free(book->steps);
    free(book->acts);
    free(book->text);
    free(book->latest);
    unsigned next_run = book->run_number + 1;
    memset(book, 0, sizeof *book);
    book->run_number = next_run;
}

bool logbook_begin(struct logbook *book, const struct maze *maze, const struct lineup *lineup)
{
    logbook_destroy(book);
    if (!maze)
        return true;
    book->maze = maze;
    book->has_rule = lineup_single_hand(lineup, &book->hand);
    book->latest = calloc(logbook_slot_count(maze), sizeof *book->latest);
    enum direction facing = maze_is_contest(maze) ? NORTH : walker_outset(maze).facing;
    if (!book->latest || !logbook_add_step(book, STEP_START, maze->start, facing))
        book->maze = NULL;
    return book->maze != NULL;
}

static bool is_full(const struct logbook *book)
{
    return book->step_count * sizeof *book->steps + book->act_count * sizeof *book->acts +
               book->text_size >
           LOGBOOK_MEMORY_CAP;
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
    if (act.slot == SLOT_COMPLAINT && book->complaint_count++ == 0)
        book->alarms[ALARM_COMPLAINT] = (uint32_t)book->step_count;
    return true;
}

/* The rule is for the way from the start to the first exit, and holds until it is first broken. */
static bool departs_from_rule(const struct logbook *book, enum direction way)
{
    uint32_t step = (uint32_t)book->step_count - 1;
    const struct robot_step *from = logbook_latest(book);
    if (!book->has_rule || book->arrival || book->alarms[ALARM_DEPARTURE] ||
        from->squares != step + 1)
        return false;
    struct stride stride = stride_from(book->maze, book->hand, step, from->at, from->facing);
    return stride_side(stride, stride.looks - 1) != way;
}

static void append_step(struct logbook *book, enum step_kind kind, struct point at,
                        enum direction facing)
{
    uint32_t number = (uint32_t)book->step_count;
    uint32_t squares = number == 0 ? 1 : logbook_latest(book)->squares + (kind == STEP_MOVE);
    if (kind == STEP_MOVE && departs_from_rule(book, facing))
        book->alarms[ALARM_DEPARTURE] = number;
    if (kind == STEP_CRASH && !book->alarms[ALARM_CRASH])
        book->alarms[ALARM_CRASH] = number;
    if (kind == STEP_END && !book->arrival)
        book->alarms[ALARM_EARLY_END] = number;
    if (!book->arrival && maze_is_exit(book->maze, at))
        book->arrival = number + 1;
    book->steps[book->step_count++] =
        (struct robot_step){kind, at, facing, squares, (uint32_t)book->act_count};
}

bool logbook_add_step(struct logbook *book, enum step_kind kind, struct point at,
                      enum direction facing)
{
    struct robot_step *steps =
        array_reserve(book->steps, &book->step_capacity, book->step_count + 2, sizeof *steps);
    book->steps = steps ? steps : book->steps;
    if (!steps || is_full(book))
        return false;
    append_step(book, kind, at, facing);
    return true;
}

void logbook_end(struct logbook *book, enum direction facing)
{
    append_step(book, STEP_END, logbook_latest(book)->at, facing);
}

uint32_t logbook_next_alarm(const struct logbook *book, uint32_t step)
{
    uint32_t next = 0;
    for (enum alarm alarm = 0; alarm < ALARM_COUNT; alarm++)
        if (book->alarms[alarm] > step && (!next || book->alarms[alarm] < next))
            next = book->alarms[alarm];
    return next;
}
