/* Students' answers that have no file, and so keep their own texts. */
#pragma once

#include "student/answer/playing.h"

struct kept_answer;

/* Copies the texts, and adds the answer to the list. Returns nullptr when memory runs out. */
const struct algorithm *kept_answer_add(struct kept_answer **list, const char *title,
                                        struct span text, struct solve_options options);
void kept_answers_destroy(struct kept_answer *list);

/* A page has no robots, so any program in it is an answer. Returns nullptr for an algorithm. */
static inline const struct played_answer *answer_played_by(const struct algorithm *algorithm)
{
    return algorithm->source && algorithm->source->is_program ? algorithm->data : nullptr;
}
