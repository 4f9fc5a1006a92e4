/* Named values on one line, as in an address: `step=12&a=left,wave`. All but a few plain characters
 * are written as %XX, so a line can stand anywhere in a page.
 *
 * The same calls write a line and read it back, so that each record lists its fields once. Each
 * takes the value to write, and gives the value that was read. The first failure is kept. */
#pragma once

#include <stdio.h>

#include "base/span.h"
#include "maze/maze.h"
#include "view/words.h"

struct query {
    FILE *stream;     /* to write to, or nullptr for reading */
    struct span line; /* to read */
    struct span
        fallback; /* has the fields that the line lacks; any that both lack stay as they are */
    bool has_begun, has_failed;
    struct error error;
};

/* A field's name with a number after it, for one of a list. */
struct field_name {
    char text[24];
};

struct field_name query_nth(const char *name, size_t index);

uint64_t query_number(struct query *query, const char *name, uint64_t value, uint64_t most);

/* For a variable of any type of whole number. */
#define QUERY_NUMBER(query, name, variable, most)                                                  \
    ((variable) = (typeof(variable))query_number(query, name, (uint64_t)(variable), most))

/* One of the names that `choice` gives in turn, until it gives nullptr. */
size_t query_choice(struct query *query, const char *name, size_t value,
                    const char *(*choice)(size_t index));

void query_flag(struct query *query, const char *name, bool *flag);
void query_words(struct query *query, const char *name, struct words *words);

/* A text of any length. Reading gives one for the caller to free, or nullptr. */
char *query_text(struct query *query, const char *name, struct span text);

/* The maze may be nullptr. One that is read is the caller's. */
void query_maze(struct query *query, const char *name, struct maze **maze);

void query_fail(struct query *query, const char *name, const struct error *cause);

/* Writes the fields of `line` that `fallback` does not have as well. */
void query_put_changes(FILE *stream, struct span line, struct span fallback);
