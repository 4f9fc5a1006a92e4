#include "solve/pledge.h"

#include <stdlib.h>

#include "solve/explanation.h"
#include "solve/rover.h"
#include "solve/walker.h"

/* In a spiral the rule goes back to the middle once for each coil, which in one some 3000 cells
 * wide makes more moves than steps can count. */
enum { MAX_MOVES = INT32_MAX - 1 };

struct pledge {
    struct rover rover;
    enum hand hand;
    /* Where its first move along the present wall left it. */
    struct point first_at;
    enum direction first_facing;
};

/* Moves by the hand rule, as if it faced `facing`. Returns the quarter turns that this took, away
 * from the hand. */
static int follow_wall(struct pledge *pledge, enum direction facing, bool has_just_met_it)
{
    struct rover *rover = &pledge->rover;
    int attempt = hand_looks(pledge->hand, facing, maze_cell(rover->maze, rover->at)) - 1;
    rover_move(rover, turned(facing, hand_try(pledge->hand, attempt)),
               has_just_met_it ? PLEDGE_MEETS_WALL : PLEDGE_FOLLOWS + (unsigned)attempt);
    return attempt - 1;
}

static void rule(struct rover *rover)
{
    struct pledge *pledge = (struct pledge *)rover;
    int away = pledge->hand == HAND_LEFT ? 1 : -1;
    if (rover->moves == MAX_MOVES) {
        rover_end(rover, OUTCOME_UNKNOWN, PLEDGE_GIVES_UP);
    } else if (rover->turns == 0 && maze_is_open(rover->maze, rover->at, rover->facing)) {
        rover_move(rover, rover->facing, PLEDGE_GOES_STRAIGHT);
    } else if (rover->turns == 0) {
        /* A quarter turn away from the hand puts the hand on the wall. */
        enum direction along = turned(rover->facing, away > 0 ? TURN_RIGHT : TURN_LEFT);
        rover->turns = away * (1 + follow_wall(pledge, along, true));
        pledge->first_at = rover->at;
        pledge->first_facing = rover->facing;
    } else {
        rover->turns += away * follow_wall(pledge, rover->facing, false);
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
    struct pledge *pledge = calloc(1, sizeof *pledge);
    if (pledge)
        pledge->hand = (enum hand)algorithm->variant;
    return pledge;
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)options;
    rover_begin(state, maze, rule);
    return true;
}

const struct method pledge_method = {
    FAMILY_ROVER,  create,       free,           begin, rover_next,
    rovers_finish, rover_result, rover_examined, NULL,  NULL,
};
