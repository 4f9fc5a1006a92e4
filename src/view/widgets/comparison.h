/* The comparison: whole runs side by side, in figures and bars, and the best that can be done. */
#pragma once

#include "replay/timeline.h"
#include "view/text/canvas.h"
#include "view/words.h"

enum measure { MEASURE_LENGTH, MEASURE_COST, MEASURE_EXAMINED, MEASURE_FRONTIER, MEASURE_COUNT };

/* The table has a row for each run, and then one for the optimum. */
struct comparison_column {
    const char *heading;
    double most;
    struct comparison_cell {
        double value;       /* below 0 if there is none */
        const char *remark; /* praise for the value, or why there is none; or nullptr */
    } cells[MAX_ALGORITHMS_AT_ONCE + 1];
};

bool comparison_has(const struct timeline *timeline, enum measure measure);
struct comparison_column comparison_column_of(const struct timeline *timeline, enum measure measure,
                                              bool is_wide);
struct words comparison_title(const struct timeline *timeline, size_t row);
enum role comparison_ink(const struct timeline *timeline, size_t row);

/* A heading, the runs, and the optimum. */
static inline int comparison_rows(const struct timeline *timeline)
{
    return (int)timeline->count + 2;
}

/* Its rows fill in as the recordings reach their ends, and the timeline finds its optimum. */
void comparison_draw(struct canvas *canvas, struct box box, const struct timeline *timeline);
