/* Rovers walk the maze from inside, as the wall followers do, but remember something. Each has a
 * rule that chooses its moves, and this is all that they have in common. */
#pragma once

#include "solve/algorithm.h"

/* Every rover has these reasons, and numbers its own after them. */
enum rover_reason { ROVER_STARTS, ROVER_ARRIVES, ROVER_IS_SHUT_IN, ROVER_REASON_COUNT };

/* The first member of a rover's state. */
struct rover {
    /* Calls rover_move, rover_end or both. The cell has an open side. */
    void (*rule)(struct rover *rover);
    const struct maze *maze;
    struct point at;
    enum direction facing;
    uint32_t moves;
    int32_t turns;
    unsigned reason; /* for the latest move */
    enum outcome outcome;
    bool ended, announced;
    unsigned ending; /* the reason for the outcome */
};

/* Stands it on the start, facing as a wall follower would. */
void rover_begin(struct rover *rover, const struct maze *maze, void (*rule)(struct rover *));

void rover_move(struct rover *rover, enum direction way, unsigned reason);
void rover_end(struct rover *rover, enum outcome outcome, unsigned reason);

/* For a `struct method`. */
bool rover_next(void *state, struct event *event);
bool rovers_finish(void *const *states, size_t count);
struct result rover_result(const void *state);
uint32_t rover_examined(const void *state);
