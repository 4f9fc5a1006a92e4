/* Reads a lesson file. mazewave-teaching(7) describes the form. */
#pragma once

#include "app/teach/lesson_draft.h"

/* It runs the lesson's algorithms, to check its steps and fill in its figures. An error names its
 * line. Call lesson_destroy either way. */
bool lesson_read(struct lesson *lesson, struct span text, enum unit unit, maze_finder *find,
                 const void *context, struct error *error);
void lesson_destroy(struct lesson *lesson);
