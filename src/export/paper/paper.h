/* What printed pages have in common. Lengths are in points. */
#pragma once

#include "view/shapes/surface.h"

enum paper { PAPER_A4, PAPER_LETTER };

struct position paper_size(enum paper paper);

/* What is left between the heading, the footer and the margins. */
struct area paper_body(enum paper paper);

/* The title, and to its right `mark`, or if that is nullptr a blank for the student's name. */
void paper_draw_heading(struct surface *surface, enum paper paper, const char *title,
                        const char *mark);
void paper_draw_footer(struct surface *surface, enum paper paper, const char *text);

/* A line to write on, for text that is level with `level`. */
void paper_draw_blank(struct surface *surface, struct position level, double width);
