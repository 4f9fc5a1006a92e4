/* The screen on standard output. The only user of ncurses, which also owns the terminal's modes. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "view/text/scale.h"

struct display;

/* Leaves the terminal untouched if it is of no use. */
struct display *display_create(FILE *input, struct error *error);
void display_destroy(struct display *display);

/* Takes over the terminal, and gives it back. */
void display_start(struct display *display);
void display_stop(struct display *display);

struct look display_look(const struct display *display, bool unicode);

/* Adopts the window's present size, and repaints everything with the next frame. */
struct extent display_measure(struct display *display);

void display_show(struct display *display, const struct canvas *canvas);

/* Asks the terminal to answer once it has shown all that was sent. */
void display_request_receipt(void);

/* The same, with an answer that cannot be taken for an earlier receipt. */
void display_request_identity(void);
