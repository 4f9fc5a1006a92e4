#include "format/text/page.h"

#include <stdlib.h>

#include "format/text/label.h"
#include "format/text/line.h"
#include "format/text/rulers.h"
#include "format/text/wrapping.h"

bool page_crop(struct span *text, const struct reading *reading, struct error *error)
{
    const char *given = reading_setting(reading, READ_LINES);
    if (!given)
        return true;
    char *dash = nullptr;
    long first = strtol(given, &dash, 10);
    long last = 0;
    if (*dash != '-' || !span_numbers((struct span){dash + 1, strlen(dash + 1)}, &last, 1) ||
        first < 1 || last < first)
        return error_set(error, "%s takes FIRST-LAST, counted from 1, not '%s'",
                         read_option_name(READ_LINES), given);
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
    if (!reading_setting(reading, READ_LINES))
        reading_offer(reading, READ_LINES, "%ld-%ld", sheet_line_of(sheet, first),
                      sheet_line_of(sheet, last));
}

void page_offer_without(const struct sheet *sheet, struct reading *reading, int y)
{
    if (sheet->height > 1 && y == 0)
        page_offer_lines(sheet, reading, sheet->rows[1].text.text, span_end(sheet->text) - 1);
    else if (sheet->height > 1 && y == sheet->height - 1)
        page_offer_lines(sheet, reading, sheet->text.text, sheet->rows[y - 1].text.text);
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
           abs((int)span_count_characters(span_trim(sheet->rows[y].text, BLANKS)) -
               (frame->right - frame->left)) > 1;
}

static void set_lines_aside(struct sheet *sheet, const struct frame *frame)
{
    struct row *rows = sheet->rows;
    for (int y = 0; y < sheet->height; y++)
        rows[y].is_break = rows[y].text.length && !line_is_row(sheet, frame, y);
    bool is_above = true;
    for (int y = 0; y < sheet->height; y++) {
        rows[y].is_break |= rows[y].text.length && is_stray(sheet, frame, y);
        is_above &= rows[y].is_break || !rows[y].text.length;
        if (!rows[y].is_break)
            continue;
        keep_numbers(sheet, span_trim(sheet->rows[y].text, BLANKS), is_above);
        rows[y].text.length = 0;
    }
}

static bool is_double_spaced(const struct sheet *sheet)
{
    for (int y = 1; y < sheet->height; y += 2)
        if (sheet->rows[y].text.length || sheet->rows[y].is_break ||
            span_begins_in(span_between(sheet->rows[y].text.text, span_end(sheet->text)), ",;"))
            return false;
    return sheet->height > 3;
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
