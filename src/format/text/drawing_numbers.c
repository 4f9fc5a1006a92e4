/* The numbers of a drawing's rows. Unlike those of a grid they skip lines, but they need not be
 * counted: a number that stands outside the outer wall can be no mark and no cost. */
#include "format/text/drawing.h"

/* What a side wall is made of. A wall across will not do, as it could be a title's underline. */
#define SIDES "+o" UPRIGHT BOX_CORNERS

/* The columns that the number at the start of a line takes, such as ` 7` or `7:`, or 0. */
static size_t leading_number_width(struct span line)
{
    struct span digits = span_trim_start(line, BLANKS);
    struct span rest = span_trim_start(digits, DIGITS);
    if (rest.length == digits.length)
        return 0;
    return line.length - rest.length + span_begins_in(rest, ":.)");
}

static struct span without_trailing_number(struct span line)
{
    return span_trim_end(span_trim_end(line, DIGITS), BLANKS);
}

static struct span last_character(struct span line)
{
    size_t size = line.length > 0;
    while (size < line.length && (line.text[line.length - size] & 0xc0) == 0x80)
        size++;
    return span_after(line, line.length - size);
}

struct margin {
    size_t width;   /* up to the west wall */
    size_t spacing; /* between the first number and that wall */
    bool has_numbers;
};

static struct margin measure_margin(const struct sheet *sheet)
{
    size_t width = SIZE_MAX;
    struct span first = {"", 0}; /* the first number, with the blanks before it */
    for (int y = 0; y < sheet->height; y++) {
        struct span line = sheet->rows[y].text;
        size_t number = leading_number_width(line);
        struct span rest = span_trim_start(span_after(line, number), BLANKS);
        size_t column = line.length - rest.length;
        bool matters = column < width || (number && !first.length);
        if (!matters || !span_is_among(span_first_characters(rest, 1), SIDES) ||
            span_is_prose(rest))
            continue;
        width = column < width ? column : width;
        if (!first.length)
            first = (struct span){line.text, number};
    }
    return (struct margin){.width = width,
                           .spacing = first.length < width ? width - first.length : 0,
                           .has_numbers = first.length && span_prefix(first, BLANKS) < width};
}

/* A longer number may fill more of the margin, or else push its line to the right. */
static struct span without_margin(struct span line, struct margin margin)
{
    if (span_prefix(line, BLANKS) >= margin.width)
        return span_after(line, margin.width);
    size_t number = leading_number_width(line);
    struct span rest = span_after(line, number);
    if (number && span_begins_in(rest, "\t"))
        return span_after(rest, 1);
    size_t blanks = span_prefix(rest, BLANKS);
    size_t wanted = number < margin.width ? margin.width - number : margin.spacing;
    return span_after(rest, blanks < wanted ? blanks : wanted);
}

static bool any_line_ends_in_digit(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        if (span_ends_in(sheet->rows[y].text, DIGITS))
            return true;
    return false;
}

static void remove_at_right(struct sheet *sheet)
{
    size_t east_wall = 0;
    for (int y = 0; y < sheet->height; y++) {
        struct span line = without_trailing_number(sheet->rows[y].text);
        if (!span_is_among(last_character(line), SIDES ACROSS) || span_is_prose(line))
            continue;
        size_t end = span_count_characters(line);
        east_wall = end > east_wall ? end : east_wall;
    }
    for (int y = 0; east_wall && y < sheet->height; y++) {
        struct span *line = &sheet->rows[y].text;
        if (span_ends_in(*line, DIGITS) &&
            span_count_characters(span_trim_end(*line, DIGITS)) >= east_wall)
            *line = without_trailing_number(*line);
    }
}

void drawing_remove_row_numbers(struct sheet *sheet)
{
    struct margin margin = measure_margin(sheet);
    for (int y = 0; margin.has_numbers && y < sheet->height; y++)
        sheet->rows[y].text = without_margin(sheet->rows[y].text, margin);
    if (any_line_ends_in_digit(sheet))
        remove_at_right(sheet);
}
