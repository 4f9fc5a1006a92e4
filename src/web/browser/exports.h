/* All that assets/web/page.js can ask of the player. It calls web_frame after any of the others. */
#pragma once

#include "web/browser/host.h"

/* The script passes texts and files in memory from here, which the function that takes them frees.
 */
EXPORTED(allocate) char *web_allocate(size_t size);

/* Takes what the command line wrote: see web/contents.h. Returns what is wrong, or nullptr. */
EXPORTED(load) const char *web_load(char *contents, uint32_t seed);

/* The stage is measured in the page's pixels, and `type_size` is that of its ordinary text. */
EXPORTED(resize)
void web_resize(double width, double height, double type_size, double density, uint32_t ground);

/* See address.h. The address is valid until the next call. */
EXPORTED(follow) void web_follow(char *address);
EXPORTED(address) const char *web_address(void);

/* Works for a moment, and updates the page. Returns the seconds until it is to be called again:
 * infinity if nothing moves, and not a number if memory has run out. */
EXPORTED(frame) double web_frame(void);

/* A key, by the browser's name for it. Returns whether it was the player's. */
EXPORTED(key) bool web_key(char *name, bool with_control);

enum gesture {
    GESTURE_DOWN,
    GESTURE_DRAG,
    GESTURE_UP,
    GESTURE_IN,
    GESTURE_OUT,
    GESTURE_GRIP,
    GESTURE_PULL
};

/* A mouse or a finger on the stage. Two fingers grip and pull, which pans in every mode. */
EXPORTED(point) void web_point(enum gesture gesture, double x, double y);

EXPORTED(seek) void web_seek(uint32_t step);
EXPORTED(reply) void web_reply(char *text); /* to the dialog that is open */

/* A maze or an answer. Returns why it is neither, or nullptr. */
EXPORTED(open) const char *web_open(char *name, char *bytes, size_t size);
EXPORTED(notify) void web_notify(char *text);

/* For buttons. `press` is a key, and `perform` what the mode does for it, past any question. */
EXPORTED(press) void web_press(uint32_t code);
EXPORTED(perform) void web_perform(uint32_t code);
EXPORTED(choose) void web_choose(size_t row);
EXPORTED(focus) void web_focus(size_t run);
EXPORTED(removeAnswers) void web_remove_answers(void);
