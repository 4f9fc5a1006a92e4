#include "replay/carving.h"

#include <stdlib.h>

struct carving {
    const struct journal *journal;
    size_t told;
};

static void *create(const struct algorithm *algorithm)
{
    struct carving *carving = malloc(sizeof *carving);
    if (carving)
        carving->journal = algorithm->source;
    return carving;
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)maze;
    (void)options;
    ((struct carving *)state)->told = 0;
    return true;
}

static bool next(void *state, struct event *event)
{
    struct carving *carving = state;
    bool ended = carving->told == carving->journal->count;
    struct change change = carving->journal->changes[ended ? carving->told - 1 : carving->told++];
    enum event_kind kind = change.digs ? EVENT_DIG : EVENT_BUILD;
    *event = (struct event){.kind = ended ? EVENT_END : kind, .step = change.step, .at = change.at};
    return true;
}

static struct result result(const void *state)
{
    (void)state;
    return (struct result){.outcome = OUTCOME_SOLVED};
}

static uint32_t examined(const void *state)
{
    return (uint32_t)((const struct carving *)state)->told;
}

struct algorithm carving_algorithm(const char *title, const struct journal *journal)
{
    static const struct method method = {.family = FAMILY_CARVER,
                                         .create = create,
                                         .destroy = free,
                                         .begin = begin,
                                         .next = next,
                                         .result = result,
                                         .examined = examined};
    return (struct algorithm){
        .title = title, .hue = HUE_GREEN, .method = &method, .source = journal};
}
