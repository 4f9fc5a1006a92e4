/* The quiz: a run stops at moments that matter, and the student says what comes next. */
#pragma once

#include "app/player.h"

/* Asks about each of these algorithms in turn. The same seed gives the same questions. */
void quiz_begin(struct player *player, struct lineup lineup, uint64_t seed);

/* A line for each quiz in which a question was answered. */
struct words quiz_scores(const struct player *player);
