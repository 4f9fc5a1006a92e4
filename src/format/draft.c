#include "format/draft.h"

#include "format/border.h"
#include "maze/contest.h"

struct maze *draft_create(enum maze_kind kind, long width, long height, struct error *error)
{
    struct maze *maze = maze_create(kind, width, height, error);
    if (maze)
        maze->start = (struct point){-1, -1};
    return maze;
}

static bool disputes(const struct maze *maze, struct point room, enum direction side)
{
    struct point beyond = neighbour(room, side);
    return maze_is_floor(maze, beyond) &&
           maze_is_open(maze, room, side) != maze_is_open(maze, beyond, opposite(side));
}

bool draft_find_dispute(const struct maze *maze, struct point *room, struct error *error)
{
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (disputes(maze, at, NORTH) || disputes(maze, at, WEST)) {
                *room = at;
                error_set(error,
                          "this room and the one to its %s disagree on the wall between them; "
                          "give it to both or to neither",
                          direction_name(disputes(maze, at, NORTH) ? NORTH : WEST));
                return true;
            }
    return false;
}

void draft_mark_exit(struct maze *maze, const struct reading *reading, struct point at)
{
    if (!reading->exit.has_point)
        maze_add_exit(maze, at);
}

void draft_note_custom(struct reading *reading, const char *start, const char *exit)
{
    if (!reading->start.has_point)
        reading_note(reading, "took the start %s", start);
    if (!reading->exit.has_point)
        reading_note(reading, "took the exit %s", exit);
}

static bool check_point(const struct maze *maze, const struct end_option *end, struct error *error)
{
    struct point at = end->point;
    if (!maze_contains(maze, at))
        return error_set(error, "--%s %d,%d is outside the maze, which runs from 0,0 to %d,%d",
                         end->name, at.x, at.y, maze->width - 1, maze->height - 1);
    return maze_is_floor(maze, at) ||
           error_set(error, "--%s %d,%d is a wall; give the column, then the row, both from 0",
                     end->name, at.x, at.y);
}

/* The first floor cell in reading order, or the last. */
static bool find_floor(const struct maze *maze, bool last, struct point *at)
{
    for (int i = 0, count = maze->width * maze->height; i < count; i++) {
        int index = last ? count - 1 - i : i;
        *at = (struct point){index % maze->width, index / maze->width};
        if (maze_is_floor(maze, *at))
            return true;
    }
    return false;
}

/* The ends of a maze that marks neither. */
static bool find_both_ends(const struct maze *maze, const struct border *border,
                           struct point *start, struct point *exit)
{
    if (border->gap_count != 2 || !border_is_wall(border))
        return find_floor(maze, false, start) && find_floor(maze, true, exit);
    const struct gap *gaps = border->gaps;
    bool second_leads = gaps[0].is_north_or_west == gaps[1].is_north_or_west
                            ? comes_before(gaps[1].first, gaps[0].first)
                            : gaps[1].is_north_or_west;
    *start = gaps[second_leads].first;
    *exit = gaps[!second_leads].last;
    return true;
}

static bool gap_holds(const struct gap *gap, struct point at)
{
    bool in_rows = at.y >= gap->first.y && at.y <= gap->last.y;
    return in_rows && (at.x - gap->first.x) * (at.x - gap->last.x) <= 0;
}

/* The gap that is not at the known end, if there is just one. */
static const struct gap *find_other_gap(const struct border *border, struct point known)
{
    const struct gap *other = NULL;
    for (int i = 0; border_is_wall(border) && i < border->gap_count; i++) {
        if (gap_holds(&border->gaps[i], known))
            continue;
        if (other)
            return NULL;
        other = &border->gaps[i];
    }
    return other;
}

void draft_mark_contest_ends(struct maze *maze, struct reading *reading)
{
    maze->start = contest_start(maze);
    for (struct point at = {0, (maze->height - 1) / 2}; at.y <= maze->height / 2; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (contest_is_goal(maze, at))
                draft_mark_exit(maze, reading, at);
    draft_note_custom(reading, "at the bottom left", "in the middle");
}

/* Its walls are whole, and its middle is one hall of four rooms. */
static bool is_unmarked_contest(const struct maze *maze)
{
    struct point middle = {maze->width / 2, maze->height / 2};
    struct point across = {middle.x - 1, middle.y - 1};
    return !draft_has_start(maze) && !maze->exit_count && contest_has_walls(maze) &&
           border_of_maze(maze).gap_count == 0 && maze_is_open(maze, middle, NORTH) &&
           maze_is_open(maze, middle, WEST) && maze_is_open(maze, across, SOUTH) &&
           maze_is_open(maze, across, EAST);
}

static bool supply_ends(struct maze *maze, struct reading *reading, struct error *error)
{
    bool has_start = draft_has_start(maze);
    bool has_exit = maze->exit_count > 0;
    struct border border = border_of_maze(maze);
    struct point start;
    struct point exit;
    if (!find_both_ends(maze, &border, &start, &exit))
        return error_set(error, "the maze is solid wall; if it is not, give --wall CHARS");

    if (has_start || has_exit) {
        const struct gap *gap = find_other_gap(&border, has_start ? maze->start : maze->first_exit);
        const char *missing = has_start ? "exit" : "start";
        if (gap) {
            start = gap->first;
            exit = gap->last;
        } else if (!(has_start ? reading->start : reading->exit).has_point) {
            return error_set(error, "the maze has no %s; mark it with %c, or give --%s X,Y",
                             missing, has_start ? 'E' : 'S', missing);
        }
        struct point at = has_start ? exit : start;
        reading_note(reading, "no %s marked: took %d,%d", missing, at.x, at.y);
    } else {
        reading_note(reading, "no marks: took start %d,%d and exit %d,%d", start.x, start.y, exit.x,
                     exit.y);
    }
    if (!has_start)
        maze->start = start;
    if (!has_exit)
        maze_add_exit(maze, exit);
    return true;
}

static void shut(struct maze *maze, int x, int y, enum direction side)
{
    maze->cells[maze_index(maze, (struct point){x, y})] &= (uint8_t)~side_bit(side);
}

static void shut_outer_wall(struct maze *maze)
{
    for (int x = 0; x < maze->width; x++) {
        shut(maze, x, 0, NORTH);
        shut(maze, x, maze->height - 1, SOUTH);
    }
    for (int y = 0; y < maze->height; y++) {
        shut(maze, 0, y, WEST);
        shut(maze, maze->width - 1, y, EAST);
    }
}

bool draft_finish(struct maze *maze, struct reading *reading, struct error *error)
{
    if (is_unmarked_contest(maze))
        draft_mark_contest_ends(maze, reading);
    if (reading->start.has_point) {
        if (!check_point(maze, &reading->start, error))
            return false;
        maze->start = reading->start.point;
    }
    if (reading->exit.has_point) {
        if (!check_point(maze, &reading->exit, error))
            return false;
        maze_add_exit(maze, reading->exit.point);
    }
    if ((!draft_has_start(maze) || !maze->exit_count) && !supply_ends(maze, reading, error))
        return false;
    if (maze->kind == MAZE_ROOMS)
        shut_outer_wall(maze);
    else
        maze_join_floor(maze);
    return true;
}

struct maze *draft_keep_if(bool succeeded, struct maze *maze)
{
    if (succeeded)
        return maze;
    maze_destroy(maze);
    return NULL;
}
