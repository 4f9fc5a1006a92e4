/* What is said about a run as it stands. Each kind of run has a narrator in narrators/. */
#pragma once

#include "replay/run.h"
#include "view/explain/explanation.h"
#include "view/words.h"

struct narrator {
    /* A few words under the title. */
    void (*count)(const struct run *run, struct words *words);
    /* Why it did what it did at `step`, which may be after its end. */
    void (*sentence)(const struct run *run, uint32_t step, struct words *words);

    /* For the explanation panel. The lines of pseudocode at work, a bit each: */
    unsigned (*lines)(const struct run *run);
    /* What it has in mind, in at most `row_count` rows: */
    void (*state)(const struct run *run, struct words *rows, int row_count);
    /* What it knows of a cell that it has marked: */
    void (*facts)(const struct run *run, struct point at, struct words *words);
    bool knows_all_cells; /* and not only those */

    /* What `print` says of a finished run; nullptr if `count` will do. */
    void (*conclusion)(const struct run *run, struct words *words);
};
