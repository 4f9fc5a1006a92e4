/* An assignment: how a maze is written for the program, which mazes are legal, and what the answer
 * must hold. */
#pragma once

#include "student/answer/judgement.h"

enum { TASK_LEAST_SIDE = 3, TASK_MOST_SIDE = 40, MOST_PARTS = MAX_ALGORITHMS_AT_ONCE };

/* A part of an answer, which earns its own share of the score. */
enum answer_part {
    PART_LENGTHS, /* a number for each algorithm and nothing else, so each of those is a part */
    PART_ANY,
    PART_YES_NO,
    PART_LENGTH,
    PART_ROUTE,
    PART_UDLR,
    PART_NESW,
    PART_TURNS,
    PART_CELLS,
    PART_DRAWING,
    PART_TRACE,
};

enum outer_wall {
    BORDER_GATES,  /* it is closed but for the ends, which are in it */
    BORDER_CLOSED, /* the ends are inside */
    BORDER_ANY,    /* there need be none */
};

enum task_symbol {
    SYMBOL_WALL,
    SYMBOL_FLOOR,
    SYMBOL_START,
    SYMBOL_EXIT,
    SYMBOL_SEPARATOR,
    TASK_SYMBOL_COUNT
};

struct task {
    /* The input. */
    bool has_many_mazes;           /* and their number comes first */
    char header[200], footer[200]; /* lines with figures in braces; empty for none */
    char symbols[TASK_SYMBOL_COUNT][16];

    /* The mazes. */
    int least_side, most_side;
    enum outer_wall border;
    bool may_lack_route;
    enum { COSTS_NO, COSTS_YES, COSTS_IF_HEEDED } costs;
    size_t case_count;
    char maze_names[400]; /* to use in place of new ones */

    /* The answer. */
    struct lineup lineup;
    struct solve_options options;
    bool has_unit;
    enum answer_part parts[MOST_PARTS];
    size_t listed_parts;
    char no_route[32]; /* what stands in place of a length */
};

static inline bool task_wants_lengths(const struct task *task)
{
    return task->parts[0] == PART_LENGTHS;
}

static inline size_t task_part_count(const struct task *task)
{
    return task_wants_lengths(task) ? task->lineup.count : task->listed_parts;
}

bool task_has_costs(const struct task *task);

/* What an answer is held to, unless the task wants lengths. */
struct standard task_standard(const struct task *task);

/* As "the left hand" or "the route". */
const char *task_part_name(const struct task *task, size_t part);

/* Whether its answers can be judged. Call it once the command line has had its say. */
bool task_check(const struct task *task, struct error *error);
