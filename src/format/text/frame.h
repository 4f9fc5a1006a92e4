/* What the rows of a maze are like, learnt from the lines in the middle of the text. The lines
 * around them are judged by it. */
#pragma once

#include "format/text/sheet.h"

#define UNDERLINES "-=~_"

struct frame {
    struct span typical;      /* a row of the commonest extent, without its indentation */
    int left, right;          /* that extent, in characters */
    int typed_right;          /* with the blanks that follow the typical row */
    int row_count;            /* that have it, of those that were looked at */
    bool is_closed;           /* most rows have it, as they do within an outer wall */
    bool has_words_for_cells; /* such as numbers, rather than characters */
    size_t cell_count, comma_count;
    bool has_digits, is_numbered; /* the second if each row begins with its number */
    bool is_own[SYMBOL_COUNT];    /* the bytes that rows are made of */
};

struct frame frame_find(const struct sheet *sheet);

/* Whether a line is a date or a named number, or has a word in it other than one that repeats as a
 * cell does. */
bool line_has_words(struct span line);
bool line_is_numbers(struct span line);
bool line_is_one_symbol(struct span line);
