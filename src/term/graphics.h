/* Whether boards are shown as pictures, and how: as the user wishes and the terminal can. */
#pragma once

#include "term/pictures.h"
#include "term/survey.h"

struct graphics_options {
    enum graphics graphics;
    /* Returns nullptr if mazewave was built without one. */
    const struct encoder *(*load_encoder)(void);
};

/* Zero it, and fill in the options. */
struct graphics_state {
    struct graphics_options options;
    bool is_off;
    enum { ASKED_NOTHING, ASKED_FIRST, ASKED_SECOND, ASKED_ALL } stage;
    struct survey survey;
    const char *obstacle; /* why there are no pictures, once that is known */
    struct pictures pictures;
};

/* The next round of questions, or nullptr. Call it whenever no answer is awaited. */
const char *graphics_next_questions(struct graphics_state *state, struct look text_look);

/* Settles what to use for now. `character` is the size that the system gives, or 0. Returns the
 * look to draw with. The pictures must have been dropped. */
struct look graphics_settle(struct graphics_state *state, struct look text_look,
                            struct extent character);
