/* The quiz: a run stops at moments that matter, and the student says what comes next. */
#pragma once

#include "app/player.h"
#include "app/teach/quiz_paper.h"

/* Asks about each of these algorithms in turn. The same seed gives the same questions. */
void quiz_begin(struct player *player, const struct lineup *lineup, uint64_t seed);

/* Each quiz that has been begun in turn, and then nullptr. */
const struct quiz_paper *quiz_paper_at(const struct player *player, size_t index);

/* These two are for a quiz that is on show. */
struct quiz_place {
    const struct quiz_paper *paper;
    int current;
};

struct quiz_place quiz_place_of(const struct player *player);

/* Takes the answers so far, a capital letter each, and goes to that question at once. */
void quiz_resume(struct player *player, const char *given, int current);
