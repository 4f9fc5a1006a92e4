#include "format/text/mention.h"

#include "base/array.h"
#include "format/text/token.h"

const char *const end_names[END_COUNT] = {
    [START] = "start starting begin entrance entry enter source src origin",
    [EXIT] = "exit exits end ending finish goal goals destination dest dst target",
};

static const char *const axis_names[] = {"x col column c", "y row r"};

/* A line with more pairs than the two ends is a table of something else, such as steps. */
enum { MOST_PAIRS_ON_A_LINE = END_COUNT, NO_END = -1 };

/* Names wait for their numbers in turn, as in `start_x, start_y = 1, 3`. */
struct scanner {
    struct mentioned found;
    const struct sheet *sheet;
    bool may_swap_axes;
    struct slot {
        int end, axis; /* the axis is -1 for a name that takes a pair */
    } slots[2 * END_COUNT];
    size_t slot_count;
    int latest_end;
    unsigned axes_set[END_COUNT];
    bool has_lone_number; /* on this line, after the name of an end */
    bool line_has_other_words, is_after_line_end;
    struct token before[2]; /* the latest first */
    struct mention line_pairs[MOST_PAIRS_ON_A_LINE];
    size_t line_pair_count;
};

static void forget_names(struct scanner *scanner)
{
    scanner->slot_count = 0;
    scanner->latest_end = NO_END;
}

static void add_slot(struct scanner *scanner, int end, int axis)
{
    struct slot *last = scanner->slots + scanner->slot_count;
    if (scanner->slot_count > 0 && last[-1].end == end && last[-1].axis < 0)
        last[-1].axis = axis;
    else if (scanner->slot_count < COUNT_OF(scanner->slots))
        scanner->slots[scanner->slot_count++] = (struct slot){end, axis};
    scanner->latest_end = end;
    scanner->is_after_line_end = false;
}

static int index_of(struct span word, const char *const lists[2])
{
    return word_is_among(word, lists[0]) ? 0 : word_is_among(word, lists[1]) ? 1 : -1;
}

static void read_word(struct scanner *scanner, struct span word)
{
    int end = index_of(word, end_names);
    int axis = index_of(word, axis_names);
    if (word.length == 2 && is_one_of(*word.text, "segt") && is_one_of(word.text[1], "xyrc")) {
        add_slot(scanner, *word.text == 's' ? START : EXIT,
                 index_of(span_after(word, 1), axis_names));
    } else if (end >= 0) {
        add_slot(scanner, end, -1);
    } else if (axis >= 0 && scanner->latest_end != NO_END) {
        add_slot(scanner, scanner->latest_end, axis);
    } else {
        /* The other corners than those that would be taken anyway. */
        if (scanner->latest_end != NO_END &&
            word_is_among(word,
                          scanner->latest_end == START ? "bottom lower right" : "top upper left"))
            scanner->found.tells_of_an_end = true;
        scanner->line_has_other_words = true;
        if (scanner->is_after_line_end || (scanner->slot_count > 0 && scanner->slots[0].axis >= 0))
            forget_names(scanner);
    }
}

static struct slot take_slot(struct scanner *scanner)
{
    struct slot slot = scanner->slots[0];
    memmove(scanner->slots, scanner->slots + 1, --scanner->slot_count * sizeof slot);
    return slot;
}

static void read_coordinate(struct scanner *scanner, struct token number)
{
    struct slot slot = take_slot(scanner);
    struct mention *place = &scanner->found.named[slot.end];
    if (place->at)
        return;
    place->numbers[slot.axis] = number.number;
    place->is_x_first = !scanner->may_swap_axes;
    if ((scanner->axes_set[slot.end] |= 1U << slot.axis) == 3)
        place->at = number.text.text;
}

/* Moves past the second number of a pair, if it is one: two numbers, and no third. */
static bool take_pair(struct span *rest, struct token first, struct mention *pair)
{
    struct span after = span_trim_start(*rest, SEPARATORS "\n");
    struct token second = token_take(&after);
    bool is_listed = span_has(span_between(rest->text, second.text.text), ',');
    if (second.kind != TOKEN_NUMBER ||
        (!is_listed && span_has(span_between(rest->text, second.text.text), '\n')))
        return false;
    *pair = (struct mention){.at = first.text.text, .numbers = {first.number, second.number}};
    *rest = span_trim_start(after, BLANKS DIGITS ",");
    return !span_count(span_between(after.text, rest->text), DIGITS);
}

/* As in `range(0, 5)`. A capital, as in `Point(0, 5)`, makes a value. */
static bool is_argument(const struct token before[2])
{
    return token_is_sign(before[0], "(") && before[1].kind == TOKEN_WORD &&
           span_end(before[1].text) == before[0].text.text &&
           span_begins_in(before[1].text, SMALL_LETTERS);
}

static void read_number(struct scanner *scanner, struct token number, struct span *rest)
{
    struct mention pair;
    if (scanner->latest_end != NO_END && !scanner->found.named[scanner->latest_end].at)
        scanner->found.tells_of_an_end |= scanner->has_lone_number;
    scanner->has_lone_number = scanner->latest_end != NO_END;
    if (scanner->slot_count > 0 && scanner->slots[0].axis >= 0) {
        read_coordinate(scanner, number);
    } else if (!take_pair(rest, number, &pair) || token_is_sign(scanner->before[0], "-+,")) {
        scanner->slot_count = 0;
    } else if (scanner->slot_count > 0) {
        struct mention *place = &scanner->found.named[take_slot(scanner).end];
        *place = place->at ? *place : pair;
    } else if (scanner->latest_end == EXIT && token_is_sign(scanner->before[1], ",)]")) {
        scanner->found.has_more_exits = true;
    } else if (scanner->line_has_other_words && !is_argument(scanner->before) &&
               scanner->line_pair_count++ < MOST_PAIRS_ON_A_LINE) {
        scanner->line_pairs[scanner->line_pair_count - 1] = pair;
    }
}

static void end_line(struct scanner *scanner)
{
    struct mention *unnamed = scanner->found.unnamed;
    for (size_t i = 0;
         scanner->line_pair_count <= MOST_PAIRS_ON_A_LINE && i < scanner->line_pair_count; i++) {
        struct mention pair = scanner->line_pairs[i];
        long side = scanner->sheet->width > scanner->sheet->height ? scanner->sheet->width
                                                                   : scanner->sheet->height;
        if (!unnamed[EXIT].at && pair.numbers[0] <= side && pair.numbers[1] <= side)
            unnamed[unnamed[START].at ? EXIT : START] = pair;
    }
    if (scanner->line_has_other_words)
        forget_names(scanner);
    scanner->line_pair_count = 0;
    scanner->has_lone_number = false;
    scanner->line_has_other_words = false;
    scanner->is_after_line_end = true;
}

/* Arithmetic and comparisons give no coordinates. A dash or an arrow may follow a name. */
static void read_sign(struct scanner *scanner, struct token sign, struct span rest)
{
    bool is_minus = token_is_sign(sign, "-") && span_begins_in(rest, DIGITS);
    if (token_is_sign(sign, "\n"))
        end_line(scanner);
    else if (token_is_sign(sign, "<+*/!&|%") || is_minus ||
             (token_is_sign(sign, "=") && span_begins_in(rest, "=")))
        forget_names(scanner);
    if (is_minus)
        scanner->line_pair_count += MOST_PAIRS_ON_A_LINE + 1;
}

struct mentioned mention_find(const struct sheet *sheet)
{
    /* A program that indexes its maze as maze[x][y] has x for the row. */
    struct scanner scanner = {.sheet = sheet,
                              .may_swap_axes = span_find(sheet->around[0], "[x][y]") ||
                                               span_find(sheet->around[1], "[x][y]")};
    for (int side = 0; side < 2; side++) {
        struct span rest = sheet->around[side];
        forget_names(&scanner);
        for (struct token token; (token = token_take(&rest)).kind != TOKEN_END;) {
            if (token.kind == TOKEN_WORD)
                read_word(&scanner, token.text);
            else if (token.kind == TOKEN_NUMBER)
                read_number(&scanner, token, &rest);
            else
                read_sign(&scanner, token, rest);
            scanner.before[1] = scanner.before[0];
            scanner.before[0] = token;
        }
        end_line(&scanner);
    }
    return scanner.found;
}
