/* The readings of a file in doubt, for the user to choose from. */
#pragma once

#include "format/read_options.h"
#include "maze/maze.h"

enum { MOST_CANDIDATES = 9 };

struct candidate {
    struct maze *maze;
    char options[400];     /* that give this maze, ready to paste */
    char description[160]; /* such as "7 x 7, no route" */
    /* The file does not say where this end is, and the maze's own is only a suggestion. */
    bool lacks_start, lacks_exit;

    struct resolution answer; /* the options that are not the user's */
    bool is_whole;            /* it does not look broken */
    bool is_favoured;         /* no custom, and nothing in the file, speaks for another */
    bool must_ask;            /* even if it is the only one */
};

/* Its answer, with these points for the ends that it lacks. */
static inline struct resolution candidate_answer(const struct candidate *candidate,
                                                 struct point start, struct point exit)
{
    struct resolution answer = candidate->answer;
    if (candidate->lacks_start)
        resolution_set(&answer, READ_START, "%d,%d", start.x, start.y);
    if (candidate->lacks_exit)
        resolution_set(&answer, READ_EXIT, "%d,%d", exit.x, exit.y);
    return answer;
}

/* Those that are whole come first. */
struct candidates {
    struct candidate list[MOST_CANDIDATES];
    size_t count;
};
