/* A lesson: scenes, each a maze with its algorithms, and the stops that a clicker goes through. */
#pragma once

#include "base/span.h"
#include "solve/algorithm.h"
#include "view/text/text.h"

enum { LESSON_MAX_TEXT = 300 };

enum lesson_view { VIEW_USUAL, VIEW_OVERLAY, VIEW_EXPLAIN, VIEW_COMPARE };

struct lesson_scene {
    struct words title;
    struct maze *maze; /* until someone takes it */
    struct lineup lineup;
    struct solve_options solve;
    int longest_text;
};

struct lesson_stop {
    size_t scene;
    uint32_t step;
    size_t focus;
    enum lesson_view view;
    bool is_question;
    struct words text; /* with its figures filled in */
};

struct lesson {
    struct words title;
    struct lesson_scene *scenes;
    size_t scene_count, scene_capacity;
    struct lesson_stop *stops; /* every scene has one or more */
    size_t stop_count, stop_capacity;
};

/* Gives the first maze of a file or an example. */
typedef struct maze *maze_finder(const char *name, const void *context, struct error *error);

/* Reads a lesson file's text, and runs its algorithms to check its steps and fill in its figures.
 * An error names its line. Call lesson_destroy either way. */
bool lesson_read(struct lesson *lesson, struct span text, enum unit unit, maze_finder *find,
                 const void *context, struct error *error);
void lesson_destroy(struct lesson *lesson);
