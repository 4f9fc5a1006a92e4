/* The forms that an answer may take. Each offers the draft every route that its text can mean. */
#pragma once

#include "base/span.h"
#include "student/answer/answer.h"

/* A program's lines. One that a form has used is emptied. */
struct answer_lines {
    struct span *items;
    size_t count;
};

/* Lines of `take X Y` and the like, or the JSON Lines of `mazewave trace`. */
void form_read_trace(struct answer_draft *draft, struct answer_lines lines);

/* The maze, with the route marked on it. */
void form_read_drawings(struct answer_draft *draft, struct answer_lines lines);

/* These two forms may go on over several lines, each without its label. */
bool form_is_moves(struct span line);
void form_read_moves(struct answer_draft *draft, struct answer_lines lines);
bool form_is_cells(struct span line);
void form_read_cells(struct answer_draft *draft, struct answer_lines lines);

/* How a program may number the cells. */
struct numbering {
    bool is_row_first, is_from_one, is_upward;
};

enum { NUMBERING_COUNT = 6 };

/* The first is mazewave's own. */
struct numbering numbering_at(int index);
struct point numbering_apply(struct numbering numbering, const struct maze *maze,
                             struct point given);

/* Offers them from either end, and with the start put in front if they leave it out. */
void form_offer_cells(struct answer_draft *draft, const struct route *given,
                      struct numbering numbering);

/* Takes the next number, however far on. One that is absurdly large becomes merely large. */
bool form_take_number(struct span *rest, double *number);
int form_coordinate(double number);
