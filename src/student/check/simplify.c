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
    if (*count - size < PUZZLE_LEAST_SIDE)
        return false;
    first = min_int(first, *count - 1 - size);
    memset(puzzle->floor, 0, sizeof puzzle->floor);
    for (struct point at = {0, 0}; at.y < whole.height; at.y++)
        for (at.x = 0; at.x < whole.width; at.x++) {
            struct point to = at;
            int *line = is_rows ? &to.y : &to.x;
            bool is_kept = kind & MERGES || *line < first || *line >= first + size;
            *line = line_after_cut(*line, first, size, *count);
            puzzle->floor[to.y][to.x] |= is_kept && whole.floor[at.y][at.x];
            puzzle->start = same_point(at, whole.start) ? to : puzzle->start;
            puzzle->exit = same_point(at, whole.exit) ? to : puzzle->exit;
        }
    *count -= size;
    return true;
}

/* Returns whether there was floor to fill. */
static bool fill(struct puzzle *puzzle, struct point corner, int size)
{
    bool had_floor = false;
    for (int y = corner.y; y < min_int(corner.y + size, puzzle->height - 1); y++)
        for (int x = corner.x; x < min_int(corner.x + size, puzzle->width - 1); x++) {
            had_floor |= puzzle->floor[y][x];
            puzzle->floor[y][x] = false;
        }
    return had_floor;
}

static int count_places(const struct puzzle *puzzle, struct simplification way)
{
    int size = scales[way.scale].size;
    int across = divide_up(puzzle->width - 2, size);
    int down = divide_up(puzzle->height - 2, size);
    if (scales[way.scale].fills)
        return way.kind == 0 ? across * down : 0;
    return way.kind & CUTS_ROWS ? down : across;
}

static bool apply(struct puzzle *puzzle, struct simplification way)
{
    int size = scales[way.scale].size;
    int across = divide_up(puzzle->width - 2, size);
    if (!scales[way.scale].fills)
        return cut(puzzle, way.kind, 1 + way.place * size, size);
    return fill(puzzle,
                (struct point){1 + way.place % across * size, 1 + way.place / across * size}, size);
}

bool simplify_next(const struct puzzle *puzzle, struct simplification *way, struct puzzle *simpler)
{
    for (; way->scale < (int)COUNT_OF(scales); way->scale++, way->kind = 0)
        for (; way->kind < CUT_KINDS; way->kind++, way->place = 0)
            while (way->place < count_places(puzzle, *way)) {
                *simpler = *puzzle;
                bool has_changed = apply(simpler, *way);
                way->place++;
                if (has_changed && puzzle_complete(simpler))
                    return true;
            }
    return false;
}
