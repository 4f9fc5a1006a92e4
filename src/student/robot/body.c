#include "student/robot/body.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

struct body body_at_start(struct logbook *book, uint32_t max_steps)
{
    return (struct body){.book = book, .max_steps = max_steps, .facing = book->steps[0].facing};
}

void body_end(struct body *body, const char *format, ...)
{
    if (logbook_has_ended(body->book))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(body->book->ending.text, sizeof body->book->ending.text, format, arguments);
    va_end(arguments);
    logbook_end(body->book, body->facing);
}

static void end_if_full(struct body *body, bool had_room)
{
    if (!had_room)
        body_end(body, "filled the %zu MB that a run may take, and was stopped; log and draw less",
                 LOGBOOK_MEMORY_CAP / 1000000);
}

void body_add_act(struct body *body, struct act act, const char *line)
{
    act.facing = (uint8_t)body->facing;
    end_if_full(body, logbook_has_ended(body->book) || logbook_add_act(body->book, act, line));
}

static void add_step(struct body *body, enum step_kind kind, struct point at)
{
    if (body->book->step_count > body->max_steps)
        body_end(body, "was stopped at step %" PRIu32 "; --max-steps allows more", body->max_steps);
    end_if_full(body, logbook_has_ended(body->book) ||
                          logbook_add_step(body->book, kind, at, body->facing));
}

void body_log(struct body *body, const char *line)
{
    body_add_act(body, (struct act){.slot = SLOT_LOG}, line);
}

int body_open_cells(const struct body *body, enum turn way, long cells)
{
    enum direction side = turned(body->facing, way);
    int count = 0;
    for (struct point at = logbook_latest(body->book)->at;
         count < cells && maze_is_open(body->book->maze, at, side); at = neighbour(at, side))
        count++;
    return count;
}

void body_turn(struct body *body, enum turn turn)
{
    body->facing = turned(body->facing, turn);
    statistics_add_turn(&body->statistics);
}

static enum landmark landmark_at(const struct maze *maze, struct point at)
{
    if (maze_is_exit(maze, at))
        return LANDMARK_GOAL;
    return same_point(at, maze->start) ? LANDMARK_START : LANDMARK_NONE;
}

void body_advance(struct body *body, long cells)
{
    const struct maze *maze = body->book->maze;
    struct point from = logbook_latest(body->book)->at;
    struct point at = from;
    int possible = body_open_cells(body, TURN_AHEAD, cells);
    for (int i = 0; i < possible; i++) {
        at = neighbour(at, body->facing);
        add_step(body, STEP_MOVE, at);
    }
    if (possible > 0)
        statistics_add_move(&body->statistics, possible, landmark_at(maze, from),
                            landmark_at(maze, at));
    if (possible == 0 || possible < cells)
        add_step(body, STEP_CRASH, at);
}

void body_reset(struct body *body)
{
    body->facing = body->book->steps[0].facing;
    statistics_add_reset(&body->statistics);
    add_step(body, STEP_RESET, body->book->maze->start);
}
