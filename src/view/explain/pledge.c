#include "solve/pledge.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [WALK_STARTS] =
        {"the way that it faces now is its heading, and it will count every turn away from it", 0},
    [PLEDGE_GOES_STRAIGHT] =
        {"its turns cancel out and the way is open, so it keeps to its heading", 2},
    [PLEDGE_MEETS_WALL] =
        {"a wall blocks its heading, so it turns right until it can move, left hand on the wall",
         3},
    [PLEDGE_FOLLOWS] =
        {"the wall bends away, so it turns left and the count falls, but not yet to nothing", 5},
    {"the wall goes on at its left hand, so it goes ahead and the count stays", 4},
    {"walls on the left and ahead, so it turns right and the count rises", 5},
    {"a dead end, so it turns right twice and the count rises by both", 5},
    [PLEDGE_LETS_GO] =
        {"this left turn cancels the last of its right turns, so it lets go of the wall", 6},
    [WALK_ARRIVES] = {"it is at an exit, with nothing remembered but a count of its turns", 1},
    [PLEDGE_LOOPS] =
        {"it has gone all round the wall that shuts it in, and each lap only raises the count", 7},
    [PLEDGE_GIVES_UP] =
        {"it has made as many moves as can be counted, and stops with the outcome unknown", 1},
    [WALK_IS_SHUT_IN] = {"the start has no open side, so there is nowhere to go", 1},
};

const struct explanation pledge_explanation = {
    .title = "Pledge",
    .hue = HUE_ROSE,
    .about = "counts its turns to get free of islands",
    .pseudocode =
        {
            "take a heading; count = 0",
            "until you are at an exit:",
            "  count 0 and open? go ahead",
            "  count 0 and wall? turn right",
            "  else follow the left wall:",
            "    right adds 1, left takes 1",
            "    count 0 again? let go",
            "    a whole lap? loops",
        },
    .reasons = reasons,
};
