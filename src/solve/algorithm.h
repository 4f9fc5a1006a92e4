/* The table of algorithms, and what each must provide. */
#pragma once

#include <stddef.h>

#include "maze/maze.h"
#include "solve/event.h"

enum { MAX_ALGORITHMS_AT_ONCE = 6, MAX_SOLVERS_TOGETHER = 16 };

/* Algorithms of one family share their code and the way they are shown. */
enum family {
    FAMILY_WALKER,
    FAMILY_WAVE,
    FAMILY_CARVER,
    FAMILY_SEARCH,
    FAMILY_ROVER,
    FAMILY_FILLER,
    FAMILY_ROBOT,
};

enum heuristic {
    HEURISTIC_DEFAULT,
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_ZERO
};

static inline const char *heuristic_name(enum heuristic heuristic)
{
    static const char *const names[] = {"default", "manhattan", "octile", "euclidean", "zero"};
    return names[heuristic];
}

bool heuristic_parse(const char *name, enum heuristic *heuristic, struct error *error);

struct solve_options {
    bool from_exit; /* the wave spreads from the exits to the start */
    bool diagonal;  /* for the searches */
    enum heuristic heuristic;
};

struct algorithm;

struct method {
    enum family family;
    void *(*create)(const struct algorithm *algorithm);
    void (*destroy)(void *state);
    /* Sets out on a maze, which must outlive the run. A state can be used again and again. */
    bool (*begin)(void *state, const struct maze *maze, struct solve_options options);
    /* Gives the next event. Like `begin`, it fails only when memory runs out. */
    bool (*next)(void *state, struct event *event);
    /* Takes fresh runs straight to their results, with no events. They come together so that their
     * waits for memory can overlap. */
    bool (*finish)(void *const *states, size_t count);
    struct result (*result)(const void *state);
    uint32_t (*examined)(const void *state);
    /* These may be NULL. */
    double (*cost)(const void *state); /* of the route, where the run has added it up */
    bool (*ponder)(void *state);       /* as solver_ponder */
};

enum hue { HUE_ORANGE, HUE_BLUE, HUE_GREEN, HUE_VIOLET, HUE_ROSE, HUE_COUNT };

static inline bool solve_options_equal(struct solve_options a, struct solve_options b)
{
    return a.from_exit == b.from_exit && a.diagonal == b.diagonal && a.heuristic == b.heuristic;
}

/* Why an event happened. */
struct reason {
    const char *sentence; /* without capital or full stop */
    int line;             /* of the pseudocode, from 0 */
};

enum { PSEUDOCODE_LINES = 8, PSEUDOCODE_WIDTH = 32 };

struct algorithm {
    const char *name;  /* as in -a */
    const char *title; /* as on screen */
    enum hue hue;
    const struct method *method;
    /* For a method that serves several: which this is, or what it goes by. */
    int variant;
    const void *source;
    bool counts_turns, marks_passages; /* what a rover keeps in mind */

    const char *about;                        /* at most 44 characters, for a menu */
    const char *pseudocode[PSEUDOCODE_LINES]; /* any that are left over are NULL */
    const struct reason *reasons;             /* NULL if its events give none */
};

extern const struct algorithm *const algorithms[];
extern const size_t algorithm_count;

struct lineup {
    const struct algorithm *members[MAX_ALGORITHMS_AT_ONCE];
    size_t count;
};

#define DEFAULT_LINEUP "left,right,wave"

/* Reads a list of names such as DEFAULT_LINEUP. */
bool lineup_parse(struct lineup *lineup, const char *names, struct error *error);
bool lineup_equal(const struct lineup *a, const struct lineup *b);
