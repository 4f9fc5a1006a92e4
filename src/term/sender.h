/* What goes out to the terminal: frames, as fast as the link takes them, and the questions that
 * settle how they look. */
#pragma once

#include "term/display.h"
#include "term/graphics.h"
#include "term/link.h"

struct sender {
    struct display *display;
    struct look text_look, look;
    struct extent size;
    struct link link;
    struct graphics_state graphics;
    int identities_owed;
    double identity_requested;
};

/* Once the display has started, and keys are being read. */
void sender_start(struct sender *sender);

/* Adopts the window's size, and its font, which may have changed with it. */
void sender_take_window(struct sender *sender);

/* Call it when the terminal has told its identity. Returns whether the look has changed. */
bool sender_take_answers(struct sender *sender);

/* As in terminal.h. */
const char *sender_switch_graphics(struct sender *sender);
void sender_show(struct sender *sender, const struct canvas *canvas, bool is_animation);

/* Sends more of any pictures that were held back, if the link has room for them now. */
void sender_catch_up(struct sender *sender);

/* Takes the pictures off the screen. Returns the time at which to give up on the answers that the
 * terminal still owes. */
double sender_stop(struct sender *sender);
