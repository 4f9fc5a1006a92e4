/* The comparison: whole runs side by side, in figures and bars, and the best that can be done. */
#pragma once

#include "replay/timeline.h"
#include "view/text/canvas.h"

/* A heading, the runs, and the optimum. */
static inline int comparison_rows(const struct timeline *timeline)
{
    return (int)timeline->count + 2;
}

/* Its rows fill in as the recordings reach their ends, and the timeline finds its optimum. */
void comparison_draw(struct canvas *canvas, struct box box, const struct timeline *timeline);
