/* A run's card: its title, what its labels mean, and its count. */
#pragma once

#include "view/board/labels.h"
#include "view/livery.h"
#include "view/text/canvas.h"
#include "view/words.h"

/* What the widest of the cards will need at any step, so that the layout holds still. */
struct card_needs {
    int title_width, count_width;
};

struct card_needs card_needs_of(const struct timeline *timeline);

/* The fewest rows that hold a card of that width. */
int card_rows(struct card_needs needs, int width);

/* The width that leaves nothing out of a card with so many rows. */
int card_width(struct card_needs needs, int rows);

struct card_words {
    struct words title, count;
    struct pen count_pen;
    const char *meaning; /* of the labels, or nullptr */
};

struct card_words card_words_of(const struct run *run, enum label_kind labels);

struct card_style {
    bool is_focused;
    bool has_letter; /* which marks its route on a shared maze */
    bool has_count;
    bool is_in_table;       /* so its count lines up with the others */
    enum label_kind labels; /* those wanted, or LABELS_NONE if they are not in sight */
};

void card_draw(struct canvas *canvas, struct box box, const struct timeline *timeline, size_t index,
               struct card_style style);
