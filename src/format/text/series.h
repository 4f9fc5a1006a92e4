/* Finds a maze in source code. A series is a run of innermost brackets, or of strings, with only
 * commas and comments between them, or appended to one list in turn; each is a row. A flat array is
 * one bracket of many rows. */
#pragma once

#include "base/span.h"

struct series {
    const char *first;   /* its opening bracket or quote */
    size_t count, size;  /* its brackets or strings, and the bytes in them */
    struct span rows[2]; /* the first two */
    struct span list;    /* that its rows are appended to, or empty */
    bool has_cells;      /* other than 0 */
};

/* A statement such as `maze.append(ROW)`, with nothing but the row in its brackets. */
struct append {
    struct span list; /* its name; empty if there is no such statement */
    struct span indentation;
    const char *end;
};

/* To begin, set `text` and `at`. */
struct scanner {
    struct span text;
    const char *at;
    const char *opening;  /* of the latest row */
    struct append append; /* around that row */
    bool is_continued;    /* whether that row follows on from the one before */
};

/* Moves to the next innermost bracket or string, and gives what is in it. */
bool series_next_row(struct scanner *scanner, struct span *row);

/* The statement around a row, which is given with its brackets or quotes. */
struct append series_append_around(struct span row, struct span text);

/* Where the series' list is given a row or a cell that is not in the series, or NULL. The series
 * ends at `end`. */
const char *series_find_stray_row(const struct series *series, const char *end, struct span text);

/* Moves the cells on the next line of a flat array out of `rest`, and passes over comments. */
bool series_take_flat_line(struct span *rest, struct span *line);

/* The same for a matrix of MATLAB or Julia, whose rows end at a semicolon or with their line. */
bool series_take_matrix_row(struct span *rest, struct span *row);

/* The series that is the maze; its count is 0 if there is none. `*rival` is where another maze
 * begins, or NULL. */
struct series series_choose(struct span text, const char **rival);

bool series_has_strings(const struct series *series);
bool series_is_flat(const struct series *series);
bool series_is_matrix(const struct series *series);
bool series_looks_like_maze(const struct series *series, struct span text);

/* The 4 of `maze[3][4] = {` before a series, or 0. */
long series_declared_width(const struct series *series, struct span text);
