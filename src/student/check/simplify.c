#include "student/check/simplify.h"

#include <string.h>

#include "base/array.h"
#include "base/number.h"

/* Cuts come at every scale before any filling, since area matters most. */
static const struct {
    bool fills;
    int size;
} scales[] = {{false, 32}, {false, 16}, {false, 8}, {false, 4}, {false, 2}, {false, 1},
              {true, 16},  {true, 8},   {true, 4},  {true, 2},  {true, 1}};

/* Bits of a cut's kind. A cut that merges leaves its floor in the line before it, which keeps every
 * route open. */
enum { CUTS_ROWS = 1, MERGES = 2, CUT_KINDS = 4 };

/* The second kind of fill leaves the floor, and takes away its costs. */
enum { FLATTENS = 1 };

/* Where a line goes when `size` lines from `first` are taken out of `count`. */
static int line_after_cut(int line, int first, int size, int count)
{
    if (line < first || line >= first + size)
        return line < first ? line : line - size;
    return clamp_int(first - 1, 1, count - size - 2);
}

static bool cut(struct puzzle *puzzle, int kind, int first, int size)
{
    const struct puzzle whole = *puzzle;
    bool is_rows = kind & CUTS_ROWS;
    int *count = is_rows ? &puzzle->height : &puzzle->width;
    if (*count - size < TASK_LEAST_SIDE)
        return false;
    first = min_int(first, *count - 1 - size);
    memset(puzzle->floor, 0, sizeof puzzle->floor);
    for (struct point at = {0, 0}; at.y < whole.height; at.y++)
        for (at.x = 0; at.x < whole.width; at.x++) {
            struct point to = at;
            int *line = is_rows ? &to.y : &to.x;
            bool is_kept = kind & MERGES || *line < first || *line >= first + size;
            *line = line_after_cut(*line, first, size, *count);
            if (is_kept && !puzzle->floor[to.y][to.x])
                puzzle->floor[to.y][to.x] = whole.floor[at.y][at.x];
            puzzle->start = same_point(at, whole.start) ? to : puzzle->start;
            puzzle->exit = same_point(at, whole.exit) ? to : puzzle->exit;
        }
    *count -= size;
    return true;
}

/* Returns whether that changes anything. */
static bool fill(struct puzzle *puzzle, struct point corner, int size, uint8_t most_cost)
{
    bool has_changed = false;
    for (struct point at = corner; at.y < min_int(corner.y + size, puzzle->height); at.y++)
        for (at.x = corner.x; at.x < min_int(corner.x + size, puzzle->width); at.x++)
            if (puzzle->floor[at.y][at.x] > most_cost && !same_point(at, puzzle->start) &&
                !same_point(at, puzzle->exit)) {
                puzzle->floor[at.y][at.x] = most_cost;
                has_changed = true;
            }
    return has_changed;
}

static int count_places(const struct puzzle *puzzle, struct simplification way)
{
    int size = scales[way.scale].size;
    if (scales[way.scale].fills)
        return way.kind <= FLATTENS
                   ? divide_up(puzzle->width, size) * divide_up(puzzle->height, size)
                   : 0;
    return divide_up((way.kind & CUTS_ROWS ? puzzle->height : puzzle->width) - 2, size);
}

static bool apply(struct puzzle *puzzle, struct simplification way)
{
    int size = scales[way.scale].size;
    int across = divide_up(puzzle->width, size);
    if (!scales[way.scale].fills)
        return cut(puzzle, way.kind, 1 + way.place * size, size);
    return fill(puzzle, (struct point){way.place % across * size, way.place / across * size}, size,
                way.kind == FLATTENS);
}

bool simplify_next(const struct puzzle *puzzle, const struct task *task, struct simplification *way,
                   struct puzzle *simpler)
{
    for (; !puzzle->given && way->scale < (int)COUNT_OF(scales); way->scale++, way->kind = 0)
        for (; way->kind < CUT_KINDS; way->kind++, way->place = 0)
            while (way->place < count_places(puzzle, *way)) {
                *simpler = *puzzle;
                bool has_changed = apply(simpler, *way);
                way->place++;
                if (has_changed && puzzle_complete(simpler, task))
                    return true;
            }
    return false;
}
