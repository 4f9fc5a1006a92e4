#include "format/forms/spelling.h"

static int symbol_at(const struct maze *maze, const struct spelling *spelling, struct point at)
{
    if (same_point(at, maze->start))
        return spelling->start;
    if (maze_is_exit(maze, at))
        return spelling->exit;
    if (spelling->has_costs && maze_cost(maze, at) > 1 && maze_is_floor(maze, at))
        return '0' + maze_cost(maze, at);
    return maze_is_floor(maze, at) ? spelling->floor : spelling->wall;
}

void spelling_write(FILE *stream, const struct maze *maze, const struct spelling *spelling)
{
    flockfile(stream);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++) {
            if (at.x > 0 && spelling->separator)
                putc_unlocked(spelling->separator, stream);
            putc_unlocked(symbol_at(maze, spelling, at), stream);
        }
        putc_unlocked('\n', stream);
    }
    funlockfile(stream);
}
