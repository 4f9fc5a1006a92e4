#include "format/forms/table.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "format/format.h"
#include "format/text/places.h"

/* Enough lines to hold a size, a row with a slip, and two sound rows. */
enum { WIDTH_SAMPLE = 6 };

/* Lines that are neither rows nor words, such as two ends and a size. More end the search for rows.
 */
enum { MOST_STRAYS = 4 };

void table_finish(struct table *table)
{
    free(table->rows);
}

bool table_add_row(struct table *table, struct span row, struct error *error)
{
    if (table->height > 4 * MAZE_MAX_SIDE)
        return maze_check_size(1, table->height, error);
    struct span *rows =
        array_reserve(table->rows, &table->capacity, (size_t)table->height + 1, sizeof *rows);
    if (!rows)
        return error_no_memory(error);
    table->rows = rows;
    rows[table->height++] = row;
    return true;
}

/* Of a hex digit; of anything else, more than any digit's. */
static inline unsigned value_of(char byte)
{
    static const uint8_t successors[UCHAR_MAX + 1] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
    };
    return (uint8_t)(successors[(unsigned char)byte] - 1);
}

static inline bool is_separator(char byte)
{
    return byte == ' ' || byte == ',' || byte == '\t' || byte == ';' || byte == '"' || byte == '\n';
}

/* A word is a decimal number, a number after 0x, or one hex digit. Returns where the next word
 * begins, or nullptr if this one is none of those. */
static const char *parse_word(const char *at, const char *end, unsigned *value)
{
    bool is_hex = end - at > 2 && at[0] == '0' && (at[1] | 0x20) == 'x';
    unsigned base = is_hex ? 16 : 10;
    at += is_hex ? 2 : 0;
    *value = value_of(*at++);
    for (; at < end && value_of(*at) < base && *value <= LARGEST_TABLE_NUMBER; at++)
        *value = *value * base + value_of(*at);
    if (at < end && !is_separator(*at))
        return nullptr;
    while (at < end && is_separator(*at))
        at++;
    return at;
}

static int take_digits(struct span *rest, uint8_t *values, int most)
{
    const char *digits = rest->text;
    size_t limit = rest->length < (size_t)most ? rest->length : (size_t)most;
    size_t count = 0;
    for (unsigned value; count < limit && (value = value_of(digits[count])) < 16; count++)
        if (values)
            values[count] = (uint8_t)value;
    *rest = span_after(*rest, count);
    return (int)count;
}

int table_take_numbers(const struct table *table, struct span *rest, uint8_t *values, int most)
{
    if (table->notation == NOTATION_DIGITS)
        return take_digits(rest, values, most);
    const char *at = rest->text;
    const char *end = span_end(*rest);
    int count = 0;
    for (; count < most && at < end; count++) {
        unsigned value = 0;
        const char *next = parse_word(at, end, &value);
        if (!next || value > LARGEST_TABLE_NUMBER)
            break;
        if (values)
            values[count] = (uint8_t)value;
        at = next;
    }
    *rest = span_between(at, end);
    return count;
}

/* 0 for a row that has anything but numbers. */
static int length_of(const struct table *table, struct span row)
{
    int count = table_take_numbers(table, &row, nullptr, INT_MAX);
    return row.length ? 0 : count;
}

/* The greatest that comes twice, or else the greatest. */
static int usual_length(const int *lengths, int count)
{
    int greatest = 0;
    int repeated = 0;
    for (int i = 0; i < count; i++) {
        greatest = max_int(greatest, lengths[i]);
        for (int j = 0; j < i; j++)
            repeated = max_int(repeated, lengths[i] == lengths[j] ? lengths[i] : 0);
    }
    return repeated ? repeated : greatest;
}

int table_usual_width(const struct table *table, int first, int end)
{
    int lengths[WIDTH_SAMPLE];
    int count = 0;
    for (; count < WIDTH_SAMPLE && first + count < end; count++)
        lengths[count] = length_of(table, table->rows[first + count]);
    return usual_length(lengths, count);
}

static int find_width(const struct table *table)
{
    int lengths[WIDTH_SAMPLE];
    int count = 0;
    struct span rest = table->text;
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && count < WIDTH_SAMPLE; i++) {
        if (!span_take_filled_line(&rest, &line))
            break;
        lengths[count] = length_of(table, line);
        count += count > 0 || lengths[0] > 0;
    }
    return usual_length(lengths, count);
}

/* Whether it has two letters, of any script, that are no part of a number. */
static bool has_words(struct span line)
{
    int letters = 0;
    while (line.length && letters < 2) {
        bool is_numeral = value_of(*line.text) < 16 || *line.text == 'x';
        letters += is_letter(span_take_character(&line)) && !is_numeral;
    }
    return letters == 2;
}

static int count_numbers(struct span line)
{
    int count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += is_digit(line.text[i]) && (i == 0 || !is_digit(line.text[i - 1]));
    return count;
}

/* A size or a point. */
static int parse_pair(struct span line, long *numbers)
{
    return span_numbers(line, numbers, 2);
}

/* A row may have a slip in it or a note after it, so any other line of numbers counts as one. */
static bool is_row(const struct table *table, struct span line)
{
    struct span rest = line;
    int count = table_take_numbers(table, &rest, nullptr, table->width);
    if (count == table->width && !rest.length)
        return true;
    if (parse_pair(line, (long[2]){}))
        return false;
    bool holds_row = table->notation == NOTATION_WORDS
                         ? count_numbers(line) >= table->width
                         : count == table->width && !span_begins_in(rest, LETTERS);
    return holds_row || (!has_words(rest) && span_count(line, DIGITS "ABCDFabcdf") > 0);
}

bool table_take_lines(struct table *table, int most, struct error *error)
{
    table->width = find_width(table);
    struct span rest = table->text;
    struct span stray = {}; /* it is a row with a slip, if more rows follow */
    int strays = 0;
    for (struct span line; table->width > 0 && table->height < most && strays <= MOST_STRAYS &&
                           span_take_filled_line(&rest, &line);) {
        if (is_row(table, line)) {
            if ((strays > 0 && !table_add_row(table, stray, error)) ||
                !table_add_row(table, line, error))
                return false;
            strays = 0;
        } else if (table->height > 0 && !has_words(line) && strays++ == 0) {
            stray = line;
        }
    }
    if (table->height > 0) {
        table->around[0] = span_between(table->text.text, table->rows[0].text);
        table->around[1] =
            span_between(span_end(table->rows[table->height - 1]), span_end(table->text));
    }
    return true;
}

static bool fail_row(const struct table *table, int width, int largest, const char *at,
                     struct error *error)
{
    if (table->notation == NOTATION_DIGITS && largest == LARGEST_TABLE_NUMBER)
        error_set(error, "expected a row of %d hex digits here, like the others", width);
    else
        error_set(error, "expected a row of %d numbers from 0 to %d here, like the others", width,
                  largest);
    return span_place_error(table->text, 1, at, error);
}

bool table_read_row(const struct table *table, int y, uint8_t *values, int width, int largest,
                    struct error *error)
{
    struct span rest = table->rows[y];
    int count = table_take_numbers(table, &rest, values, width);
    for (int x = 0; largest < LARGEST_TABLE_NUMBER && x < count; x++)
        if (values[x] > largest) {
            rest = table->rows[y];
            count = table_take_numbers(table, &rest, nullptr, x);
        }
    return (count == width && !rest.length) || fail_row(table, width, largest, rest.text, error);
}

size_t table_gap_above(const struct table *table, int y)
{
    return span_count(span_between(span_end(table->rows[y - 1]), table->rows[y].text), "\n");
}

bool table_place_error(const struct table *table, struct point at, struct error *error)
{
    struct span rest = table->rows[at.y];
    table_take_numbers(table, &rest, nullptr, at.x);
    return span_place_error(table->text, 1, rest.text, error);
}

struct table_numbers table_numbers_around(const struct table *table, int side)
{
    struct table_numbers numbers = {};
    struct span rest = table->around[side];
    for (struct span line;
         numbers.count + 2 <= (int)COUNT_OF(numbers.list) && span_take_filled_line(&rest, &line);) {
        numbers.first = numbers.count ? numbers.first : line.text;
        numbers.count += parse_pair(line, numbers.list + numbers.count);
    }
    return numbers;
}

int table_count_size(const struct table_numbers *numbers, int width, int height)
{
    const long *size = numbers->list;
    if (numbers->count % 2)
        return size[0] == height;
    bool fits = (size[0] == width && size[1] == height) || (size[0] == height && size[1] == width);
    return fits ? 2 : 0;
}

bool table_check_around(const struct table *table, struct maze *maze, struct reading *reading,
                        struct error *error)
{
    enum { TWO_POINTS = 4 };
    struct sheet sheet = {.text = table->text, .around = {table->around[0], table->around[1]}};
    for (int side = 0; side < 2 && !table->is_array; side++) {
        struct table_numbers numbers = table_numbers_around(table, side);
        int used = table_count_size(&numbers, maze->width, maze->height);
        if (numbers.count - used == TWO_POINTS) {
            memcpy(sheet.numbers, numbers.list + used, TWO_POINTS * sizeof *sheet.numbers);
            sheet.number_count = TWO_POINTS;
            sheet.numbers_at = numbers.first;
        } else if (numbers.count > used) {
            error_set(error,
                      "this is neither a whole row nor the size of the maze, which has %d x %d "
                      "rooms; correct it, or the rows",
                      maze->width, maze->height);
            return span_place_error(table->text, 1, numbers.first, error);
        }
    }
    return places_settle(&sheet, maze, reading, error);
}
