/* A lesson's text, or a question and its choices. It takes the place of the solver's sentence. */
#pragma once

#include "view/explain/choice.h"
#include "view/text/board_view.h"
#include "view/text/text.h"

struct caption {
    const char *lead;  /* may be nullptr */
    struct words text; /* empty for no caption */
    bool is_question;
    bool takes_answer; /* the letters of its choices are keys */
    struct choice choices[MAX_CHOICES];
    int choice_count;
    const struct point *subject; /* a cell to mark with a question mark, or nullptr */
};

/* The most that a mode's captions need, so that the maze holds still from one to the next. */
struct caption_needs {
    bool has_sentence;   /* the solver's may be there instead */
    int length;          /* of a text, with its lead */
    int question_length; /* of one that has choices, or 0 if none has */
    int choice_length;
};

int caption_rows(struct caption_needs needs, int width);

/* The keys for so many choices, as "A B C". */
const char *caption_letters(int choice_count);

/* Where a choice is, in a caption that is drawn in `box`. */
struct box caption_choice_box(struct box box, const struct caption *caption, struct look look,
                              int index);
void caption_draw(struct canvas *canvas, struct box box, const struct caption *caption);
void caption_mark_cells(struct board_view *view, const struct caption *caption);
