/* The terminal as a whole: frames go out, and keys, resizes and signals come in. There is one at a
 * time. Times are in seconds on clock_now's clock. */
#pragma once

#include "base/error.h"
#include "base/key.h"
#include "term/graphics.h"

struct terminal;

struct terminal *terminal_open(bool ascii, struct graphics_options graphics, struct error *error);

/* Restores the terminal. Returns the signal that asked the program to end, or 0; the caller should
 * raise it. */
int terminal_close(struct terminal *terminal);

/* These two may change with TERMINAL_RESIZED or TERMINAL_RESUMED. */
struct look terminal_look(const struct terminal *terminal);
struct extent terminal_size(const struct terminal *terminal);

/* For the canvas of each frame. */
struct picture_sink terminal_pictures(struct terminal *terminal);

/* From pictures to text or back, which changes the look. Returns a sentence on the outcome. */
const char *terminal_switch_graphics(struct terminal *terminal);

/* More frames are to follow if `is_animation`. */
void terminal_show(struct terminal *terminal, const struct canvas *canvas, bool is_animation);

/* Whether earlier frames are still on their way, as on a slow link. */
bool terminal_is_behind(const struct terminal *terminal);

enum terminal_news {
    TERMINAL_QUIET,
    TERMINAL_KEY,
    TERMINAL_RESIZED,
    TERMINAL_RESUMED, /* after Ctrl-Z, perhaps at a new size */
    TERMINAL_CLOSING,
};

/* Any that are -1 are passed over. */
struct descriptors {
    const int *list;
    size_t count;
};

/* Waits for news until `deadline`, which may be past, or INFINITY. It may return sooner, and does
 * once one of the others is readable. */
enum terminal_news terminal_wait(struct terminal *terminal, double deadline,
                                 struct descriptors others, struct key *key);
