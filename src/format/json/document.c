/* The maze is taken out of the document and written as plain rows, above the rest of the document.
 * The grid reader then reads both, as it does a program. */
#include "format/json/document.h"

#include <stdlib.h>

#include "format/draft.h"
#include "format/json/objects.h"
#include "format/json/search.h"
#include "format/text/grid.h"
#include "format/text/members.h"
#include "format/text/places.h"
#include "format/text/series.h"
#include "format/text/split.h"

/* jansson's tree takes ten or more times the memory of the text. */

/* Between cells, as it is in no symbol. */
enum { UNIT_SEPARATOR = 0x1f };

bool document_is_supported(void)
{
    return true;
}

static void put_cell(FILE *stream, const json_t *cell)
{
    if (json_is_string(cell))
        fputs(json_string_length(cell) ? json_string_value(cell) : " ", stream);
    else if (json_is_number(cell))
        fprintf(stream, "%g", json_number_value(cell));
    else
        json_dumpf(cell, stream, JSON_ENCODE_ANY | JSON_COMPACT);
}

static void put_cells(FILE *stream, const json_t *cells, size_t width)
{
    for (size_t i = 0, count = json_array_size(cells); i < count; i++) {
        put_cell(stream, json_array_get(cells, i));
        putc((i + 1) % width && i + 1 < count ? UNIT_SEPARATOR : '\n', stream);
    }
}

static void put_rows(FILE *stream, struct found found, long width)
{
    if (found.shape == SHAPE_TEXT)
        put_cell(stream, found.value);
    if (found.shape == SHAPE_FLAT)
        put_cells(stream, found.value, (size_t)width);
    for (size_t y = 0; found.shape == SHAPE_ROWS && y < json_array_size(found.value); y++) {
        const json_t *row = search_unwrap(json_array_get(found.value, y));
        if (json_is_array(row)) {
            put_cells(stream, row, SIZE_MAX);
        } else {
            put_cell(stream, row);
            putc('\n', stream);
        }
    }
}

/* Leaves the value empty. Release the text with free. */
static char *write_out(json_t *root, struct found found, long width)
{
    char *rows = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&rows, &size);
    if (!stream)
        return nullptr;
    put_rows(stream, found, width);
    putc('\n', stream);
    if (json_is_string(found.value))
        json_string_set(found.value, "");
    json_array_clear(found.value);
    bool is_written = json_dumpf(root, stream, JSON_ENSURE_ASCII) == 0;
    if (fclose(stream) == 0 && is_written)
        return rows;
    free(rows);
    return nullptr;
}

static struct maze *read_rows(struct sheet *sheet, struct reading *reading, struct error *error)
{
    struct span rest = span_between(sheet->text.text, sheet->around[0].text);
    for (struct span row; span_take_line(&rest, &row);)
        if ((row = span_trim_end(row, "\r")).length && !sheet_add_row(sheet, row, error))
            return nullptr;
    if (span_has(sheet->text, UNIT_SEPARATOR)) {
        sheet->split = SPLIT_DELIMITED;
        sheet->delimiter = UNIT_SEPARATOR;
    } else {
        split_choose(sheet);
    }
    return grid_from_sheet(sheet, reading, error);
}

/* A line of the rows that were written out is no line of the file. */
static void place_in_words(const struct sheet *sheet, struct error *error)
{
    struct error cause = *error;
    if (cause.line > 0 && cause.line < sheet_line_of(sheet, sheet->around[0].text) - 1)
        error_set(error, "in row %ld of the maze, counted from 0, %s", cause.line - 1, cause.text);
    error->line = error->column = 0;
}

static bool finish_objects(const struct sheet *sheet, struct maze *maze, struct reading *reading,
                           struct error *error)
{
    if (reading_setting(reading, READ_WALL) || reading->start.symbol_count ||
        reading->exit.symbol_count)
        return error_set(error,
                         "its cells are objects, so there is no symbol for an option to name");
    return places_settle(sheet, maze, reading, error) && draft_complete(maze, reading, error);
}

static struct maze *read_found(json_t *root, struct found found, long width,
                               struct reading *reading, struct error *error)
{
    struct maze *maze = nullptr;
    if (found.shape == SHAPE_OBJECTS && !(maze = objects_read(found.value, width, error)))
        return nullptr;
    char *text = write_out(root, found, width);
    if (!text)
        return draft_keep_if(error_no_memory(error), maze);
    const char *end = text + strlen(text);
    struct sheet sheet = {.text = span_between(text, end),
                          .around = {span_between(strrchr(text, '\n') + 1, end), {end, 0}}};
    maze = maze ? draft_keep_if(finish_objects(&sheet, maze, reading, error), maze)
                : read_rows(&sheet, reading, error);
    if (!maze)
        place_in_words(&sheet, error);
    struct member_size size = members_find_size(sheet.around, 1);
    maze = draft_keep_if(maze && members_check_size(size, maze->width, maze->height, error), maze);
    sheet_finish(&sheet);
    free(text);
    return maze;
}

static bool find_one(json_t *root, long width, struct found *found, struct reading *reading,
                     struct error *error)
{
    if (!search_document(root, width, found))
        return error_no_memory(error);
    if (found->count == 0)
        return error_set(error, "found no maze in this JSON, such as an array of rows, or of "
                                "objects with \"wall\" or with four sides");
    if (found->count == 1)
        return true;
    if (!reading_setting(reading, READ_FORMAT))
        reading_rival(reading, READ_FORMAT, "literal");
    return error_set(error, "%d values in this JSON look like mazes; keep one", found->count);
}

struct maze *document_read(struct span text, struct reading *reading, struct error *error)
{
    if (text.length > LARGEST_DOCUMENT) {
        error_set(error,
                  "it is over the limit of %d MiB for JSON; write the maze as rows of numbers",
                  LARGEST_DOCUMENT >> 20);
        return nullptr;
    }
    json_error_t fault;
    json_t *root = json_loadb(text.text, text.length, JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        /* Other languages have arrays that begin as JSON does. */
        if (!reading_setting(reading, READ_FORMAT) &&
            series_find(text, reading, &(struct series){}))
            reading_offer(reading, READ_FORMAT, "literal");
        error_set_at(error, fault.line, fault.column, "this is not valid JSON: %s", fault.text);
        return nullptr;
    }
    long width = members_find_size(&text, 1).width;
    struct found found;
    struct maze *maze = find_one(root, width, &found, reading, error)
                            ? read_found(root, found, width, reading, error)
                            : nullptr;
    json_decref(root);
    return maze;
}
