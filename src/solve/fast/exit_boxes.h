/* Rectangles that hold every exit between them, for the heuristics to measure to. Each is one exit,
 * unless measuring from every cell to every exit would be slow. Then a few larger ones stand in. A
 * box is no farther than any exit in it, so an estimate only gets lower. */
#pragma once

#include "maze/maze.h"

struct exit_box {
    int left, top, right, bottom; /* all within it */
};

/* Zero it before the first exit_boxes_find, and free `items` after the last. */
struct exit_boxes {
    struct exit_box *items;
    size_t count, capacity;
};

/* Returns false when memory runs out. */
bool exit_boxes_find(struct exit_boxes *boxes, const struct maze *maze);
