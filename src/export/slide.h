/* The picture of one step, in any medium: a heading, a pane for each run, and a legend. */
#pragma once

#include "export/board.h"
#include "replay/timeline.h"

struct slide {
    const struct exhibit *exhibit;
    struct timeline *timeline;
    struct tile_census *census; /* if the boards are mosaics */
    struct place size;          /* within 16:9, and cropped to what it holds */
    double density;             /* pixels to a point */
    int columns;
    struct place pane; /* the size of each */
    double pitch;
    struct shown shown; /* on any step drawn so far */
};

/* Stands at the export's step. Call slide_finish either way. */
bool slide_begin(struct slide *slide, const struct exhibit *exhibit, struct error *error);
void slide_finish(struct slide *slide);

void slide_seek(struct slide *slide, uint32_t step);
void slide_draw(struct slide *slide, struct easel *easel);
