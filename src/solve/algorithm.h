/* The table of algorithms, and what each must provide. */
#pragma once

#include <stddef.h>

#include "maze/maze.h"
#include "solve/event.h"

/* A row stands for the `name_algorithm` that a file here defines, and for the `name_explanation`
 * that shows it to the user. */
#define ALGORITHM_TABLE(ROW)                                                                       \
    ROW(LEFT, left)                                                                                \
    ROW(RIGHT, right)                                                                              \
    ROW(WAVE, wave)                                                                                \
    ROW(BFS, bfs)                                                                                  \
    ROW(DFS, dfs)                                                                                  \
    ROW(DIJKSTRA, dijkstra)                                                                        \
    ROW(ASTAR, astar)                                                                              \
    ROW(GREEDY, greedy)                                                                            \
    ROW(BIDIRECTIONAL, bidirectional)                                                              \
    ROW(TREMAUX, tremaux)                                                                          \
    ROW(PLEDGE, pledge)                                                                            \
    ROW(FILLER, filler)

#define ALGORITHM_ID(ID, name) ALGORITHM_##ID,
enum algorithm_id { ALGORITHM_TABLE(ALGORITHM_ID) };

enum { MAX_ALGORITHMS_AT_ONCE = 6, MAX_SOLVERS_TOGETHER = 16 };

/* Algorithms of one family share their code and the way they are shown. */
enum family {
    FAMILY_WALKER,
    FAMILY_WAVE,
    FAMILY_CARVER,
    FAMILY_SEARCH,
    FAMILY_MARKING_WALKER, /* one that remembers something: marks, or a count of its turns */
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
    enum unit unit; /* for telling the results, which are the same in either */
};

struct algorithm;

/* The code of an algorithm, which several may share. What returns false has run out of memory. */
struct method {
    enum family family;
    bool gives_reasons; /* its events have a `reason` and `turns` */
    size_t state_size;  /* a state is all zero at first */

    /* Sets out on a maze, which must outlive the run. A state can be used again and again. */
    bool (*begin)(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options);
    /* After `begin` comes either `next` for each event, or `run` to go straight to the result. */
    bool (*next)(void *state, struct event *event);
    bool (*run)(void *state);
    struct result (*result)(const void *state);
    uint32_t (*examined)(const void *state);

    /* The rest may be NULL. */
    void (*destroy)(void *state);      /* frees what the state points to */
    double (*cost)(const void *state); /* of the route, where the run has added it up */
    bool (*work_ahead)(void *state);   /* as solver_work_ahead */
    /* Comes before `run`, and does what it can of that work by a faster way. It is given up to
     * MAX_SOLVERS_TOGETHER states at once, so that their waits for memory can overlap. */
    void (*fast_forward)(void *const *states, size_t count);
};

static inline bool solve_options_equal(struct solve_options a, struct solve_options b)
{
    return a.from_exit == b.from_exit && a.diagonal == b.diagonal && a.heuristic == b.heuristic;
}

struct algorithm {
    enum algorithm_id id; /* its row, if it is in the table */
    const char *name;     /* as in -a */
    const struct method *method;
    /* For a method that serves several: which this is, or what it goes by. */
    int variant;
    const void *data;
    /* For what is only played like an algorithm, and has no row: see replay/source.h. */
    const struct event_source *source;
    bool counts_turns, marks_passages; /* what a marking walker keeps in mind */
};

static inline bool algorithm_takes_diagonals(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH;
}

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
