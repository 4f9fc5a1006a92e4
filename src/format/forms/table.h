/* Rows of small numbers in a text, for the forms that give rooms or walls as numbers.
 *
 * To build one: set `text` and `notation` in a zeroed table, then call table_take_lines, or add the
 * rows. A row is kept even if it has a slip in it, so that the slip can be shown. */
#pragma once

#include "format/reading.h"

enum { LARGEST_TABLE_NUMBER = 15 };

enum notation {
    NOTATION_DIGITS, /* B97 */
    NOTATION_WORDS,  /* 11, 9, 0x07 */
};

struct table {
    struct span text; /* the whole file */
    enum notation notation;
    struct span *rows;
    size_t capacity;
    int width, height;     /* the width is that of most rows */
    struct span around[2]; /* the text before and after the rows */
    bool is_array;         /* so what is around it is code */
};

void table_finish(struct table *table);
bool table_add_row(struct table *table, struct span row, struct error *error);

/* Takes up to `most` lines of numbers as the rows, past any title or size. There may be none. */
bool table_take_lines(struct table *table, int most, struct error *error);

/* The length of most of the rows from `first` up to `end`. */
int table_usual_width(const struct table *table, int first, int end);

/* Moves the numbers at the start of `rest` out of it, up to `most`, and returns how many there are.
 * `values` may be nullptr. */
int table_take_numbers(const struct table *table, struct span *rest, uint8_t *values, int most);

/* Fails unless row `y` is `width` numbers, of which none is over `largest`. */
bool table_read_row(const struct table *table, int y, uint8_t *values, int width, int largest,
                    struct error *error);

/* How many lines end between row `y` and the one above. */
size_t table_gap_above(const struct table *table, int y);

/* Puts the error at a number. Returns false. */
bool table_place_error(const struct table *table, struct point at, struct error *error);

/* The lines of numbers on one side of the rows. */
struct table_numbers {
    long list[6];
    int count;
    const char *first; /* where they begin */
};

struct table_numbers table_numbers_around(const struct table *table, int side);

/* How many of the first numbers are this size: two in either order, or one. */
int table_count_size(const struct table_numbers *numbers, int width, int height);

/* Accounts for what is around the rows of a draft: words, its size, and perhaps its ends. */
bool table_check_around(const struct table *table, struct maze *maze, struct reading *reading,
                        struct error *error);
