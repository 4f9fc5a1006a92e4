/* Compares what a program printed with what its task asks for. */
#pragma once

#include <limits.h>

#include "base/span.h"
#include "student/check/puzzle.h"

enum { MOST_PUZZLES = 250 };

#define NOT_A_NUMBER LONG_MIN

struct marksheet {
    bool is_right;
    uint8_t right_parts[MOST_PUZZLES]; /* for each puzzle, a bit a part */
    size_t answered;                   /* puzzles that it printed enough for */
    size_t first_failed; /* the first whose answer is wrong or missing, or else the last */

    /* Where the answer is only lengths: a word of the output each. */
    long numbers[MOST_PUZZLES * MOST_PARTS];
    size_t word_count; /* which may be more than there is room for */
    char odd_word[40]; /* the first that is no number */

    struct judgement judgement; /* for any other task */
};

/* Returns false when memory runs out. */
bool marksheet_fill(struct marksheet *sheet, const struct task *task, const struct puzzle *puzzles,
                    size_t count, const char *output);
