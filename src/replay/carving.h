/* The journal of a maze's making, as one more event stream. */
#pragma once

#include "maze/journal.h"
#include "solve/algorithm.h"

/* The journal must outlive every run of the algorithm. */
struct algorithm carving_algorithm(const char *name, const struct journal *journal);
