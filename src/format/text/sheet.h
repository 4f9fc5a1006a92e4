/* Rows of text cut into cells. Each cell becomes a one-byte symbol: an ASCII character stands for
 * itself, and anything longer (█, 200) is given a code from 128 up.
 *
 * To build one: set `text` in a zeroed sheet, add the rows, then call sheet_split. */
#pragma once

#include <stdint.h>

#include "base/span.h"
#include "maze/maze.h"

enum { SYMBOL_COUNT = 256, NO_SYMBOL = 0, SHEET_MAX_NUMBERS = 12 };

/* For a file that is no maze at all. */
#define SHEET_ADVICE                                                                               \
    "write a line for each row, with # for wall, . for floor, S for the start and E for the exit"

enum split {
    SPLIT_CHARACTERS, /* #.# */
    SPLIT_WORDS,      /* 1 200  0 */
    SPLIT_DELIMITED,  /* 1,," ",0 */
};

struct row {
    struct span text;
    const uint8_t *cells; /* in `text` itself where that is plain ASCII */
    int length;
    int padding;        /* the blank cells that were trimmed off its end */
    bool touched_label; /* which may instead be its last cell, pushed out by a slip */
    bool is_break;      /* it is blank in place of a line that was set aside */
};

/* A word outside the maze that names one of its ends. */
struct label {
    const char *text; /* nullptr if there is none */
    enum direction side;
    double along; /* above or below the maze: how far across it, from 0 to 1 */
};

struct sheet {
    struct span text;      /* the whole file */
    struct span around[2]; /* what comes before the rows, and after */
    struct row *rows;
    size_t row_capacity;
    int width, height;
    int typed_width;    /* with the padding, if that is the same for all rows, or else 0 */
    int indent;         /* that was removed, in characters or delimiters */
    int cell_width;     /* in characters */
    bool keeps_padding; /* as cells */

    /* Lines of numbers above and below the rows: a size, or perhaps the ends. */
    long numbers[SHEET_MAX_NUMBERS];
    int number_count, header_number_count; /* in all, and above */
    const char *numbers_at;
    struct label start_label, exit_label;

    enum split split;
    char delimiter;
    uint8_t *store, *mended; /* the cells that are not in the text */
    size_t counts[SYMBOL_COUNT];
    char names[SYMBOL_COUNT][12];
    int long_symbol_count;
};

void sheet_finish(struct sheet *sheet);
bool sheet_add_row(struct sheet *sheet, struct span text, struct error *error);
void sheet_keep_rows(struct sheet *sheet, int first, int end, int step);
void sheet_drop_blank_rows(struct sheet *sheet);

/* Cuts the rows into cells as `split` says, and counts the symbols. */
bool sheet_split(struct sheet *sheet, struct error *error);

/* Finds the width and counts the symbols again, after the cells have changed. */
void sheet_measure(struct sheet *sheet);

/* The commonest length of the rows that are not blank, and how many have it. */
int sheet_usual_length(const struct sheet *sheet, int *count);

/* The blanks and delimiters between a piece of the text and the end of its line. It is empty if
 * anything else is there. The second gives the blank cells that they stand for. */
struct span sheet_tail(const struct sheet *sheet, struct span piece);
int sheet_padding(const struct sheet *sheet, struct span piece);

/* A cell past the end of its row is a space. */
static inline uint8_t sheet_at(const struct sheet *sheet, struct point at)
{
    const struct row *row = &sheet->rows[at.y];
    return at.x < row->length ? row->cells[at.x] : ' ';
}

/* The symbol that is spelled so, if the sheet has it, or else NO_SYMBOL. */
uint8_t sheet_symbol(const struct sheet *sheet, struct span name);

bool sheet_is_among(const struct sheet *sheet, uint8_t symbol, const char *characters);

/* Sets the flag of each symbol that is one of `characters`, and returns how many there are. */
int sheet_select(const struct sheet *sheet, const char *characters, bool selected[SYMBOL_COUNT]);

/* The cell with this symbol that comes after `skipped` others. There must be one. */
struct point sheet_find(const struct sheet *sheet, uint8_t symbol, size_t skipped);

/* How many of the numbers around the maze give this size: two in either order, or one. `*first`
 * becomes the place of the first of them. */
int sheet_find_size_numbers(const struct sheet *sheet, int width, int height, int *first);

/* The line of the file that this place in the text is on, from 1. */
long sheet_line_of(const struct sheet *sheet, const char *at);

/* Puts the error at a cell's line and column. Returns false. */
bool sheet_place_error(const struct sheet *sheet, struct point at, struct error *error);
