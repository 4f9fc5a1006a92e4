/* What the user is told about an algorithm: its title, its colour, its pseudocode and a sentence
 * for each reason that its events give. Each algorithm has a file in this folder. */
#pragma once

#include "replay/source.h"
#include "view/palette.h"

/* Why an event happened. */
struct reason {
    const char *sentence; /* without capital or full stop */
    int line;             /* of the pseudocode, from 0 */
};

enum { PSEUDOCODE_LINES = 8, PSEUDOCODE_WIDTH = 32 };

struct explanation {
    const char *title;                        /* NULL if the algorithm's name will do */
    enum hue hue;                             /* its usual one: see livery.h */
    const char *about;                        /* at most 44 characters, for a menu */
    const char *pseudocode[PSEUDOCODE_LINES]; /* any that are left over are NULL */
    const struct reason *reasons;             /* by an event's `reason`; may be NULL */
};

const struct explanation *explanation_of(const struct algorithm *algorithm);

static inline const char *title_of(const struct algorithm *algorithm)
{
    const char *title =
        algorithm->source ? algorithm->source->title : explanation_of(algorithm)->title;
    return title ? title : algorithm->name;
}
