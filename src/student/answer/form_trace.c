/* A trace: `take X Y`, `queue X Y [G [H]]` and `route X Y`, or the same as JSON Lines. */
#include <math.h>

#include "base/array.h"
#include "student/answer/forms.h"

struct trace_line {
    struct span event;
    double numbers[4]; /* x, y, g and h; NAN for those that are missing */
};

/* What follows the colon after a key, outside any inner object. */
static struct span value_of(struct span object, const char *key)
{
    int depth = 0;
    const char *end = span_end(object);
    for (const char *at = object.text; at + 1 < end; at++) {
        depth += (*at == '{') - (*at == '}');
        /* A trace has millions of lines, so most places are ruled out by two characters. */
        if (at[0] != key[0] || at[1] != key[1] || depth != 1 ||
            !span_starts_with(span_between(at, end), key))
            continue;
        struct span after = span_trim_start(span_between(at + strlen(key), end), BLANKS);
        if (span_begins_in(after, ":"))
            return span_trim_start(span_after(after, 1), BLANKS);
    }
    return span_after(object, object.length);
}

static struct trace_line parse_line(struct span line)
{
    static const char *const keys[] = {"\"x\"", "\"y\"", "\"cost\"", "\"estimate\""};
    struct trace_line parsed = {{"", 0}, {NAN, NAN, NAN, NAN}};
    bool is_json = span_begins_in(line, "{");
    struct span rest = is_json ? value_of(line, "\"event\"") : line;
    span_take_word(&rest, BLANKS "\":(,", &parsed.event);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct span value = is_json ? value_of(line, keys[i]) : rest;
        if (!is_json || span_begins_in(value, DIGITS "-"))
            form_take_number(&value, &parsed.numbers[i]);
        rest = value;
    }
    /* "route: (1,1) (1,2)" is a list of cells, and "queue: [...]" is chatter. */
    double more = 0;
    if (!is_json && (form_take_number(&rest, &more) || span_count(line, "[") > 0 ||
                     (span_is(parsed.event, "route") && !isnan(parsed.numbers[2]))))
        parsed.event.length = 0;
    return parsed;
}

static void add_entry(struct answer_draft *draft, struct trace_entry entry)
{
    struct answer *answer = draft->answer;
    struct trace_entry *trace = array_reserve(answer->trace, &answer->trace_capacity,
                                              answer->trace_count + 1, sizeof *trace);
    draft->is_out_of_memory |= !trace;
    if (!trace)
        return;
    answer->trace = trace;
    trace[answer->trace_count++] = entry;
    answer->take_count += entry.is_take;
}

/* How many entries are on the floor before the first that is not, if the first take is the start.
 */
static size_t fit_of(const struct answer_draft *draft, struct numbering numbering)
{
    const struct answer *answer = draft->answer;
    bool has_taken = false;
    for (size_t i = 0; i < answer->trace_count; i++) {
        struct point at = numbering_apply(numbering, draft->maze, answer->trace[i].at);
        if (answer->trace[i].is_take && !has_taken && !same_point(at, draft->maze->start))
            return 0;
        has_taken |= answer->trace[i].is_take;
        if (!maze_contains(draft->maze, at) || !maze_is_floor(draft->maze, at))
            return i;
    }
    return answer->trace_count;
}

/* The form says X Y from 0, so another numbering must fit better to be believed. */
static void renumber(struct answer_draft *draft, const struct route *route)
{
    struct answer *answer = draft->answer;
    struct numbering best = numbering_at(0);
    size_t best_fit = fit_of(draft, best);
    for (int i = 1; i < NUMBERING_COUNT; i++) {
        size_t fit = fit_of(draft, numbering_at(i));
        best = fit > best_fit ? numbering_at(i) : best;
        best_fit = fit > best_fit ? fit : best_fit;
        if (answer->take_count == 0)
            form_offer_cells(draft, route, numbering_at(i - 1));
    }
    for (size_t i = 0; i < answer->trace_count; i++)
        answer->trace[i].at = numbering_apply(best, draft->maze, answer->trace[i].at);
    form_offer_cells(draft, route, best);
}

void form_read_trace(struct answer_draft *draft, struct answer_lines lines)
{
    struct route route = {};
    bool has_ended = false; /* any further lines are of another maze */
    for (struct span *line = lines.items; line < lines.items + lines.count; line++) {
        struct span text = span_trim(*line, BLANKS);
        struct trace_line parsed = parse_line(text);
        bool is_json = span_begins_in(text, "{") && parsed.event.length > 0;
        bool has_cell = !isnan(parsed.numbers[0]) && !isnan(parsed.numbers[1]) && !has_ended;
        struct point at = {has_cell ? form_coordinate(parsed.numbers[0]) : 0,
                           has_cell ? form_coordinate(parsed.numbers[1]) : 0};
        if (has_cell && (span_is(parsed.event, "take") || span_is(parsed.event, "queue"))) {
            add_entry(draft, (struct trace_entry){span_is(parsed.event, "take"), at,
                                                  parsed.numbers[2], parsed.numbers[3]});
        } else if (has_cell &&
                   (span_is(parsed.event, "route") || (is_json && span_is(parsed.event, "move")))) {
            draft->is_out_of_memory |= !route_add(&route, at);
        } else if (is_json && span_is(parsed.event, "end") && !has_ended) {
            has_ended = true;
            draft->answer->says_no = !span_starts_with(value_of(text, "\"outcome\""), "\"solved");
        } else if (!is_json) {
            continue;
        }
        line->length = 0;
    }
    route.count = draft->answer->says_no ? 0 : route.count;
    renumber(draft, &route);
    route_destroy(&route);
}
