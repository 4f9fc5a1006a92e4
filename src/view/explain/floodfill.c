#include "solve/floodfill.h"
#include "view/explain/explanation.h"

static const struct reason reasons[] = {
    [WALK_STARTS] = {"it knows the exit but not the walls, so each label is the distance if there "
                     "are no more walls",
                     1},
    [FLOODFILL_GOES_DOWNHILL] = {"it moved to a lower label, and sees no wall in the way down", 3},
    [FLOODFILL_FLOODS_AGAIN] =
        {"a new wall leaves it no lower label to go to, so it floods its map again", 6},
    [WALK_ARRIVES] = {"it is at the exit, having always taken the best route on its map", 2},
    [FLOODFILL_FAILS] = {"the flood no longer reaches it, so there is no route", 7},
    [WALK_IS_SHUT_IN] = {"the start has no open side, so there is nowhere to go", 7},
};

const struct explanation floodfill_explanation = {
    .title = "Flood fill",
    .hue = HUE_OLIVE,
    .about = "a micromouse: maps the walls as it goes",
    .pseudocode =
        {
            "begin with a map of no walls",
            "flood it from the exit",
            "until you are at an exit:",
            "  move to a lower label",
            "  map the walls that you see",
            "  no lower label now?",
            "    flood the map again",
            "    not reached? no route",
        },
    .reasons = reasons,
};
