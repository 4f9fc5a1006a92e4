/* The question on a search: which of some cells of the frontier it expands next. */
#pragma once

#include "app/teach/question.h"

/* The cells must be labelled with the order of expansion. */
bool asking_try_search(struct question *question, const struct run *run, struct random *random);
