#include "replay/retelling.h"

#include "replay/recital.h"

static const struct logbook *book_of(const void *state)
{
    return ((const struct recital *)state)->source;
}

static bool work_ahead(void *state)
{
    return ((const struct recital *)state)->told == book_of(state)->step_count;
}

static bool next(void *state, struct event *event)
{
    static const enum event_kind kinds[] = {[STEP_START] = EVENT_START,
                                            [STEP_MOVE] = EVENT_MOVE,
                                            [STEP_CRASH] = EVENT_STAND,
                                            [STEP_RESET] = EVENT_STAND,
                                            [STEP_END] = EVENT_END};
    struct recital *recital = state;
    struct robot_step step = book_of(state)->steps[recital->told];
    *event = (struct event){
        .kind = kinds[step.kind], .step = recital->told++, .at = step.at, .facing = step.facing};
    return true;
}

static struct result result(const void *state)
{
    const struct logbook *book = book_of(state);
    return book->arrival ? (struct result){OUTCOME_SOLVED, book->steps[book->arrival - 1].squares}
                         : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    return logbook_latest(book_of(state))->squares;
}

struct algorithm retelling_algorithm(const struct logbook *book)
{
    static const struct method method = {.family = FAMILY_ROBOT,
                                         .state_size = sizeof(struct recital),
                                         .begin = recital_begin,
                                         .next = next,
                                         .result = result,
                                         .examined = examined,
                                         .work_ahead = work_ahead};
    return (struct algorithm){.name = "your robot", .method = &method, .source = book};
}
