/* JSON with escapes, with objects in an array, or with no plain array of rows. The rest is read as
 * a literal, which takes a small part of the time and memory, and knows on which line each cell is.
 */
#include "format/format.h"
#include "format/json/document.h"
#include "format/text/grid.h"
#include "format/text/series.h"

#define SPACE BLANKS "\n"

static bool begins_as_json(struct span head)
{
    head = span_trim_start(head, SPACE);
    if (!span_begins_in(head, "{"))
        return span_begins_in(head, "[") &&
               span_begins_in(span_trim_start(head, SPACE "["), "{\"" DIGITS);
    struct code code = {.rest = span_trim_start(span_after(head, 1), SPACE)};
    return code_peek(&code) == '"' && code_take_string(&code, &(struct span){}) &&
           span_begins_in(span_trim_start(code.rest, SPACE), ":");
}

static bool has_object_in_array(struct span head)
{
    struct span rest = head;
    for (const char *brace; (brace = span_find(rest, "{"));
         rest = span_between(brace + 1, span_end(head)))
        if (span_ends_in(span_trim_end(span_between(head.text, brace), SPACE), "["))
            return true;
    return false;
}

static bool recognise(struct span head, const struct reading *reading)
{
    if (!begins_as_json(head) || reading_setting(reading, READ_LINES))
        return false;
    bool is_plain = !span_has(head, '\\') && !has_object_in_array(head);
    if (is_plain && !span_has(head, '{'))
        return false;
    struct series series;
    if (!series_find(head, reading, &series))
        return true;
    /* Rows with escapes need the parser, so a build without one says what to install. */
    if (series_is_enclosed(&series) && series_has_strings(&series) && span_has(series.text, '\\'))
        return true;
    /* An array of numbers that is most of the file stays a literal, whatever is beside it. */
    return !is_plain && document_is_supported() &&
           (series.opening != '[' || span_has(series.text, '\\') ||
            2 * series.text.length < head.length);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    return source_read_ahead(&reading->source, LARGEST_DOCUMENT, error)
               ? document_read(source_held(&reading->source), reading, error)
               : nullptr;
}

const struct format json_format = {
    .name = "json",
    .has_marks = true,
    .options = GRID_SETTINGS & ~TAKES(READ_LINES),
    .recognise = recognise,
    .read = read_maze,
};
