/* A small picture, in text, of where an answer went wrong. */
#pragma once

#include <stdio.h>

#include "student/answer/answer.h"
#include "student/answer/judgement.h"

/* With its key. It writes nothing if the judgement points at no cell. */
void judgement_draw(FILE *stream, const struct judgement *judgement, const struct answer *answer,
                    const struct maze *maze);
