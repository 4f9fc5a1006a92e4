#include "format/text/grid.h"

#include "format/draft.h"
#include "format/format.h"
#include "format/text/align.h"
#include "format/text/cell.h"
#include "format/text/edges.h"
#include "format/text/label.h"
#include "format/text/parts.h"
#include "format/text/places.h"
#include "format/text/walls.h"

static bool read_special_cells(struct maze *maze, const struct row *row, int y,
                               const struct legend *legend)
{
    for (struct point at = {0, y}; at.x < row->length; at.x++) {
        uint8_t symbol = row->cells[at.x];
        if (legend->of[symbol] == MEANS_START)
            maze->start = at;
        else if (legend->of[symbol] == MEANS_EXIT)
            maze_add_exit(maze, at);
        else if (legend->of[symbol] == MEANS_COST && !maze_set_cost(maze, at, symbol - '0'))
            return false;
    }
    return true;
}

static bool fill(struct maze *maze, const struct sheet *sheet, const struct legend *legend,
                 struct error *error)
{
    /* A table keeps branches out of the loop. The spare bit flags a mark or a cost. */
    enum { SPECIAL = 0x80 };
    uint8_t cell_of[SYMBOL_COUNT];
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        cell_of[symbol] = legend->of[symbol] == MEANS_WALL    ? 0
                          : legend->of[symbol] == MEANS_FLOOR ? CELL_FLOOR
                                                              : CELL_FLOOR | SPECIAL;
    for (int y = 0; y < maze->height; y++) {
        struct row row = sheet->rows[y];
        uint8_t *cells = maze->cells + y * maze->stride;
        unsigned seen = 0;
        for (int x = 0; x < row.length; x++) {
            uint8_t cell = cell_of[row.cells[x]];
            seen |= cell;
            cells[x] = cell & CELL_FLOOR;
        }
        memset(cells + row.length, cell_of[' '] & CELL_FLOOR, (size_t)(maze->width - row.length));
        if ((seen & SPECIAL) && !read_special_cells(maze, &row, y, legend))
            return error_no_memory(error);
    }
    return true;
}

static bool find_cells(struct sheet *sheet, struct reading *reading, struct error *error)
{
    if (!sheet_split(sheet, error))
        return false;
    struct pattern pattern = pattern_find(sheet);
    int height = sheet->height;
    if (!parts_settle(sheet, &pattern, reading, error))
        return false;
    if (sheet->height != height)
        pattern = pattern_find(sheet);
    return align_rows(sheet, &pattern, reading, error) &&
           cell_merge(sheet, &pattern, reading, error) &&
           maze_check_size(sheet->width, sheet->height, error);
}

struct maze *grid_from_sheet(struct sheet *sheet, struct reading *reading, struct error *error)
{
    struct legend legend = {0};
    if (!find_cells(sheet, reading, error) || !walls_read(&legend, sheet, reading, error) ||
        !edges_check(sheet, &legend, reading, error))
        return NULL;
    if (reading->format == &grid_format &&
        (legend.of['0'] == MEANS_WALL || legend.of['1'] == MEANS_WALL))
        reading->format = &matrix_format;
    struct maze *maze = draft_create(MAZE_BLOCKS, sheet->width, sheet->height, error);
    if (!maze || !fill(maze, sheet, &legend, error))
        return draft_keep_if(false, maze);
    label_place_ends(sheet, maze, reading);
    return draft_keep_if(
        places_settle(sheet, maze, reading, error) && draft_finish(maze, reading, error), maze);
}
