/* A maze generator as a source. Its events are the changes in the journal that it kept. */
#pragma once

#include "maze/journal.h"
#include "replay/run.h"

/* The journal must outlive every run of the algorithm. */
struct algorithm generator_algorithm(const char *name, const struct journal *journal);

/* Why the generator made the step on show. */
const char *generator_reason(const struct run *run);
