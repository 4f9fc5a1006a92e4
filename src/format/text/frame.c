#include "format/text/frame.h"

#include "base/number.h"

enum { SAMPLE_LINES = 64, MOST_CELL_WORDS = 4, SHORTEST_WALL = 3 };

/* As in `true,false,true`. */
static bool repeats_cell_words(struct span line)
{
    struct span kinds[MOST_CELL_WORDS];
    size_t count = 0;
    bool repeats = false;
    for (struct span word; span_take_word(&line, SEPARATORS, &word);) {
        size_t kind = 0;
        while (kind < count && !span_equals(kinds[kind], word))
            kind++;
        if (kind == MOST_CELL_WORDS)
            return false;
        repeats |= kind < count && span_is_prose(word);
        count += kind == count;
        kinds[kind] = word;
    }
    return repeats;
}

static bool is_date(struct span line)
{
    line = span_trim(line, BLANKS);
    return line.length == strlen("2000-01-31") && span_count(line, DIGITS) == line.length - 2 &&
           (line.text[4] == line.text[7]
                ? is_one_of(line.text[4], "-/")
                : line.text[2] == line.text[5] && is_one_of(line.text[2], "-/"));
}

/* Such as `n = 5` or `row 5`, whose names are too short to be words. */
static bool is_named_number(struct span line)
{
    line = span_trim_start(line, BLANKS);
    struct span value = span_trim_start(line, LETTERS " ,_");
    size_t name_length = span_prefix(line, LETTERS);
    if (span_begins_in(line, SMALL_LETTERS) && span_starts_with(value, "= "))
        return span_begins_in(span_after(value, 2), DIGITS "([");
    return name_length > 1 && line.text[name_length < line.length ? name_length : 0] == ' ' &&
           value.length > 0 && span_prefix(value, DIGITS) == value.length;
}

bool line_has_words(struct span line)
{
    return is_date(line) || is_named_number(line) ||
           (span_is_prose(line) && !repeats_cell_words(line));
}

bool line_is_numbers(struct span line)
{
    line = span_trim(line, SEPARATORS "()");
    return span_begins_in(line, DIGITS) &&
           (span_prefix(line, DIGITS SEPARATORS "()") == line.length ||
            (!span_has(line, ',') && span_numbers(line, (long[2]){}, 2) == 2));
}

bool line_is_one_symbol(struct span line)
{
    return line.length > 0 && span_prefix(line, (char[]){*line.text, '\0'}) == line.length;
}

struct line_sample {
    struct sampled_line {
        struct span text;
        int left, right;
    } lines[SAMPLE_LINES];
    int count;
};

static struct line_sample take_sample(const struct sheet *sheet)
{
    int first = 0;
    int end = sheet->height;
    while (first < end &&
           (!sheet->rows[first].text.length || line_has_words(sheet->rows[first].text)))
        first++;
    while (first < end &&
           (!sheet->rows[end - 1].text.length || line_has_words(sheet->rows[end - 1].text)))
        end--;
    struct line_sample sample = {};
    first += max_int(end - first - SAMPLE_LINES, 0) / 2;
    for (int y = first; y < min_int(end, first + SAMPLE_LINES); y++) {
        struct span line = sheet->rows[y].text;
        if (line.length && !line_has_words(line))
            sample.lines[sample.count++] =
                (struct sampled_line){span_trim(line, BLANKS), (int)span_prefix(line, BLANKS),
                                      (int)span_count_characters(line)};
    }
    return sample;
}

static bool is_underline(struct span line)
{
    return line_is_one_symbol(line) && is_one_of(*line.text, UNDERLINES);
}

/* The extent with the most lines wins, where length counts too. A line of numbers, which may be a
 * header, is the typical one only if no other will do. */
static void find_extent(struct frame *frame, const struct line_sample *sample)
{
    const struct sampled_line *end = sample->lines + sample->count;
    long most = 0;
    for (const struct sampled_line *line = sample->lines; line < end; line++) {
        int alike = 0;
        for (const struct sampled_line *other = sample->lines; other < end; other++)
            alike += other->left == line->left && other->right == line->right;
        long weight =
            is_underline(line->text) ? 1 : (long)alike * alike * (line->right - line->left);
        if (weight < most || (weight == most && !line_is_numbers(frame->typical)))
            continue;
        most = weight;
        frame->typical = line->text;
        frame->left = line->left;
        frame->right = line->right;
        frame->row_count = alike;
        frame->is_closed = min_int(alike, line->right - line->left) >= SHORTEST_WALL &&
                           alike >= sample->count - alike;
    }
}

/* A symbol is the maze's own if a line of the usual extent has it, or two others do. */
static void find_own_symbols(struct frame *frame, const struct line_sample *sample)
{
    int votes[SYMBOL_COUNT] = {['#'] = 2, ['.'] = 2, ['S'] = 2, ['E'] = 2};
    for (const struct sampled_line *line = sample->lines; line < sample->lines + sample->count;
         line++) {
        bool is_header = line_is_numbers(line->text) &&
                         (frame->has_words_for_cells
                              ? span_count_words(line->text) != frame->cell_count
                              : !is_digit(*frame->typical.text) ||
                                    span_count_characters(line->text) != frame->cell_count);
        if (is_header || is_underline(line->text))
            continue;
        bool has_voted[SYMBOL_COUNT] = {false};
        int weight = line->left == frame->left && line->right == frame->right ? 2 : 1;
        for (const char *at = line->text.text; at < span_end(line->text); at++)
            if (!has_voted[(uint8_t)*at]) {
                has_voted[(uint8_t)*at] = true;
                votes[(uint8_t)*at] += weight;
            }
    }
    frame->is_numbered =
        span_begins_in(frame->typical, DIGITS) &&
        span_prefix(frame->typical, DIGITS LETTERS SEPARATORS ".") < frame->typical.length;
    for (int byte = 0; byte < SYMBOL_COUNT; byte++) {
        frame->is_own[byte] = votes[byte] >= 2 || (frame->is_numbered && is_digit(byte)) ||
                              (is_one_of((char)byte, "-_") && votes['|']);
        frame->has_digits |= is_digit(byte) && frame->is_own[byte];
    }
    frame->is_own['2'] |= frame->has_digits;
    frame->is_own['3'] |= frame->has_digits;
}

/* Blanks part numbers such as `1 0 255`, but are the floor between walls such as `111 1`. */
static bool blanks_part_numbers(const struct frame *frame, const struct line_sample *sample)
{
    for (const struct sampled_line *line = sample->lines; line < sample->lines + sample->count;
         line++) {
        const char wall[] = {*line->text.text, ' ', '\0'};
        const char run[] = {*wall, *wall, *wall, '\0'};
        if (is_one_of(*wall, "01") && span_prefix(line->text, wall) == line->text.length &&
            span_find(line->text, run))
            return false;
    }
    return span_count_words(frame->typical) > 1 && line_is_numbers(frame->typical);
}

struct frame frame_find(const struct sheet *sheet)
{
    struct line_sample sample = take_sample(sheet);
    struct frame frame = {.typical = {"", 0}};
    find_extent(&frame, &sample);
    struct span tail = frame.typical.length ? sheet_tail(sheet, frame.typical) : frame.typical;
    frame.typed_right = frame.right + (int)span_prefix(tail, " ");
    frame.comma_count = span_count(frame.typical, ",;");
    frame.has_words_for_cells = frame.comma_count > 0 || span_has(frame.typical, '\t') ||
                                blanks_part_numbers(&frame, &sample);
    frame.cell_count =
        (frame.has_words_for_cells ? span_count_words : span_count_characters)(frame.typical);
    find_own_symbols(&frame, &sample);
    return frame;
}
