/* The lines at the top and the bottom of the screen. */
#pragma once

#include "view/widgets/layout.h"

/* Such as "16 x 16 rooms". */
struct words status_size(const struct maze *maze);

/* What is said beside the timeline. */
struct clock_words {
    struct words step, speed;
    const char *state;
};

struct clock_words status_clock(const struct scene *scene);

void status_draw(struct canvas *canvas, const struct scene *scene, const struct layout *layout);

/* Along the last row: as many as fit, and always the last. */
void status_draw_hints(struct canvas *canvas, const struct hint *hints, size_t count);
