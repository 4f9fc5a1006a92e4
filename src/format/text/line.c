#include "format/text/line.h"

#include "format/text/rulers.h"

enum {
    MOST_PERCENT = 67,
    FEWEST_CELLS = 3, /* fewer in a row say nothing */
    SAMPLE_CHARACTERS = 16,
};

/* How much of a line is made of the maze's own symbols. */
struct likeness {
    size_t cells, own, longest_run;
    bool has_own_symbol; /* other than a separator */
};

static bool is_most(size_t part, size_t whole)
{
    return 100 * part > MOST_PERCENT * whole;
}

static bool is_all_own(const struct frame *frame, struct span text)
{
    for (const char *at = text.text; at < span_end(text); at++)
        if (!frame->is_own[(uint8_t)*at])
            return false;
    return true;
}

static bool has_only_own_symbols(const struct frame *frame, struct span line)
{
    for (struct span word; span_take_word(&line, SEPARATORS, &word);)
        if (!is_all_own(frame, word))
            return false;
    return true;
}

static bool take_cell(const struct frame *frame, struct span *rest, struct span *cell)
{
    if (frame->has_words_for_cells)
        return span_take_word(rest, SEPARATORS, cell);
    *cell = span_first_characters(*rest, 1);
    *rest = span_after(*rest, cell->length);
    return cell->length > 0;
}

static struct likeness likeness_of(const struct frame *frame, struct span line)
{
    struct likeness likeness = {};
    size_t run = 0;
    for (struct span cell; take_cell(frame, &line, &cell); likeness.cells++) {
        bool is_own = is_all_own(frame, cell);
        bool is_symbol = !span_begins_in(cell, SEPARATORS);
        /* Blanks may be floor, but a run of them alone is no row. */
        run = is_own && (run > 0 || is_symbol) ? run + 1 : 0;
        likeness.own += is_own && (is_symbol || likeness.has_own_symbol);
        likeness.has_own_symbol |= is_own && is_symbol;
        if (is_symbol && run > likeness.longest_run)
            likeness.longest_run = run;
    }
    return likeness;
}

static struct span line_at(const struct sheet *sheet, int y)
{
    return y >= 0 && y < sheet->height ? span_trim(sheet->rows[y].text, BLANKS)
                                       : (struct span){"", 0};
}

static bool is_as_wide(const struct frame *frame, struct span line)
{
    return (int)span_count_characters(line) == frame->right - frame->left;
}

/* A line of one symbol, drawn under or over words. It must not be taken for a wall, nor a wall
 * that has lost a character for it. */
static bool is_rule(const struct sheet *sheet, const struct frame *frame, int y)
{
    struct span line = line_at(sheet, y);
    if (!line_is_one_symbol(line))
        return false;
    struct span title = line_at(sheet, span_is_prose(line_at(sheet, y - 1)) ? y - 1 : y + 1);
    if (!span_is_prose(title))
        return false;
    if (is_as_wide(frame, line))
        return is_one_of(*line.text, UNDERLINES) && !frame->is_own[(uint8_t)*line.text];
    return line.length > frame->typical.length + 1 ||
           (!is_one_of(*line.text, "#_") && line.length == span_count_characters(title));
}

/* Words as wide as a row are a row with wrong cells, if the rest of it is right, or they have no
 * blanks as a title has, or they lie in a room of a drawing. */
static bool words_fit_in_row(const struct frame *frame, struct span line, struct likeness likeness)
{
    return is_most(likeness.own, likeness.cells) ||
           (likeness.own > 1 && span_count_words(line) == 1 && span_is_prose(line)) ||
           (frame->is_own['|'] && span_begins_in(line, "|") && span_ends_in(line, "|"));
}

static bool numbers_fit_in_row(const struct frame *frame, struct span line)
{
    return frame->has_digits
               ? frame->has_words_for_cells || frame->is_own[' '] || span_count_words(line) == 1
               : span_count_words(line) >= FEWEST_CELLS || span_count_words(line) == 1;
}

/* Such as `10x10* o12`, which also lists the symbols. */
static bool begins_with_size(struct span line)
{
    struct span rest = span_trim_start(line, DIGITS);
    return rest.length < line.length && span_begins_in(rest, "x") &&
           span_begins_in(span_after(rest, 1), DIGITS) && span_count(line, "x") == 1;
}

bool line_is_row(const struct sheet *sheet, const struct frame *frame, int y)
{
    struct span line = line_at(sheet, y);
    struct span above = line_at(sheet, y - 1);
    struct span below = line_at(sheet, y + 1);
    /* The usual case needs no more than a look at the start of the line. */
    if (above.length > SAMPLE_CHARACTERS && line.length > SAMPLE_CHARACTERS &&
        below.length > SAMPLE_CHARACTERS && !line_is_one_symbol(line) &&
        is_all_own(frame, span_first_characters(line, SAMPLE_CHARACTERS)))
        return true;
    if (rulers_has_line(line))
        return true;
    if (span_has(line, '`') || is_rule(sheet, frame, y))
        return false;

    struct likeness likeness = likeness_of(frame, line);
    size_t commas = span_count(line, ",;");
    bool fits = likeness.cells == frame->cell_count ||
                (commas + 1 >= FEWEST_CELLS && commas == frame->comma_count);
    /* A key to the symbols has many of them too, but not side by side. */
    bool has_words = line_has_words(line);
    size_t held = has_words ? likeness.longest_run : likeness.own;
    bool holds_row = held >= FEWEST_CELLS && is_most(held, frame->cell_count);
    bool is_apart = !above.length && !below.length;
    if (has_words)
        return (fits && words_fit_in_row(frame, line, likeness)) ||
               (holds_row && !is_apart && span_is_prose(line));
    if (line_is_numbers(line))
        return holds_row || (fits && numbers_fit_in_row(frame, line)) ||
               (!frame->has_words_for_cells && frame->is_own[' '] &&
                is_digit(*frame->typical.text) && is_all_own(frame, line));
    if (fits && begins_with_size(line) && !above.length)
        return false;
    if (fits || (is_as_wide(frame, above) && is_as_wide(frame, below)))
        return likeness.has_own_symbol || !is_apart || !span_count_words(line);
    if (span_count(line, DIGITS) && !frame->is_numbered)
        return holds_row ||
               (frame->has_digits && span_count_words(line) >= FEWEST_CELLS &&
                span_count_words(line) == span_count_words(frame->typical)) ||
               (has_only_own_symbols(frame, line) &&
                (likeness.cells >= FEWEST_CELLS || *line.text != '#'));
    /* A lone symbol may be a mark on an empty row. */
    return is_apart ? is_most(likeness.own, likeness.cells)
                    : likeness.has_own_symbol || span_count_characters(line) == 1;
}
