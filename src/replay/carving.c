#include "replay/carving.h"

#include "replay/recital.h"

static bool next(void *state, struct event *event)
{
    struct recital *recital = state;
    const struct journal *journal = recital->source;
    bool ended = recital->told == journal->count;
    struct change change = journal->changes[ended ? recital->told - 1 : recital->told++];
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
    return ((const struct recital *)state)->told;
}

struct algorithm carving_algorithm(const char *name, const struct journal *journal)
{
    static const struct method method = {.family = FAMILY_CARVER,
                                         .state_size = sizeof(struct recital),
                                         .begin = recital_begin,
                                         .next = next,
                                         .result = result,
                                         .examined = examined};
    return (struct algorithm){.name = name, .method = &method, .source = journal};
}
