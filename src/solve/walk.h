/* What all that walk the maze from inside have in common: a place, a facing, a count of moves, and
 * an event for each move. Each kind of walker adds a `step`, which chooses the moves. */
#pragma once

#include "solve/algorithm.h"

enum hand { HAND_LEFT, HAND_RIGHT };

/* How a walker sets out. With no wall beside the start, a wall follower first takes `approach`
 * moves north, and then turns round. */
struct outset {
    enum direction facing;
    uint32_t approach;
};

struct outset walker_outset(const struct maze *maze);

/* The way a wall follower faces as it chooses a move, after `moves` moves that left it `facing`. */
static inline enum direction walker_facing_after(struct outset outset, uint32_t moves,
                                                 enum direction facing)
{
    return moves > 0 && moves == outset.approach ? SOUTH : facing;
}

/* Every walker has these reasons, and numbers its own after them. */
enum walk_reason { WALK_STARTS, WALK_ARRIVES, WALK_IS_SHUT_IN, WALK_REASON_COUNT };

/* The first member of a walker's state. */
struct walk {
    /* Calls walk_move, walk_end or both. The walker's cell has an open side. */
    void (*step)(struct walk *walk);
    const struct maze *maze;
    struct outset outset;
    struct point at;
    enum direction facing;
    uint32_t moves;
    int32_t turns; /* for a step that counts them */
    enum outcome outcome;
    bool ended, told_start;
    unsigned move_reason, end_reason; /* for a step that gives them */
};

/* Stands the walker on the start. */
void walk_begin(struct walk *walk, const struct maze *maze, void (*step)(struct walk *));

static inline void walk_end(struct walk *walk, enum outcome outcome)
{
    walk->ended = true;
    walk->outcome = outcome;
}

/* Moves one cell, and ends the walk if that is an exit. */
static inline void walk_move(struct walk *walk, enum direction way)
{
    walk->at = neighbour(walk->at, way);
    walk->facing = way;
    walk->moves++;
    if (maze_is_exit(walk->maze, walk->at))
        walk_end(walk, OUTCOME_SOLVED);
}

/* For a `struct method`. */
bool walk_next(void *state, struct event *event);
bool walk_run(void *state);
struct result walk_result(const void *state);
uint32_t walk_examined(const void *state);

#define WALK_METHODS                                                                               \
    .next = walk_next, .run = walk_run, .result = walk_result, .examined = walk_examined
