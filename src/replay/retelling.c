#include "replay/retelling.h"

#include <stdlib.h>

struct retelling {
    const struct logbook *book;
    uint32_t told;
};

static void *create(const struct algorithm *algorithm)
{
    struct retelling *retelling = malloc(sizeof *retelling);
    if (retelling)
        retelling->book = algorithm->source;
    return retelling;
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)maze;
    (void)options;
    ((struct retelling *)state)->told = 0;
    return true;
}

static bool ponder(void *state)
{
    const struct retelling *retelling = state;
    return retelling->told == retelling->book->step_count;
}

static bool next(void *state, struct event *event)
{
    static const enum event_kind kinds[] = {[STEP_START] = EVENT_START,
                                            [STEP_MOVE] = EVENT_MOVE,
                                            [STEP_CRASH] = EVENT_STAND,
                                            [STEP_RESET] = EVENT_STAND,
                                            [STEP_END] = EVENT_END};
    struct retelling *retelling = state;
    struct robot_step step = retelling->book->steps[retelling->told];
    *event = (struct event){
        .kind = kinds[step.kind], .step = retelling->told++, .at = step.at, .facing = step.facing};
    return true;
}

static struct result result(const void *state)
{
    const struct logbook *book = ((const struct retelling *)state)->book;
    return book->arrival ? (struct result){OUTCOME_SOLVED, book->steps[book->arrival - 1].squares}
                         : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    return logbook_latest(((const struct retelling *)state)->book)->squares;
}

struct algorithm retelling_algorithm(const struct logbook *book)
{
    static const struct method method = {.family = FAMILY_ROBOT,
                                         .create = create,
                                         .destroy = free,
                                         .begin = begin,
                                         .next = next,
                                         .result = result,
                                         .examined = examined,
                                         .ponder = ponder};
    return (struct algorithm){.name = "your robot",
                              .title = "Your robot",
                              .hue = HUE_VIOLET,
                              .method = &method,
                              .source = book};
}
