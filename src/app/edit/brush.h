/* What the editor can do at a site (see maze/site.h). */
#pragma once

#include "app/document.h"

struct brush {
    enum brush_kind {
        BRUSH_WALL,
        BRUSH_FLOOR,
        BRUSH_COST,
        BRUSH_START,
        BRUSH_MOVE_EXIT,
        BRUSH_TOGGLE_EXIT,
    } kind;
    int cost;
    struct point exit; /* the one to move */
};

/* Returns why it cannot act there, or nullptr. */
const char *brush_apply(struct document *document, struct brush brush, struct point site);
