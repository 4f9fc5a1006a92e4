/* Pledge's rule: keep to the heading that you set out with. At a wall, follow it with the left hand
 * and count the turns, and let go only when they add up to nothing. */
#include "solve/pledge.h"

#include <stdlib.h>

#include "solve/walker.h"

/* In a spiral the rule goes back to the middle once for each coil, which in one some 3000 cells
 * wide makes more moves than steps can count. */
enum { MAX_MOVES = INT32_MAX - 1 };

struct pledge {
    struct rover rover;
    /* Where its first move along the present wall left it. */
    struct point first_at;
    enum direction first_facing;
};

/* Moves by the left-hand rule, after making `turn`, and counts all its turning. */
static void follow_wall(struct rover *rover, enum turn turn)
{
    enum direction facing = turned(rover->facing, turn);
    int attempt = hand_looks(HAND_LEFT, facing, maze_cell(rover->maze, rover->at)) - 1;
    rover->turns += (int)turn + attempt - 1; /* the first try is a turn to the left */
    rover_move(rover, turned(facing, hand_try(HAND_LEFT, attempt)),
               turn == TURN_AHEAD ? PLEDGE_FOLLOWS + (unsigned)attempt : PLEDGE_MEETS_WALL);
}

static void rule(struct rover *rover)
{
    struct pledge *pledge = (struct pledge *)rover;
    if (rover->moves == MAX_MOVES) {
        rover_end(rover, OUTCOME_UNKNOWN, PLEDGE_GIVES_UP);
    } else if (rover->turns == 0 && maze_is_open(rover->maze, rover->at, rover->facing)) {
        rover_move(rover, rover->facing, PLEDGE_GOES_STRAIGHT);
    } else if (rover->turns == 0) {
        follow_wall(rover, TURN_RIGHT); /* which puts the wall at its left hand */
        pledge->first_at = rover->at;
        pledge->first_facing = rover->facing;
    } else {
        follow_wall(rover, TURN_AHEAD);
        /* A lap of an island unwinds the count, so it lets go before the lap is over. A whole lap
         * is therefore of the wall that shuts it in, and each further one only winds it up. */
        if (rover->turns == 0)
            rover->reason = PLEDGE_LETS_GO;
        else if (same_point(rover->at, pledge->first_at) && rover->facing == pledge->first_facing)
            rover_end(rover, OUTCOME_LOOPS, PLEDGE_LOOPS);
    }
}

static void *create(const struct algorithm *algorithm)
{
    (void)algorithm;
    return calloc(1, sizeof(struct pledge));
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)options;
    rover_begin(state, maze, rule);
    return true;
}

static const struct method method = {
    FAMILY_ROVER, create,         free, begin, rover_next, rovers_finish,
    rover_result, rover_examined, NULL, NULL,  true,
};

const struct algorithm pledge_algorithm = {
    .id = ALGORITHM_PLEDGE,
    .name = "pledge",
    .method = &method,
    .counts_turns = true,
    .variant = HAND_LEFT,
};
