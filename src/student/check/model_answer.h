/* A right answer to a puzzle, in the form that its task asks for. */
#pragma once

#include "student/check/puzzle.h"

/* Returns false when memory runs out. */
bool model_answer_write(FILE *stream, const struct task *task, const struct puzzle *puzzle);
