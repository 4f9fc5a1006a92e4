#include "view/explain/explanation.h"

const struct explanation wave_explanation = {
    .title = "Wave",
    .hue = HUE_GREEN,
    .about = "labels ring after ring; a shortest route",
    .pseudocode =
        {
            "label the origin 0",
            "until the target has a label:",
            "  label the last ring's new",
            "    neighbours one higher",
            "  empty ring? no route",
            "trace back from the target",
            "  through falling labels",
        },
};
