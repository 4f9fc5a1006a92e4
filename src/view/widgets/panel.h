/* A framed list in place of the maze: the help, or a menu. */
#pragma once

#include "view/text/glyph.h"
#include "view/text/scale.h"
#include "view/text/text.h"

/* With no `label`, the text is a heading. */
struct panel_row {
    struct words label, text;
    char value[24];   /* of a setting, which goes before the text; or empty */
    enum role swatch; /* paper for the label's first two columns */
    enum { TICK_NONE, TICK_OFF, TICK_ON } tick; /* a box before the label */
};

struct panel {
    const char *title;
    uint32_t key; /* that opens it, and closes it again */
    size_t row_count;
    void (*describe)(const void *context, size_t index, struct look look, struct panel_row *row);
    const void *context;
    int label_width, text_width;
    bool is_menu;
    bool flows;    /* into two columns, where they fit */
    size_t cursor; /* the chosen row of a menu; otherwise the first row in view */
};

struct panel_place {
    struct box frame;
    int columns, column_width;
    size_t first, rows; /* in view, in each column */
};

struct panel_place panel_place(const struct panel *panel, struct extent window);
void panel_draw(struct canvas *canvas, const struct panel *panel);

/* A line round the inside of a box. */
void panel_draw_border(struct canvas *canvas, struct box frame, enum line_style style,
                       enum role ink);
