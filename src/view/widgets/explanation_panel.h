/* The explanation panel: the focused algorithm's pseudocode, what it has in mind, and what it knows
 * of the cell that is pointed at. */
#pragma once

#include "replay/frontier.h"
#include "replay/timeline.h"
#include "view/text/canvas.h"
#include "view/words.h"

enum { MOST_STATE_ROWS = FRONTIER_LISTED + 1 };

struct explanation_words {
    const char *const *code;
    int code_rows, state_rows;
    unsigned lit;                        /* the rows of the code that are at work, a bit each */
    enum role band;                      /* behind those */
    struct words state[MOST_STATE_ROWS]; /* the first is a heading, and the last may be empty */
    struct words cell, facts;            /* with no cell, how to point at one */
};

/* `pointer` may be nullptr. With `asks_ahead` it leaves out how the latest step was chosen. */
struct explanation_words explanation_words_of(const struct timeline *timeline,
                                              const struct point *pointer, bool asks_ahead,
                                              int state_rows);

void explanation_panel_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                            const struct point *pointer, bool asks_ahead);
