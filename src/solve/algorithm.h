/* The table of algorithms, and what each must provide. */
#pragma once

#include <stddef.h>

#include "maze/maze.h"
#include "solve/event.h"
#include "solve/settings.h"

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
    ROW(JPS, jps)                                                                                  \
    ROW(TREMAUX, tremaux)                                                                          \
    ROW(PLEDGE, pledge)                                                                            \
    ROW(FILLER, filler)                                                                            \
    ROW(FLOODFILL, floodfill)                                                                      \
    ROW(STRAIGHT, straight)

#define ALGORITHM_ID(ID, name) ALGORITHM_##ID,
enum algorithm_id { ALGORITHM_TABLE(ALGORITHM_ID) };

enum { MAX_ALGORITHMS_AT_ONCE = 6, MAX_SOLVERS_TOGETHER = 16 };

/* Algorithms of one family share their code and the way they are shown. */
enum family {
    FAMILY_WALKER,
    FAMILY_WAVE,
    FAMILY_CARVER,
    FAMILY_SEARCH,
    FAMILY_MARKING_WALKER, /* one with a rule of its own, and perhaps marks or a count of turns */
    FAMILY_MAPPING_WALKER, /* one that keeps a map of the walls that it has seen */
    FAMILY_FILLER,
    FAMILY_ROBOT,
    FAMILY_WALKED_ANSWER, /* a student's route */
    FAMILY_TRACED_ANSWER, /* or search */
};

struct solve_options {
    bool from_exit; /* the wave spreads from the exits to the start */
    bool diagonal;  /* for the searches */
    struct settings settings;
    enum unit unit; /* for telling the results, which are the same in either */
    /* A promise to ask for no events and no count of examined cells, which allows short cuts. */
    bool wants_only_result;
};

/* As given, or else the default. */
static inline uint64_t setting_of(const struct solve_options *options, enum setting setting)
{
    return options->settings.given & SETTING_BIT(setting)
               ? options->settings.of[setting]
               : setting_default(setting, options->diagonal);
}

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

    /* The rest may be nullptr. */
    /* Whether it can take this maze; the error says why not. */
    bool (*accepts)(const struct algorithm *algorithm, const struct maze *maze,
                    struct error *error);
    void (*destroy)(void *state);            /* frees what the state points to */
    double (*cost)(const void *state);       /* of the route, where the run has added it up */
    size_t (*list_bytes)(const void *state); /* as solver_list_bytes */
    bool (*work_ahead)(void *state);         /* as solver_work_ahead */
    /* Gives up to `room` of the events that `next` would, by a faster way, and returns how many. It
     * may give none, and leaves EVENT_END to `next`. */
    size_t (*next_many)(void *state, struct event *events, size_t room);
    /* Comes before `run`, and does what it can of that work by a faster way. It is given up to
     * MAX_SOLVERS_TOGETHER states at once, so that their waits for memory can overlap. */
    void (*fast_forward)(void *const *states, size_t count);
};

static inline bool solve_options_equal(struct solve_options a, struct solve_options b)
{
    return a.from_exit == b.from_exit && a.diagonal == b.diagonal &&
           settings_equal(a.settings, b.settings);
}

struct algorithm {
    enum algorithm_id id;   /* its row, if it is in the table */
    const char *name;       /* as in -a */
    const char *other_name; /* or nullptr */
    const struct method *method;
    unsigned settings; /* those that it takes, a bit each */
    /* For a method that serves several: which this is, or what it goes by. */
    int variant;
    const void *data;
    /* For what is only played like an algorithm, and has no row: see replay/source.h. */
    const struct event_source *source;
    bool counts_turns, marks_passages; /* what a marking walker keeps in mind */
};

static inline bool algorithm_takes_diagonals(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH ||
           algorithm->method->family == FAMILY_TRACED_ANSWER;
}

/* The searches share their code, so each must be kept from the settings of the others. */
static inline struct solve_options options_for(const struct algorithm *algorithm,
                                               struct solve_options options)
{
    if (algorithm->method->family == FAMILY_SEARCH)
        options.settings.given &= algorithm->settings;
    return options;
}

extern const struct algorithm *const algorithms[];
extern const size_t algorithm_count;

static inline bool algorithm_accepts(const struct algorithm *algorithm, const struct maze *maze,
                                     struct error *error)
{
    return !algorithm->method->accepts || algorithm->method->accepts(algorithm, maze, error);
}

/* By either of its names, in any letter case. The error lists them all. */
const struct algorithm *algorithm_named(const char *name, struct error *error);
