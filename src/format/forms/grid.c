/* Character grids and matrices: a symbol for each cell of a block maze. */
#include "format/text/grid.h"
#include "format/format.h"
#include "format/forms/spelling.h"
#include "format/text/edges.h"
#include "format/text/glossary.h"
#include "format/text/page.h"
#include "format/text/rulers.h"
#include "format/text/split.h"

/* Any text is a grid in the end. One that is spelled as write_grid spells it is nothing else. */
static bool recognise(struct span head, const struct reading *)
{
    return strspn(head.text, "#.SE23456789\n") >= head.length &&
           (span_has(head, 'S') || span_has(head, '#'));
}

/* A ruler that could be cells is still there: `0,1,2,3` is a row with both marks, or what pandas
 * writes above four columns. */
static bool check_top_row(const struct sheet *sheet, struct reading *reading, struct error *error)
{
    struct span top = sheet->rows[0].text;
    if (!span_begins_in(top, "0") || !rulers_has_line(top) || sheet->height == 1 ||
        reading_setting(reading, READ_LINES) ||
        glossary_find(sheet, "1", "0") == GLOSSARY_FIRST_IS_WALL)
        return true;
    page_offer_without(sheet, reading, 0);
    page_offer_lines(sheet, reading, sheet->text.text, span_end(sheet->text) - 1);
    error_set(error, "this may be a row, or the numbers of the columns");
    return span_place_error(sheet->text, 1, top.text, error);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct sheet sheet = {};
    struct maze *maze = nullptr;
    if (page_take_lines(&sheet, reading, error) && page_find_rows(&sheet, error) &&
        check_top_row(&sheet, reading, error)) {
        split_choose(&sheet);
        if (edges_apply(&sheet, reading, error))
            maze = grid_from_sheet(&sheet, reading, error);
    }
    sheet_finish(&sheet);
    return maze;
}

static bool write_grid(FILE *stream, const struct maze *maze, struct error *)
{
    static const struct spelling spelling = {'#', '.', 'S', 'E', .has_costs = true};
    spelling_write(stream, maze, &spelling);
    return true;
}

static bool write_matrix(FILE *stream, const struct maze *maze, struct error *)
{
    static const struct spelling spelling = {'1', '0', '2', '3', .separator = ','};
    spelling_write(stream, maze, &spelling);
    return true;
}

const struct format grid_format = {
    .name = "grid",
    .recognise = recognise,
    .has_marks = true,
    .options = GRID_SETTINGS | TAKES(READ_EDGES),
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ENDS | HOLDS_COSTS,
    .write = write_grid,
};

const struct format matrix_format = {
    .name = "matrix",
    .extension = ".csv",
    .has_marks = true,
    .options = GRID_SETTINGS | TAKES(READ_EDGES),
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ENDS,
    .write = write_matrix,
    .preface = "# walls are 1\n",
};
