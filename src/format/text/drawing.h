/* A drawing of rooms while it is being read. */
#pragma once

#include "format/text/alphabet.h"

#define ACROSS "-_─━═"
#define UPRIGHT "|│┃║"
#define BOX_CORNERS "┌┐└┘├┤┬┴┼╴╵╶╷╭╮╰╯┏┓┗┛┣┫┳┻╋╸╹╺╻╔╗╚╝╠╣╦╩╬"

struct drawing {
    struct sheet sheet;
    struct alphabet alphabet;
    bool is_across[SYMBOL_COUNT], is_upright[SYMBOL_COUNT], is_post[SYMBOL_COUNT];
    bool has_posts;     /* at every corner, whether or not a wall meets it */
    bool is_compact;    /* with no line between two rows of corners */
    struct point pitch; /* the columns and the lines from one room to the next */
};

/* Takes the numbers of the rows off both sides of the lines, and leaves the walls in line. */
void drawing_remove_row_numbers(struct sheet *sheet);

/* Sets the pitch, once the symbols are known, and checks that all walls keep to it. */
bool drawing_measure(struct drawing *drawing, struct reading *reading, struct error *error);

void drawing_fill(struct maze *maze, const struct drawing *drawing);
