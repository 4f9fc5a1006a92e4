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

/* In pixels, or 0 if the system does not know. */
struct extent display_character_size(void);

/* Sends it past ncurses. */
void display_put(const char *sequence);
