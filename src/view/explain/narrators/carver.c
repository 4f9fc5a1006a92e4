#include "replay/sources/generator.h"
#include "view/explain/narrator.h"

static void count(const struct run *run, struct words *words)
{
    words_add(words, run_outcome(run) ? "done: Enter solves it" : "making the maze");
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    words_add(words, "%s.", generator_reason(run));
}

const struct narrator carver_narrator = {.count = count, .sentence = sentence};
