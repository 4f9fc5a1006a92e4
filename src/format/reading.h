/* What a format's reader works with: the file, the user's options and the note for the user. */
#pragma once

#include "format/source.h"
#include "maze/maze.h"

/* --start or --exit. */
struct end_option {
    const char *name;   /* "start" or "exit" */
    const char *symbol; /* if a symbol was given */
    bool has_point;
    struct point point;
};

struct reading {
    struct source source;
    struct end_option start, exit;
    const char *wall;
    const struct format *format;
    long mazes_read, maze_count; /* the count is 1 unless the reader learns better */
    char note[120];
};

static inline bool end_is_given(const struct end_option *end)
{
    return end->symbol || end->has_point;
}

/* `text` may be NULL. */
bool end_option_parse(struct end_option *end, const char *name, const char *text,
                      struct error *error);

/* Adds a few words on a default that was used. */
void reading_note(struct reading *reading, const char *format, ...) PRINTF_LIKE(2);

/* Puts the error at `at`, within the latest line taken from the source. Returns false. */
bool reading_place_error(const struct reading *reading, struct span line, const char *at,
                         struct error *error);
