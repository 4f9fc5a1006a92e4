#include "format/text/page.h"

#include <stdlib.h>

#include "format/text/frame.h"
#include "format/text/label.h"
#include "format/text/rulers.h"
#include "format/text/wrapping.h"

enum {
    /* A line that is not shaped like a row is one if more of it than this is the maze's symbols. */
    OWN_PERCENT = 67,
    FEWEST_CELLS = 3, /* that make a line of numbers, or part of a line of words, look like a row */
    SAMPLE_CHARACTERS = 80,
};

bool page_crop(struct span *text, const struct reading *reading, struct error *error)
{
    const char *given = reading_setting(reading, SETTING_LINES);
    if (!given)
        return true;
    char *dash = NULL;
    long first = strtol(given, &dash, 10);
    long last = 0;
    if (*dash != '-' || !span_numbers((struct span){dash + 1, strlen(dash + 1)}, &last, 1) ||
        first < 1 || last < first)
        return error_set(error, "%s takes FIRST-LAST, counted from 1, not '%s'",
                         setting_name(SETTING_LINES), given);
    struct span rest = *text;
    struct span line;
    for (long number = 1; number <= last && span_take_line(&rest, &line); number++)
        if (number < first)
            *text = rest;
    *text = span_between(text->text, rest.text);
    return text->length > 0 || error_set(error, "it has no line %ld", first);
}

static struct span without_empty_cells(struct span line)
{
    bool is_empty_record = span_prefix(line, SEPARATORS) == line.length && span_count(line, ",;");
    return span_trim_end(line, is_empty_record ? SEPARATORS : BLANKS ",;");
}

bool page_take_lines(struct sheet *sheet, struct reading *reading, struct error *error)
{
    if (!source_take_all(&reading->source, true, &sheet->text, error))
        return false;
    struct span rest = sheet->text;
    if (!page_crop(&rest, reading, error))
        return false;
    if (span_prefix(rest, BLANKS "\n") == rest.length)
        return error_set(error, "it is empty; `mazewave examples` lists some mazes to try");
    sheet->around[0] = sheet->around[1] = rest;
    for (struct span line; span_take_line(&rest, &line);)
        if (!sheet_add_row(sheet, without_empty_cells(line), error))
            return false;
    wrapping_remove(sheet);
    return true;
}

void page_offer_lines(const struct sheet *sheet, struct reading *reading, const char *first,
                      const char *last)
{
    if (!reading_setting(reading, SETTING_LINES))
        reading_offer(reading, SETTING_LINES, "%ld-%ld", sheet_line_of(sheet, first),
                      sheet_line_of(sheet, last));
}

void page_offer_without(const struct sheet *sheet, struct reading *reading, int y)
{
    if (sheet->height > 1 && y == 0)
        page_offer_lines(sheet, reading, sheet->rows[1].text.text, span_end(sheet->text) - 1);
    else if (sheet->height > 1 && y == sheet->height - 1)
        page_offer_lines(sheet, reading, sheet->text.text, sheet->rows[y - 1].text.text);
}

static struct span line_at(const struct sheet *sheet, int y)
{
    return y >= 0 && y < sheet->height ? span_trim(sheet->rows[y].text, BLANKS)
                                       : (struct span){"", 0};
}

struct share {
    size_t own, all;
};

static bool is_mostly_own(struct share share)
{
    return 100 * share.own > OWN_PERCENT * share.all;
}

static struct share own_characters(const struct frame *frame, struct span line)
{
    struct share share = {0};
    for (const char *at = line.text; at < span_end(line); at++)
        if (!is_one_of(*at, SEPARATORS)) {
            share.all++;
            share.own += frame->is_own[(uint8_t)*at];
        }
    return share;
}

static bool is_all_own(const struct frame *frame, struct span text)
{
    struct share share = own_characters(frame, text);
    return share.own == share.all;
}

static struct share own_words(const struct frame *frame, struct span line)
{
    struct share share = {0};
    for (struct span word; span_take_word(&line, SEPARATORS, &word); share.all++)
        share.own += is_all_own(frame, word);
    return share;
}

static bool is_as_wide(const struct frame *frame, struct span line)
{
    return (int)span_count_characters(line) == frame->right - frame->left;
}

/* Numbers are a header unless they have the shape of a row, or are made as one with a slip is. */
static bool numbers_are_row(const struct frame *frame, struct span line)
{
    size_t words = span_count_words(line);
    size_t typical_words = span_count_words(frame->typical);
    size_t commas = span_count(line, ",;");
    if (commas + 1 >= FEWEST_CELLS && commas == span_count(frame->typical, ",;"))
        return true;
    if (words == typical_words && (words > 1 || is_as_wide(frame, line)))
        return words >= FEWEST_CELLS || words == 1 || frame->has_digits;
    size_t cells = typical_words > 1 ? words : span_count(line, DIGITS);
    bool is_size = typical_words == 1 && 2 * cells < frame->typical.length;
    bool is_one_off =
        labs((long)cells - (long)(typical_words > 1 ? typical_words : frame->typical.length)) <= 1;
    bool may_have_marks =
        is_one_off && frame->has_digits && (words == 1 || is_mostly_own(own_words(frame, line)));
    return cells >= FEWEST_CELLS && !is_size && (may_have_marks || is_all_own(frame, line));
}

/* Such as `row: #####`, which would take a row with it if it were dropped. */
static bool holds_a_row(const struct frame *frame, struct span line)
{
    size_t cells = 0;
    struct span rest = line;
    for (struct span word; span_take_word(&rest, SEPARATORS, &word) && is_all_own(frame, word);)
        cells++;
    if (cells > FEWEST_CELLS && cells >= span_count_words(frame->typical) &&
        line_is_numbers(frame->typical))
        return true;
    size_t length = frame->typical.length;
    if (length <= FEWEST_CELLS || line.length < length)
        return false;
    struct span ends[] = {{line.text, length}, span_after(line, line.length - length)};
    for (int i = 0; i < 2; i++)
        if (span_trim(ends[i], BLANKS).length == length && is_all_own(frame, ends[i]) &&
            !span_is_prose(ends[i]))
            return true;
    return false;
}

/* Words are a title or a note, unless they are a wrong cell in a line that is otherwise a row. */
static bool words_are_row(const struct frame *frame, struct span line)
{
    struct share words = own_words(frame, line);
    struct share characters = own_characters(frame, line);
    bool is_one_word = words.all == 1 && characters.own > 1 && span_is_prose(line);
    bool has_side_walls =
        span_begins_in(line, "|") && span_ends_in(line, "|") && frame->is_own['|'];
    return (is_as_wide(frame, line) &&
            (has_side_walls || is_one_word || is_mostly_own(characters))) ||
           (words.all == span_count_words(frame->typical) && is_mostly_own(words)) ||
           holds_a_row(frame, line);
}

/* A line of one symbol, drawn under or over words. It must not be taken for a wall, nor a wall
 * that has lost a character for it. */
static bool is_rule(const struct sheet *sheet, const struct frame *frame, int y)
{
    struct span line = line_at(sheet, y);
    struct span title = line_at(sheet, span_is_prose(line_at(sheet, y - 1)) ? y - 1 : y + 1);
    if (!line_is_one_symbol(line) || !span_is_prose(title))
        return false;
    bool is_usual = is_one_of(*line.text, UNDERLINES);
    if (is_as_wide(frame, line))
        return is_usual && !frame->is_own[(uint8_t)*line.text];
    return line.length > frame->typical.length + 1 ||
           (!is_one_of(*line.text, "#_") && line.length == span_count_characters(title));
}

static bool is_apart(const struct sheet *sheet, int y)
{
    return !line_at(sheet, y - 1).length && !line_at(sheet, y + 1).length;
}

static bool is_row(const struct sheet *sheet, const struct frame *frame, int y)
{
    struct span line = line_at(sheet, y);
    if (rulers_has_line(line))
        return true;
    if (line_is_numbers(line))
        return numbers_are_row(frame, line);
    if (span_has(line, '`') || is_rule(sheet, frame, y))
        return false;
    if (line_has_words(line))
        return words_are_row(frame, line) && !(is_apart(sheet, y) && holds_a_row(frame, line));
    struct share share = own_characters(frame, span_first_characters(line, SAMPLE_CHARACTERS));
    bool is_between_rows =
        is_as_wide(frame, line_at(sheet, y - 1)) && is_as_wide(frame, line_at(sheet, y + 1));
    if (is_as_wide(frame, line) || is_between_rows)
        return share.own > 0 || !is_apart(sheet, y);
    /* A name such as `#1` has a digit, and is short or mostly foreign. */
    size_t digits = span_count(line, DIGITS);
    if (digits && !frame->is_numbered)
        return is_mostly_own(
                   (struct share){share.own + (frame->has_digits ? digits : 0), share.all})
                   ? 2 * line.length > frame->typical.length
                   : share.own >= frame->typical.length;
    /* A lone symbol may be a mark on an empty row. */
    return is_mostly_own(share) || (!is_apart(sheet, y) && (share.own > 0 || share.all == 1));
}

/* The middle of a large maze need not be looked at. */
static bool continues_rows(const struct sheet *sheet, const struct frame *frame, int y)
{
    struct span line = sheet->rows[y].text;
    return line.length > SAMPLE_CHARACTERS && y > 0 && sheet->rows[y - 1].text.length &&
           line_at(sheet, y + 1).length > SAMPLE_CHARACTERS &&
           is_all_own(frame, (struct span){line.text, SAMPLE_CHARACTERS});
}

static void keep_numbers(struct sheet *sheet, struct span line, bool is_above)
{
    long *numbers = sheet->numbers + sheet->number_count;
    int count = span_numbers(line, numbers, SHEET_MAX_NUMBERS - sheet->number_count);
    if (count > 0 && !sheet->numbers_at)
        sheet->numbers_at = line.text;
    sheet->number_count += count;
    sheet->header_number_count += is_above ? count : 0;
}

/* A line with only words around it, and of another width than the rows, belongs to those words. */
static bool is_stray(const struct sheet *sheet, const struct frame *frame, int y)
{
    return y > 0 && y + 1 < sheet->height && sheet->rows[y - 1].is_break &&
           sheet->rows[y + 1].is_break &&
           abs((int)span_count_characters(line_at(sheet, y)) - (frame->right - frame->left)) > 1;
}

static void set_lines_aside(struct sheet *sheet, const struct frame *frame)
{
    struct row *rows = sheet->rows;
    for (int y = 0; y < sheet->height; y++)
        rows[y].is_break =
            rows[y].text.length && !continues_rows(sheet, frame, y) && !is_row(sheet, frame, y);
    bool is_above = true;
    for (int y = 0; y < sheet->height; y++) {
        rows[y].is_break |= rows[y].text.length && is_stray(sheet, frame, y);
        is_above &= rows[y].is_break || !rows[y].text.length;
        if (!rows[y].is_break)
            continue;
        keep_numbers(sheet, line_at(sheet, y), is_above);
        rows[y].text.length = 0;
    }
}

static bool is_double_spaced(const struct sheet *sheet)
{
    for (int y = 1; y < sheet->height; y += 2)
        if (sheet->rows[y].text.length || sheet->rows[y].is_break ||
            span_begins_in(span_between(sheet->rows[y].text.text, span_end(sheet->text)), ",;"))
            return false;
    return sheet->height > FEWEST_CELLS;
}

bool page_find_rows(struct sheet *sheet, struct error *error)
{
    label_collect(sheet);
    struct frame frame = frame_find(sheet);
    set_lines_aside(sheet, &frame);
    int first = 0;
    int end = sheet->height;
    while (first < end && !sheet->rows[first].text.length)
        first++;
    while (first < end && !sheet->rows[end - 1].text.length)
        end--;
    if (first == end)
        return error_set(error, "found no maze in it, only words or numbers; " SHEET_ADVICE);
    sheet->around[0] = span_between(sheet->around[0].text, sheet->rows[first].text.text);
    sheet->around[1] =
        span_between(span_end(sheet->rows[end - 1].text), span_end(sheet->around[1]));
    sheet_keep_rows(sheet, first, end, 1);
    if (is_double_spaced(sheet))
        sheet_keep_rows(sheet, 0, sheet->height, 2);
    rulers_remove(sheet);
    return true;
}
