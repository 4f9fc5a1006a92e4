/* Judges an answer by what an algorithm promises. */
#pragma once

#include "student/answer/answer.h"
#include "student/answer/judgement.h"

/* The answer must not be empty. Returns false when memory runs out. */
bool judge_answer(struct judgement *judgement, const struct answer *answer, const struct maze *maze,
                  const struct standard *given);
