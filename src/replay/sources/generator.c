#include "replay/sources/generator.h"

struct journal_reader {
    const struct journal *journal;
    uint32_t changes_read;
};

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *,
                  struct solve_options)
{
    *(struct journal_reader *)state = (struct journal_reader){.journal = algorithm->data};
    return true;
}

static bool next(void *state, struct event *event)
{
    struct journal_reader *reader = state;
    const struct journal *journal = reader->journal;
    bool ended = reader->changes_read == journal->count;
    struct change change = journal->changes[ended ? journal->count - 1 : reader->changes_read++];
    enum event_kind kind = change.digs ? EVENT_DIG : EVENT_BUILD;
    *event = (struct event){.kind = ended ? EVENT_END : kind, .step = change.step, .at = change.at};
    return true;
}

static struct result result(const void *)
{
    return (struct result){.outcome = OUTCOME_SOLVED};
}

static uint32_t examined(const void *state)
{
    return ((const struct journal_reader *)state)->changes_read;
}

struct algorithm generator_algorithm(const char *name, const struct journal *journal)
{
    static const struct method method = {
        .family = FAMILY_CARVER,
        .state_size = sizeof(struct journal_reader),
        .begin = begin,
        .next = next,
        .result = result,
        .examined = examined,
    };
    static const struct event_source source = {.makes_maze = true};
    return (struct algorithm){.name = name, .method = &method, .data = journal, .source = &source};
}

const char *generator_reason(const struct run *run)
{
    const struct journal *journal = run_algorithm(run)->data;
    return journal->changes[run_events_passed(run) - 1].reason;
}
