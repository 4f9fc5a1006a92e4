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
                                       "unsolvable", "not exist",  "no valid",    nullptr};

static bool mentions(struct span text, const char *const *words)
{
    for (; text.length > 0; text = span_after(text, 1))
        for (const char *const *word = words; *word; word++)
            if (span_starts_with(text, *word))
                return true;
    return false;
}

typedef bool form_test(struct span line);

static form_test *form_of(struct span line)
{
    return form_is_cells(line) ? form_is_cells : form_is_moves(line) ? form_is_moves : nullptr;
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

/* The route within a sentence, as in "The path is RRDD (4 moves)", or nothing. So that no ordinary
 * word passes for one, it must begin with a bracket or be in capitals, and be no mere initial. */
static struct span find_route(struct span line)
{
    enum { LONGEST_REMARK = 60, SHORTEST_ROUTE = 3 };
    for (size_t first = 0; first < line.length && first <= LONGEST_REMARK; first++) {
        if (!is_one_of(line.text[first], "([{UDLRNESWF") ||
            (first > 0 && !is_one_of(line.text[first - 1], BLANKS ":=")))
            continue;
        for (size_t end = line.length;
             end >= first + SHORTEST_ROUTE && line.length - end <= LONGEST_REMARK; end--) {
            struct span route = {line.text + first, end - first};
            bool is_word =
                is_letter((unsigned char)*route.text) && span_count(route, "udlrneswf") > 0;
            if ((end == line.length || line.text[end] == ' ') && !is_word && form_of(route))
                return route;
        }
    }
    return (struct span){span_end(line), 0};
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

/* As in "Length: 6, nodes explored: 12". */
static void read_statements(struct answer *answer, struct span line)
{
    while (line.length > 0) {
        size_t length = 0;
        while (length < line.length &&
               !(is_one_of(line.text[length], ",;") &&
                 span_begins_in(span_trim_start(span_after(line, length + 1), BLANKS), LETTERS)))
            length++;
        struct span clause = span_trim((struct span){line.text, length}, BLANKS);
        line = span_after(line, length + (length < line.length));
        struct span label = take_label(&clause);
        read_statement(answer, label, clause);
    }
}

/* Lines go together if they have the same label, but for its number, or if the later has none. */
static bool goes_on(struct span first_label, struct span label)
{
    return label.length == 0 || span_equals(span_trim_end(first_label, DIGITS BLANKS),
                                            span_trim_end(label, DIGITS BLANKS));
}

static void read_route(struct answer_draft *draft, struct span label, struct answer_lines lines)
{
    if (!mentions(label, idle_words))
        (form_is_cells(*lines.items) ? form_read_cells : form_read_moves)(draft, lines);
}

static void read_sentence(struct answer_draft *draft, struct span line)
{
    struct span route = find_route(line);
    struct span before = span_between(line.text, route.text);
    read_statements(draft->answer, before);
    read_statements(draft->answer, span_between(span_end(route), span_end(line)));
    if (route.length > 0)
        read_route(draft, before, (struct answer_lines){&route, 1});
}

static void read_lines(struct answer_draft *draft, struct answer_lines lines)
{
    for (size_t first = 0, end = 1; first < lines.count; first = end++) {
        struct span *line = &lines.items[first];
        struct span whole = *line = span_trim(*line, BLANKS);
        struct span label = take_label(line);
        form_test *is_form = form_of(*line);
        if (!is_form) {
            read_sentence(draft, whole);
            continue;
        }
        for (; end < lines.count; end++) {
            struct span next = span_trim(lines.items[end], BLANKS);
            if (!goes_on(label, take_label(&next)) || !is_form(next))
                break;
            lines.items[end] = next;
        }
        read_route(draft, label, (struct answer_lines){line, end - first});
    }
}

static bool read_plain(struct answer *answer, struct span text, const struct maze *maze,
                       const struct solve_options *options, struct error *error)
{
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

/* Copies all but a terminal's control sequences, with which a route is often coloured. */
static struct span without_colours(char *copy, struct span text)
{
    size_t length = 0;
    for (; text.length > 0; text = span_after(text, 1)) {
        size_t last = span_starts_with(text, "\033[")
                          ? 2 + span_prefix(span_after(text, 2), DIGITS ";:?")
                          : text.length;
        if (last < text.length)
            text = span_after(text, last);
        else
            copy[length++] = *text.text;
    }
    return (struct span){copy, length};
}

bool answer_read(struct answer *answer, struct span text, const struct maze *maze,
                 const struct solve_options *options, struct error *error)
{
    *answer = (struct answer){};
    char *copy = malloc(text.length + 1);
    bool is_read = copy ? read_plain(answer, without_colours(copy, text), maze, options, error)
                        : error_no_memory(error);
    free(copy);
    return is_read;
}

bool answer_looks_like_trace(struct span text)
{
    for (struct span line; span_take_line(&text, &line);)
        if (span_starts_with(span_trim_start(line, BLANKS), "take") || span_find(line, "\"take\""))
            return true;
    return false;
}
