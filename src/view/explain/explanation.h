/* What the user is told about an algorithm: its title, its colour, its pseudocode and a sentence
 * for each reason that its events give. Each algorithm has a file in this folder. */
#pragma once

#include "replay/run.h"
#include "view/palette.h"
#include "view/words.h"

/* Why an event happened. */
struct reason {
    const char *sentence; /* without capital or full stop */
    int line;             /* of the pseudocode, from 0 */
};

enum { PSEUDOCODE_LINES = 8, PSEUDOCODE_WIDTH = 32 };

struct explanation {
    const char *title;                        /* nullptr if the algorithm's name will do */
    enum hue hue;                             /* its usual one: see livery.h */
    const char *about;                        /* at most 44 characters, for a menu */
    const char *pseudocode[PSEUDOCODE_LINES]; /* any that are left over are nullptr */
    /* Where a setting changes the story: the explanation for these options. May be nullptr. */
    const struct explanation *(*with_options)(const struct solve_options *options);
    const struct reason *reasons; /* by an event's `reason`; may be nullptr */
};

const struct explanation *explanation_of(const struct algorithm *algorithm);

/* With its settings taken into account. */
const struct explanation *explanation_of_run(const struct run *run);

static inline const char *title_of(const struct algorithm *algorithm)
{
    const char *title =
        algorithm->source ? algorithm->source->title : explanation_of(algorithm)->title;
    return title ? title : algorithm->name;
}

/* The title, and then each of its settings that is not at its default, as in "A* weight=2". */
struct words title_with_settings(const struct algorithm *algorithm,
                                 const struct solve_options *options);

static inline struct words title_of_run(const struct run *run)
{
    return title_with_settings(run_algorithm(run), &run->options);
}
