#include "view/explain/explanation.h"

#define WALKER_PSEUDOCODE(hand, other)                                                             \
    {                                                                                              \
        "stand with your back to a wall", "until you are at an exit:", "  if open, go " hand,      \
        "  else if open, go ahead",       "  else if open, go " other, "  else go back",           \
        "  same cell and facing? loops",                                                           \
    }

const struct explanation left_explanation = {
    .title = "Left hand",
    .hue = HUE_ORANGE,
    .about = "keeps its left hand on the wall",
    .pseudocode = WALKER_PSEUDOCODE("left", "right"),
};

const struct explanation right_explanation = {
    .title = "Right hand",
    .hue = HUE_BLUE,
    .about = "keeps its right hand on the wall",
    .pseudocode = WALKER_PSEUDOCODE("right", "left"),
};
