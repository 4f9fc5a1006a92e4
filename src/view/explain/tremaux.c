#include "solve/tremaux.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [WALK_STARTS] = {"no passage has a mark yet, and each will get one whenever it is crossed", 0},
    [TREMAUX_TURNS_BACK] =
        {"a new passage led to a cell with marks: that closes a loop, so it goes straight back", 3},
    [TREMAUX_EXPLORES] = {"this passage has no mark, so it has never been tried", 4},
    [TREMAUX_LEAVES_DEAD_END] =
        {"a dead end: it goes back, and the second mark shuts the passage for good", 5},
    [TREMAUX_RETREATS] =
        {"every passage here has been tried, so it leaves by the one that first brought it", 5},
    [WALK_ARRIVES] =
        {"it is at an exit, and the passages marked just once are a way from the start", 7},
    [TREMAUX_FAILS] =
        {"it is back at the start with every passage marked twice, so there is no route", 6},
    [WALK_IS_SHUT_IN] = {"the start has no open side, so there is nowhere to go", 6},
};

const struct explanation tremaux_explanation = {
    .title = "Tremaux",
    .hue = HUE_VIOLET,
    .about = "marks passages; arrives if anything can",
    .pseudocode =
        {
            "mark each passage as you cross",
            "until you are at an exit:",
            "  new passage to an old cell?",
            "    go back through it",
            "  else take one with no mark",
            "  else the one with one mark",
            "  else no route",
            "single marks show the way",
        },
    .reasons = reasons,
};
