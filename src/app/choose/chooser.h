/* The mode that settles a file in doubt: the user picks one of its readings, and then places any
 * end that it lacks. */
#pragma once

#include "app/player.h"
#include "format/candidate.h"

struct doubt {
    const char *name; /* of the file */
    const struct error *cause;
    const struct candidates *candidates;
};

/* As reader_choose takes it. */
struct selection {
    size_t index;
    struct point start, exit;
};

/* For a new player, which needs no maze. It quits once the user has answered or left. What the
 * doubt points to must outlive it. */
void chooser_open(struct player *player, struct doubt doubt);

/* Returns false if the user has not answered. */
bool chooser_answer(const struct player *player, struct selection *selection);
