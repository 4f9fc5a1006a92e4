#include "student/answer/writer.h"

#include "solve/walk.h"

const char *route_style_name(size_t index)
{
    return (const char *[]){"udlr", "nesw", "turns", "cells", nullptr}[index];
}

static struct point way_of(const struct route *route, size_t move)
{
    return way_towards(route->cells[move - 1], route->cells[move]);
}

/* A diagonal has two letters, so a route with any has commas between its moves. */
static void write_moves(FILE *stream, const struct route *route,
                        const char letters[DIRECTION_COUNT])
{
    bool has_diagonals = false;
    for (size_t move = 1; move < route->count; move++)
        has_diagonals |= way_of(route, move).x && way_of(route, move).y;
    for (size_t move = 1; move < route->count; move++) {
        struct point way = way_of(route, move);
        if (has_diagonals && move > 1)
            putc_unlocked(',', stream);
        if (way.y)
            putc_unlocked(letters[way.y < 0 ? NORTH : SOUTH], stream);
        if (way.x)
            putc_unlocked(letters[way.x < 0 ? WEST : EAST], stream);
    }
}

static void write_turns(FILE *stream, const struct route *route, enum direction facing)
{
    static const char *const moves[] = {
        [TURN_AHEAD] = "F", [TURN_RIGHT] = "RF", [TURN_BACK] = "RRF", [TURN_LEFT] = "LF"};
    for (size_t move = 1; move < route->count; move++) {
        enum turn turn = TURN_AHEAD;
        while (turn < TURN_LEFT &&
               !same_point(neighbour(route->cells[move - 1], turned(facing, turn)),
                           route->cells[move]))
            turn++;
        facing = turned(facing, turn);
        fputs(moves[turn], stream);
    }
}

void route_write(FILE *stream, const struct route *route, const struct maze *maze,
                 enum route_style style)
{
    if (style == STYLE_TURNS)
        write_turns(stream, route, walker_outset(maze).facing);
    else if (style != STYLE_CELLS)
        write_moves(stream, route, style == STYLE_UDLR ? "URDL" : "NESW");
    for (size_t i = 0; style == STYLE_CELLS && i < route->count; i++)
        fprintf(stream, "%s(%d,%d)", i ? " " : "", route->cells[i].x, route->cells[i].y);
}
