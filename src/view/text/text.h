/* Writing on the canvas. Anything unprintable becomes a question mark. */
#pragma once

#include "view/text/canvas.h"
#include "view/words.h"

int text_width(const struct canvas *canvas, const char *text);

/* Writes at most `width` columns, marking a cut, and returns the column after the last. */
int text_write(struct canvas *canvas, int x, int y, int width, const char *text, struct pen pen);

/* Writes `lead` and then `text` in a box, breaking lines between words. Returns the rows used. */
int text_wrap(struct canvas *canvas, struct box box, const char *lead, struct pen lead_pen,
              const char *text, struct pen pen);

/* The same with no lead, all in one pen. */
int text_paragraph(struct canvas *canvas, struct box box, const char *text, struct pen pen);

/* The rows that a paragraph takes at this width: none if it is empty. */
int text_rows(struct look look, int width, const char *text);
