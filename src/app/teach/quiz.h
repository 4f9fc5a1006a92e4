/* The quiz: a run stops at moments that matter, and the student says what comes next. */
#pragma once

#include "app/player.h"
#include "base/key.h"

/* Asks about each of these algorithms in turn. The same seed gives the same questions. */
void quiz_begin(struct player *player, struct lineup lineup, uint64_t seed);

/* On the focused solver. */
void quiz_open(struct player *player, int unused);
void quiz_leave(struct player *player, int unused);

/* Whether the question is on show, and waits for its answer. */
bool quiz_is_asking(const struct player *player);

void quiz_answer(struct player *player, int choice);
void quiz_answer_way(struct player *player, int direction);
void quiz_go_on(struct player *player, int unused);
void quiz_click(struct player *player, const struct layout *layout, struct key key);

void quiz_show(const struct player *player, struct scene *scene);

/* A line for each quiz in which a question was answered. */
struct words quiz_scores(const struct player *player);
