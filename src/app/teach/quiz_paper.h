/* The questions of one quiz, and the answers that have been given. */
#pragma once

#include "app/teach/question.h"
#include "solve/lineup.h"

enum { QUIZ_LENGTH = 10 };

struct quiz_item {
    struct entrant entrant;
    struct words title;
    uint32_t step;
    struct question question;
    int given; /* or -1 */
};

struct quiz_paper {
    struct words maze_name;
    struct lineup lineup;
    uint64_t seed;
    struct quiz_item items[QUIZ_LENGTH];
    int count;
};

/* Sets the questions for its lineup and its seed. They are shared evenly among the algorithms, as
 * far as each has fair ones. Returns false when memory runs out. */
bool quiz_paper_set(struct quiz_paper *paper, const struct maze *maze,
                    struct solve_options options);

/* A small maze on which each algorithm has its share of questions. */
struct maze *quiz_paper_make_maze(const struct lineup *lineup, struct solve_options options,
                                  uint64_t seed, struct error *error);

int quiz_paper_answered(const struct quiz_paper *paper);
int quiz_paper_score(const struct quiz_paper *paper);
