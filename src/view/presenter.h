/* How each family of runs is shown. This is the one place where a family picks code in view/;
 * what a run does, such as walking, is read from its `source`. */
#pragma once

#include "replay/run.h"

struct presenter {
    const struct painter *painter;   /* what it puts on the maze: see board/layer.h */
    const struct narrator *narrator; /* what is said of it: see explain/narrator.h */
};

struct presenter presenter_of(const struct run *run);
