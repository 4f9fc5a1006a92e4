#include "format/ends.h"

#include <stdio.h>

#include "format/border.h"
#include "maze/contest.h"

static bool has_start(const struct maze *maze)
{
    return maze->start.x >= 0;
}

void ends_note_custom(struct reading *reading, const char *start, const char *exit)
{
    if (!end_is_given(&reading->start))
        reading_note(reading, "took the start %s", start);
    if (!end_is_given(&reading->exit))
        reading_note(reading, "took the exit %s", exit);
}

void ends_forbid_defaults(const struct maze *maze, struct reading *reading)
{
    reading->lacks_start = !has_start(maze) && !end_is_given(&reading->start);
    reading->lacks_exit = !maze->exit_count && !end_is_given(&reading->exit);
}

/* Returns how many there are. */
static int list_contest_goals(const struct maze *maze, struct point goals[4])
{
    int count = 0;
    for (struct point at = {0, (maze->height - 1) / 2}; at.y <= maze->height / 2; at.y++)
        for (at.x = (maze->width - 1) / 2; at.x <= maze->width / 2; at.x++)
            goals[count++] = at;
    return count;
}

void ends_mark_contest(struct maze *maze, struct reading *reading)
{
    struct point goals[4];
    maze->start = contest_start(maze);
    for (int i = 0, count = list_contest_goals(maze, goals); i < count; i++)
        maze_add_exit(maze, goals[i]);
    ends_note_custom(reading, "at the bottom left", "in the middle");
}

static void note_contest_options(const struct maze *maze, struct reading *reading)
{
    struct point goals[4];
    char exits[4 * sizeof " --exit 20000,20000"];
    for (int i = 0, used = 0, count = list_contest_goals(maze, goals); i < count; i++)
        used += snprintf(exits + used, sizeof exits - (size_t)used, " --exit %d,%d", goals[i].x,
                         goals[i].y);
    reading_note(reading, "for the ends of mms, give --start 0,%d%s", maze->height - 1, exits);
}

/* Its walls keep the contests' rules, and its middle is one hall of four rooms. */
static bool is_contest(const struct maze *maze)
{
    struct point middle = {maze->width / 2, maze->height / 2};
    struct point across = {middle.x - 1, middle.y - 1};
    return contest_has_walls(maze) && border_of_maze(maze).gap_count == 0 &&
           maze_is_open(maze, middle, NORTH) && maze_is_open(maze, middle, WEST) &&
           maze_is_open(maze, across, SOUTH) && maze_is_open(maze, across, EAST);
}

static bool check_points(const struct maze *maze, const struct end_options *end,
                         struct error *error)
{
    for (const struct point *at = end->points; at < end->points + end->point_count; at++) {
        if (!maze_contains(maze, *at))
            return error_set(error, "--%s %d,%d is outside the maze, which runs from 0,0 to %d,%d",
                             end->name, at->x, at->y, maze->width - 1, maze->height - 1);
        if (!maze_is_floor(maze, *at))
            return error_set(error,
                             "--%s %d,%d is a wall; give the column, then the row, both from 0",
                             end->name, at->x, at->y);
    }
    return true;
}

static void remove_exits(struct maze *maze)
{
    for (ptrdiff_t i = 0, end = maze->height * maze->stride; maze->exit_count && i < end; i++) {
        maze->exit_count -= (maze->cells[i] & CELL_EXIT) != 0;
        maze->cells[i] &= (uint8_t)~CELL_EXIT;
    }
}

static bool apply_points(struct maze *maze, const struct reading *reading, struct error *error)
{
    const struct end_options *exit = &reading->exit;
    if (!check_points(maze, &reading->start, error) || !check_points(maze, exit, error))
        return false;
    if (reading->start.point_count)
        maze->start = reading->start.points[0];
    if (exit->point_count && !exit->symbol_count)
        remove_exits(maze);
    for (size_t i = 0; i < exit->point_count; i++)
        maze_add_exit(maze, exit->points[i]);
    return true;
}

/* The first floor cell in reading order, or the last. It is an end only if there is no other. */
static bool find_floor(const struct maze *maze, bool last, struct point *found)
{
    bool has_floor = false;
    for (int i = 0, count = maze->width * maze->height; i < count; i++) {
        int index = last ? count - 1 - i : i;
        struct point at = {index % maze->width, index / maze->width};
        if (!maze_is_floor(maze, at))
            continue;
        *found = at;
        has_floor = true;
        if (!same_point(at, maze->start) && !maze_is_exit(maze, at))
            break;
    }
    return has_floor;
}

/* Of two gaps, the one at the north or west is the way in. */
static void take_both_gaps(const struct gap *gaps, struct point *start, struct point *exit)
{
    bool second_leads = gaps[0].is_north_or_west == gaps[1].is_north_or_west
                            ? comes_before(gaps[1].first, gaps[0].first)
                            : gaps[1].is_north_or_west;
    *start = gaps[second_leads].first;
    *exit = gaps[!second_leads].last;
}

static bool gap_holds(const struct gap *gap, struct point at)
{
    bool in_rows = at.y >= gap->first.y && at.y <= gap->last.y;
    return in_rows && (at.x - gap->first.x) * (at.x - gap->last.x) <= 0;
}

/* Puts both points in a gap that is not at the known end, and returns how many such there are. */
static int take_other_gap(const struct border *border, struct point known, struct point *start,
                          struct point *exit)
{
    int count = 0;
    for (int i = 0; i < border->gap_count; i++)
        if (!gap_holds(&border->gaps[i], known)) {
            *start = border->gaps[i].first;
            *exit = border->gaps[i].last;
            count++;
        }
    return count;
}

static void note_defaults(const struct maze *maze, struct reading *reading, struct point start,
                          struct point exit)
{
    if (has_start(maze))
        reading_note(reading, "no exit marked: took %d,%d", exit.x, exit.y);
    else if (maze->exit_count)
        reading_note(reading, "no start marked: took %d,%d", start.x, start.y);
    else
        reading_note(reading, "no marks: took start %d,%d and exit %d,%d", start.x, start.y, exit.x,
                     exit.y);
}

static bool supply_ends(struct maze *maze, struct reading *reading, struct error *error)
{
    struct border border = border_of_maze(maze);
    struct point start;
    struct point exit;
    if (!find_floor(maze, false, &start) || !find_floor(maze, true, &exit))
        return error_set(error, "the maze is solid wall");
    bool is_unmarked = !has_start(maze) && !maze->exit_count;
    if (is_unmarked && border_is_wall(&border) && border.gap_count == 2)
        take_both_gaps(border.gaps, &start, &exit);
    /* One mark and one gap are the two ends. One option leaves the other end to custom. */
    struct point known = has_start(maze) ? maze->start : maze->first_exit;
    if (!is_unmarked &&
        !(border_is_wall(&border) && take_other_gap(&border, known, &start, &exit) == 1) &&
        !(has_start(maze) ? &reading->start : &reading->exit)->point_count)
        ends_forbid_defaults(maze, reading);

    note_defaults(maze, reading, start, exit);
    if (is_unmarked && maze->kind == MAZE_ROOMS && border.gap_count == 0)
        note_contest_options(maze, reading);
    if (reading->lacks_start)
        reading_assume(reading, READ_START, "%d,%d", start.x, start.y);
    if (reading->lacks_exit)
        reading_assume(reading, READ_EXIT, "%d,%d", exit.x, exit.y);
    if (!has_start(maze))
        maze->start = start;
    if (!maze->exit_count)
        maze_add_exit(maze, exit);
    return true;
}

bool ends_settle(struct maze *maze, struct reading *reading, struct error *error)
{
    if (!has_start(maze) && !maze->exit_count && !reading->lacks_start && !reading->lacks_exit &&
        is_contest(maze))
        ends_mark_contest(maze, reading);
    return apply_points(maze, reading, error) &&
           ((has_start(maze) && maze->exit_count) || supply_ends(maze, reading, error));
}
