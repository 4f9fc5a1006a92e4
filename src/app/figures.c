#include "app/figures.h"

#include <inttypes.h>

#include "base/array.h"

static bool span_is(struct span span, const char *word)
{
    return span.length == strlen(word) && span_starts_with(span, word);
}

bool figures_find_run(const struct timeline *timeline, struct span name, size_t *index,
                      struct error *error)
{
    for (*index = 0; *index < timeline->count; ++*index)
        if (span_is(name, run_algorithm(&timeline->runs[*index])->name))
            return true;
    return error_set(error, "'%.*s' is not one of this scene's algorithms; add it to `algorithms:`",
                     (int)name.length, name.text);
}

bool figures_find_step(const struct timeline *timeline, struct span text, uint32_t *step,
                       struct error *error)
{
    *step = timeline_last_step(timeline);
    long number = 0;
    size_t index = 0;
    if (span_is(text, "end"))
        return true;
    if (span_numbers(text, &number, 1) == 1) {
        if (number < 0 || number > *step)
            return error_set(error, "there is no step %ld: this scene ends at step %" PRIu32,
                             number, *step);
        *step = (uint32_t)number;
        return true;
    }
    if (!figures_find_run(timeline, text, &index, error))
        return error_set(error,
                         "a step is a number, end, or one of this scene's algorithms, not '%.*s'",
                         (int)text.length, text.text);
    const struct recording *recording = &timeline->runs[index].recording;
    *step = (recording->target_step ? recording->target_step : recording->closed_steps) - 1;
    return true;
}

static bool add_figure(const struct timeline *timeline, struct span request, struct words *words,
                       struct error *error)
{
    struct span name = {"", 0};
    struct span figure = name;
    size_t index = 0;
    span_take_word(&request, BLANKS, &name);
    span_take_word(&request, BLANKS, &figure);
    if (!figures_find_run(timeline, name, &index, error))
        return false;
    struct score score = timeline->runs[index].recording.score;
    const struct {
        const char *name;
        double value;
        bool needs_route;
    } figures[] = {
        {"squares", score.result.squares, true},
        {"moves", score.result.squares - 1.0, true},
        {"cost", score.cost.total, true},
        {"examined", score.examined, false},
        {"frontier", score.largest_frontier, false},
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!span_is(figure, figures[i].name))
            continue;
        if (figures[i].needs_route && score.result.outcome != OUTCOME_SOLVED)
            return error_set(error, "%.*s never arrives here, so it has no %s", (int)name.length,
                             name.text, figures[i].name);
        words_add_figure(words, figures[i].value);
        return true;
    }
    return error_set(error,
                     "there is no figure '%.*s'; choose squares, moves, cost, examined or frontier",
                     (int)figure.length, figure.text);
}

bool figures_fill_in(const struct timeline *timeline, struct span text, struct words *words,
                     struct error *error)
{
    for (const char *open; (open = memchr(text.text, '{', text.length));) {
        const char *close = memchr(open, '}', (size_t)(span_end(text) - open));
        if (!close)
            return error_set(error, "a { has no } on its line; a figure looks like {wave squares}");
        words_add(words, "%.*s", (int)(open - text.text), text.text);
        if (!add_figure(timeline, span_between(open + 1, close), words, error))
            return false;
        text = span_between(close + 1, span_end(text));
    }
    words_add(words, "%.*s", (int)text.length, text.text);
    return true;
}
