/* The little of a program's syntax that is needed to find its arrays. It is the same for every
 * language: blanks, comments, strings and brackets. */
#pragma once

#include "base/span.h"

#define CODE_OPENINGS "[{("
#define CODE_CLOSINGS "]})"
#define CODE_QUOTES "\"'"
#define CODE_SPACE BLANKS "\n"

/* To begin, set `rest`. Each function that returns false leaves it where it was. */
struct code {
    struct span rest;
    const char *bare_until; /* up to here, # and % are known to be cells */
};

static inline char code_peek(const struct code *code)
{
    return (char)(code->rest.length ? *code->rest.text : '\0');
}

/* A comment stops short of its line's end. */
bool code_take_comment(struct code *code);

/* Passes over blanks, line ends and comments. */
void code_skip_space(struct code *code);

bool code_take(struct code *code, const char *text);

/* Such as `self.maze.append`. It may be empty. */
struct span code_take_name(struct code *code);

/* One that ends on its line. */
bool code_take_string(struct code *code, struct span *content);

/* A bracket that holds no other. `*is_closed` is false if the text ends first. */
bool code_take_innermost(struct code *code, struct span *content, bool *is_closed);

/* Passes over a string, a name, or else one byte. */
void code_skip_token(struct code *code);

/* Moves out the cells up to the end of a line, a semicolon or a comment. There may be none. */
struct span code_take_cells(struct code *code);
