#include "student/mouse.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

struct mouse mouse_at_start(struct logbook *book, uint32_t max_steps)
{
    return (struct mouse){.book = book, .max_steps = max_steps, .facing = book->steps[0].facing};
}

void mouse_end(struct mouse *mouse, const char *format, ...)
{
    if (logbook_has_ended(mouse->book))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mouse->book->ending.text, sizeof mouse->book->ending.text, format, arguments);
    va_end(arguments);
    logbook_end(mouse->book, mouse->facing);
}

static void end_if_full(struct mouse *mouse, bool had_room)
{
    if (!had_room)
        mouse_end(mouse,
                  "filled the %zu MB that a run may take, and was stopped; log and draw less",
                  LOGBOOK_MEMORY_CAP / 1000000);
}

void mouse_add_act(struct mouse *mouse, struct act act, const char *line)
{
    act.facing = (uint8_t)mouse->facing;
    end_if_full(mouse, logbook_has_ended(mouse->book) || logbook_add_act(mouse->book, act, line));
}

static void add_step(struct mouse *mouse, enum step_kind kind, struct point at)
{
    if (mouse->book->step_count > mouse->max_steps)
        mouse_end(mouse, "was stopped at step %" PRIu32 "; --max-steps allows more",
                  mouse->max_steps);
    end_if_full(mouse, logbook_has_ended(mouse->book) ||
                           logbook_add_step(mouse->book, kind, at, mouse->facing));
}

void mouse_log(struct mouse *mouse, const char *line)
{
    mouse_add_act(mouse, (struct act){.slot = SLOT_LOG}, line);
}

int mouse_clear_run(const struct mouse *mouse, enum turn way, long cells)
{
    enum direction side = turned(mouse->facing, way);
    int count = 0;
    for (struct point at = logbook_latest(mouse->book)->at;
         count < cells && maze_is_open(mouse->book->maze, at, side); at = neighbour(at, side))
        count++;
    return count;
}

void mouse_turn(struct mouse *mouse, enum turn turn)
{
    mouse->facing = turned(mouse->facing, turn);
    statistics_add_turn(&mouse->statistics);
}

static enum landmark landmark_at(const struct maze *maze, struct point at)
{
    if (maze_is_exit(maze, at))
        return LANDMARK_GOAL;
    return same_point(at, maze->start) ? LANDMARK_START : LANDMARK_NONE;
}

void mouse_advance(struct mouse *mouse, long cells)
{
    const struct maze *maze = mouse->book->maze;
    struct point from = logbook_latest(mouse->book)->at;
    struct point at = from;
    int possible = mouse_clear_run(mouse, TURN_AHEAD, cells);
    for (int i = 0; i < possible; i++) {
        at = neighbour(at, mouse->facing);
        add_step(mouse, STEP_MOVE, at);
    }
    if (possible > 0)
        statistics_add_move(&mouse->statistics, possible, landmark_at(maze, from),
                            landmark_at(maze, at));
    if (possible == 0 || possible < cells)
        add_step(mouse, STEP_CRASH, at);
}

void mouse_reset(struct mouse *mouse)
{
    mouse->facing = mouse->book->steps[0].facing;
    statistics_add_reset(&mouse->statistics);
    add_step(mouse, STEP_RESET, mouse->book->maze->start);
}
