/* The picture of one step, in any medium: a heading, a pane for each run, and a legend. */
#pragma once

#include "base/progress.h"
#include "export/medium.h"
#include "export/panes.h"

struct picture_request {
    const struct maze *maze;
    const char *name;
    long number; /* of the maze in its file, or 0 to leave it unsaid */
    struct lineup lineup;
    struct solve_options options;
    struct display_options display;
    bool has_rulers, has_queues;
    uint32_t step; /* or TIMELINE_END; an animation runs up to it */
    const struct medium *medium;
    const struct backend *backend; /* the medium's */
    progress_listener *progress;
};

struct slide {
    const struct picture_request *request;
    struct timeline *timeline;
    struct panes panes;
    struct position size; /* within 16:9, and cropped to what it holds */
};

/* Stands at the step that is asked for. Call slide_destroy either way. */
bool slide_begin(struct slide *slide, const struct picture_request *request, struct error *error);
void slide_destroy(struct slide *slide);

void slide_seek(struct slide *slide, uint32_t step);
void slide_draw(struct slide *slide, struct surface *surface);
