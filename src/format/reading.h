/* A reading is one pass of a form over a file, under one set of options.
 *
 * A form never guesses in silence. Where the options leave an option open and the file allows more
 * than one value, it does one of two things, and doubt.c then tries each value in a new reading:
 *
 * - If custom or the file favours one value, it calls reading_assume for that, reading_rival for
 *   each other, and goes on. The rivals matter only if the maze turns out to look broken.
 * - If none is favoured, it calls reading_offer for each, and fails with the cause of the doubt. */
#pragma once

#include "format/read_options.h"
#include "format/source.h"
#include "maze/maze.h"

enum { MOST_ANSWERS = 12, NOTE_SIZE = 240, REMARK_SIZE = 80 };

/* What --start, or every --exit, says. */
struct end_options {
    const char *name; /* "start" or "exit" */
    const char *symbols[MOST_EXIT_OPTIONS];
    struct point points[MOST_EXIT_OPTIONS];
    size_t symbol_count, point_count;
};

struct answers {
    struct resolution list[MOST_ANSWERS];
    size_t count;
};

struct reading {
    struct source source;
    struct read_options options;
    struct resolution answer; /* holds the texts of those options that are not the user's */
    struct end_options start, exit;
    const struct format *format;
    long mazes_read, maze_count; /* the count is 1 unless the form learns better */

    struct resolution assumed;
    struct answers rivals, offers;
    bool must_ask; /* even if only one of the offers works, as the file gives no reason for it */
    bool lacks_start, lacks_exit; /* so that the maze's own is only a suggestion */
    char note[NOTE_SIZE];
    char remark[REMARK_SIZE]; /* what sets this reading apart, where its options do not say */
};

/* The value that an option gives, or nullptr. */
static inline const char *reading_setting(const struct reading *reading, enum read_option option)
{
    return reading->options.of[option];
}

static inline bool end_is_given(const struct end_options *end)
{
    return end->symbol_count + end->point_count > 0;
}

/* For an option whose values are the words of a list that ends with nullptr. `*index` becomes the
 * place of the word that was given, or -1 if none was. */
bool reading_word(const struct reading *reading, enum read_option option, const char *const *words,
                  int *index, struct error *error);

/* Each returns the answer, so that resolution_set can add another option to it. */
[[gnu::format(printf, 3, 4)]]
struct resolution *reading_assume(struct reading *reading, enum read_option option,
                                  const char *format, ...);
[[gnu::format(printf, 3, 4)]]
struct resolution *reading_rival(struct reading *reading, enum read_option option,
                                 const char *format, ...);
[[gnu::format(printf, 3, 4)]]
struct resolution *reading_offer(struct reading *reading, enum read_option option,
                                 const char *format, ...);

/* Adds a few words on a default that was used. */
[[gnu::format(printf, 2, 3)]]
void reading_note(struct reading *reading, const char *format, ...);

/* Puts the error at `at`, within the latest line taken from the source. Returns false. */
bool reading_place_error(const struct reading *reading, struct span line, const char *at,
                         struct error *error);
