/* Reads an answer. Its form is told from the content, and chatter around it is passed over. */
#pragma once

#include "base/span.h"
#include "student/answer/answer.h"

/* Fails only if the route is too long or memory runs out: text that holds no answer gives an empty
 * one. Call answer_destroy either way. */
bool answer_read(struct answer *answer, struct span text, const struct maze *maze,
                 const struct solve_options *options, struct error *error);

/* Whether it is a trace, which needs no maze to tell. */
bool answer_looks_like_trace(struct span text);
