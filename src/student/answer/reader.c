#include "student/answer/reader.h"

#include <stdlib.h>

#include "base/array.h"
#include "student/answer/forms.h"

static const char *const idle_words[] = {"explor",   "visit", "expand", "examin", "node",
                                         "state",    "time",  "took",   "second", "queue",
                                         "frontier", "stack", "size",   "memory", nullptr};
static const char *const length_words[] = {"length", "step",   "distance", "cost",
                                           "move",   "square", "shortest", "path",
                                           "route",  "answer", "result",   nullptr};
static const char *const refusals[] = {"no route",   "no path",    "no solution", "no way",
                                       "not found",  "impossible", "unreachable", "not reachable",
                                       "unsolvable", nullptr};

static bool mentions(struct span text, const char *const *words)
{
    for (; text.length > 0; text = span_after(text, 1))
        for (const char *const *word = words; *word; word++)
            if (span_starts_with(text, *word))
                return true;
    return false;
}

/* Takes the "Path:" or "Step 3 =" off the front of a line. */
static struct span take_label(struct span *line)
{
    size_t length = 0;
    while (length < line->length && !is_one_of(line->text[length], ":=([{"))
        length++;
    bool has_label =
        span_begins_in(span_after(*line, length), ":=") && span_prefix(*line, LETTERS) > 1;
    struct span label = {line->text, has_label ? length : 0};
    *line = span_trim(span_after(*line, has_label ? length + 1 : 0), BLANKS);
    return label;
}

static void read_statement(struct answer *answer, struct span label, struct span line)
{
    struct span whole = span_between(label.text, span_end(line));
    line = span_trim_end(line, ".!");
    answer->says_yes |= span_is(line, "yes");
    answer->says_no |= span_is(line, "no") || span_is(line, "none") || span_is(line, "-") ||
                       mentions(whole, refusals);
    double number = 0;
    double another = 0;
    struct span rest = line;
    if (answer->has_length || !form_take_number(&rest, &number) ||
        form_take_number(&rest, &another))
        return;
    bool is_bare = label.length == 0 && span_count(line, DIGITS "-.") == line.length;
    if (is_bare || (mentions(whole, length_words) && !mentions(whole, idle_words))) {
        answer->says_no |= number == -1;
        answer->has_length = number != -1;
        answer->length = number;
    }
}

/* Lines go together if they have the same label, but for its number, or if the later has none. */
static bool goes_on(struct span first_label, struct span label)
{
    return label.length == 0 || span_equals(span_trim_end(first_label, DIGITS BLANKS),
                                            span_trim_end(label, DIGITS BLANKS));
}

static void read_lines(struct answer_draft *draft, struct answer_lines lines)
{
    for (size_t first = 0, end = 1; first < lines.count; first = end++) {
        struct span *line = &lines.items[first];
        *line = span_trim(*line, BLANKS);
        struct span label = take_label(line);
        bool (*is_form)(struct span) = form_is_cells(*line)   ? form_is_cells
                                       : form_is_moves(*line) ? form_is_moves
                                                              : nullptr;
        if (!is_form) {
            read_statement(draft->answer, label, *line);
            continue;
        }
        for (; end < lines.count; end++) {
            struct span next = span_trim(lines.items[end], BLANKS);
            if (!goes_on(label, take_label(&next)) || !is_form(next))
                break;
            lines.items[end] = next;
        }
        if (!mentions(label, idle_words))
            (is_form == form_is_cells ? form_read_cells : form_read_moves)(
                draft, (struct answer_lines){line, end - first});
    }
}

bool answer_read(struct answer *answer, struct span text, const struct maze *maze,
                 const struct solve_options *options, struct error *error)
{
    *answer = (struct answer){};
    struct answer_lines lines = {};
    size_t capacity = 0;
    for (struct span line; span_take_line(&text, &line);) {
        struct span *items = array_reserve(lines.items, &capacity, lines.count + 1, sizeof *items);
        if (!items) {
            free(lines.items);
            return error_no_memory(error);
        }
        lines.items = items;
        items[lines.count++] = line;
    }
    struct answer_draft draft = {.answer = answer, .maze = maze, .options = options};
    if (lines.count > 0) {
        form_read_trace(&draft, lines);
        form_read_drawings(&draft, lines);
        read_lines(&draft, lines);
    }
    free(lines.items);
    route_destroy(&draft.candidate);
    if (draft.is_too_long)
        return error_set(error, "its route passes the limit of %d cells", ANSWER_MOST_CELLS);
    return !draft.is_out_of_memory || error_no_memory(error);
}

bool answer_looks_like_trace(struct span text)
{
    for (struct span line; span_take_line(&text, &line);)
        if (span_starts_with(span_trim_start(line, BLANKS), "take") || span_find(line, "\"take\""))
            return true;
    return false;
}
