#include "app/teach/figures.h"

#include <inttypes.h>

bool figures_find_run(const struct lineup *lineup, struct span name, size_t *index,
                      struct error *error)
{
    for (*index = 0; *index < lineup->count; ++*index)
        if (span_is(name, entrant_name(&lineup->members[*index])))
            return true;
    for (*index = 0; *index < lineup->count; ++*index)
        if (span_is(name, lineup->members[*index].algorithm->name))
            return true;
    return error_set(error, "'%.*s' is not one of this scene's algorithms; add it to `algorithms:`",
                     (int)name.length, name.text);
}

bool figures_find_step(struct figures figures, struct span text, uint32_t *step,
                       struct error *error)
{
    const struct timeline *timeline = figures.timeline;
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
    if (!figures_find_run(figures.lineup, text, &index, error))
        return error_set(error,
                         "a step is a number, end, or one of this scene's algorithms, not '%.*s'",
                         (int)text.length, text.text);
    *step = run_last_search_step(&timeline->runs[index]);
    return true;
}

enum figure {
    FIGURE_LENGTH, /* with its unit */
    FIGURE_SQUARES,
    FIGURE_MOVES,
    FIGURE_COST,
    FIGURE_EXPANDED,
    FIGURE_EXAMINED,
    FIGURE_FRONTIER,
    FIGURE_COUNT
};

static enum figure figure_named(struct span name)
{
    static const char *const names[] = {"length",   "squares",  "moves",   "cost",
                                        "expanded", "examined", "frontier"};
    enum figure figure = FIGURE_LENGTH;
    while (figure < FIGURE_COUNT && !span_is(name, names[figure]))
        figure++;
    return figure;
}

/* Braces that name neither an algorithm nor a figure are ordinary text. */
static bool add_braces(struct figures figures, struct span braces, struct words *words,
                       struct error *error)
{
    struct span name = {"", 0};
    struct span word = name;
    struct span rest = braces;
    span_take_word(&rest, "{}" BLANKS, &name);
    span_take_word(&rest, "{}" BLANKS, &word);
    enum figure figure = figure_named(word);
    size_t index = 0;
    if (!figures_find_run(figures.lineup, name, &index, error)) {
        words_add(words, "%.*s", (int)braces.length, braces.text);
        return figure == FIGURE_COUNT ||
               (!figures.has_new_words && (figure == FIGURE_LENGTH || figure == FIGURE_EXPANDED));
    }
    if (figure == FIGURE_COUNT || span_end(braces)[-1] != '}')
        return error_set(error,
                         "a figure is written on one line, like {%.*s squares}; the others are "
                         "moves, length, cost, expanded and frontier",
                         (int)name.length, name.text);
    const struct run *run = &figures.timeline->runs[index];
    struct score score = run_score(run);
    const double values[] = {0,
                             score.result.squares,
                             score.result.squares - 1.0,
                             score.cost.total,
                             score.examined,
                             score.examined,
                             score.largest_frontier};
    if (figure <= FIGURE_COST && score.result.outcome != OUTCOME_SOLVED)
        return error_set(error, "%.*s never arrives here, so it has no route", (int)name.length,
                         name.text);
    if (figure == FIGURE_FRONTIER && score.largest_frontier == 0)
        return error_set(error, "%.*s keeps no frontier", (int)name.length, name.text);
    if (figure == FIGURE_LENGTH)
        words_add_length(words, run->options.unit, score.result.squares);
    else
        words_add_figure(words, values[figure]);
    return true;
}

bool figures_fill_in(struct figures figures, struct span text, struct words *words,
                     struct error *error)
{
    for (const char *open; (open = memchr(text.text, '{', text.length));) {
        const char *close = memchr(open, '}', (size_t)(span_end(text) - open));
        const char *end = close ? close + 1 : span_end(text);
        words_add(words, "%.*s", (int)(open - text.text), text.text);
        if (!add_braces(figures, span_between(open, end), words, error))
            return false;
        text = span_between(end, span_end(text));
    }
    words_add(words, "%.*s", (int)text.length, text.text);
    return true;
}
