/* The screen that settles a file in doubt: the user picks one of its readings, and then places any
 * end that it lacks. It reads no clock and no terminal. */
#pragma once

#include "app/choose/placer.h"
#include "view/widgets/gallery.h"

struct doubt {
    const char *name; /* of the file */
    const struct error *cause;
    const struct candidates *candidates;
};

struct chooser {
    struct doubt doubt;
    struct extent window;
    struct look look;
    struct gallery gallery;
    struct placer placer; /* open if it has a maze */
    enum { CHOOSER_ASKING, CHOOSER_ANSWERED, CHOOSER_LEFT, CHOOSER_NO_MEMORY } status;
};

/* As reader_choose takes it. */
struct selection {
    size_t index;
    struct point start, exit;
};

/* What the doubt points to must outlive the chooser. Check `status` afterwards, as after every key.
 */
void chooser_enter(struct chooser *chooser, struct doubt doubt);
void chooser_destroy(struct chooser *chooser);

/* Call this before the first key or frame, and whenever the window changes. */
void chooser_fit(struct chooser *chooser, struct extent window, struct look look);

/* A key or a mouse action. */
void chooser_press(struct chooser *chooser, struct key key);
void chooser_draw(const struct chooser *chooser, struct canvas *canvas);

/* Once the status is CHOOSER_ANSWERED. */
struct selection chooser_selection(const struct chooser *chooser);
