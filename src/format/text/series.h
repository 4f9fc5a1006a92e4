/* Finds a maze in a program, which is not run.
 *
 * A piece is an innermost bracket, or a string. A series is a run of like pieces with only commas
 * between them, or of statements that each give one to the same list. Each piece is a row, unless
 * it holds several: a lone bracket is cut at its lines, and a string at each \n. */
#pragma once

#include "format/reading.h"
#include "format/text/code.h"

struct series {
    struct span text; /* from its first piece to its last */
    size_t count;     /* of pieces; 0 if there is no series */
    char opening;     /* of each: a bracket, or " for either quote */
    char before;      /* the last byte of the code before it, or 0 */
    struct span list; /* that its statements add to, or empty */
    bool is_indexed;  /* they are such as `maze[0] = ROW` */
    bool has_cells;   /* other than 0 */
    bool is_cut;      /* the text ends inside it */

    /* These are set once it is chosen. */
    struct span around[2]; /* the text before and after it, as far as any other maze */
    struct span part;      /* of the text, outside which its rows are left out */
    long width, height;    /* that a flat array is said to have, or 0 */
};

/* To begin, set `code.rest`. */
struct series_scan {
    struct code code;
    char before;
};

bool series_next(struct series_scan *scan, struct series *series);

static inline bool series_has_strings(const struct series *series)
{
    return series->opening == '"';
}

static inline bool series_is_enclosed(const struct series *series)
{
    return is_one_of(series->before, CODE_OPENINGS);
}

/* One bracket, which is not the only row of another. */
static inline bool series_is_flat(const struct series *series)
{
    return series->count == 1 && !series_has_strings(series) && !is_one_of(series->before, "[{");
}

/* To begin, call series_rows. */
struct series_rows {
    const struct series *series;
    struct code code;
    struct code piece; /* what is left of the latest */
    struct span line;  /* what is left of the latest line of a flat array */
};

struct series_rows series_rows(const struct series *series);
bool series_take_row(struct series_rows *rows, struct span *row);

/* The series that looks most like a maze, on the lines that --layout gives if it does. Returns
 * false if none does, and none is all of the text either. */
bool series_find(struct span text, const struct reading *reading, struct series *series);

/* The same, for a series that must be the only maze, and all of it. Several become a choice. */
bool series_choose(struct span text, struct reading *reading, struct series *series,
                   struct error *error);

/* Fails if the program has rows or cells of the maze that are not spelled out in the series. */
bool series_check_whole(const struct series *series, struct span text, struct error *error);
