/* Figures, a few letters and arrows drawn in pixels, for cells that would dwarf a character. */
#pragma once

#include "view/text/canvas.h"

/* Whether so many large characters fit in a box of pixels, with a margin. */
bool large_text_fits(struct look look, struct box pixels, int length);

/* The pixels that they take in the middle of the box, with that margin. */
struct box large_text_box(struct box pixels, int length);

/* Writes digits, A to E, S, spaces and the signs . + ? in the middle of the box. */
void large_text_write(struct canvas *canvas, struct box pixels, const char *text, enum role ink);

bool large_arrow_fits(struct look look, struct box pixels);
void large_arrow_draw(struct canvas *canvas, struct box pixels, enum direction facing,
                      enum role ink);

/* Writes large if that fits, and otherwise in bold characters, in the ink for `paper`. */
void large_text_or_bold(struct canvas *canvas, struct box pixels, const char *text,
                        enum role paper);
