#include "solve/straight.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [WALK_STARTS] = {"it will go straight on until a wall stops it, and only then turn left", 0},
    [STRAIGHT_GOES_ON] = {"the way ahead is open, so it never looks to the side", 3},
    [STRAIGHT_TURNS] = {"a wall is ahead, so it turns left until the way is free", 2},
    [WALK_ARRIVES] =
        {"it is at an exit, by luck: this rule passes every opening in a straight wall", 0},
    [STRAIGHT_LOOPS] = {"it has been here before, facing the same way, so it goes round for ever",
                        0},
    [WALK_IS_SHUT_IN] = {"the start has no open side, so there is nowhere to go", 0},
};

const struct explanation straight_explanation = {
    .title = "Straight on",
    .hue = HUE_ROSE,
    .about = "a classic mistake: turns only at a wall",
    .pseudocode =
        {
            "until you are at an exit:",
            "  while a wall is ahead:",
            "    turn left",
            "  move ahead",
        },
    .reasons = reasons,
};
