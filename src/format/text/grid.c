#include "format/text/grid.h"

#include "base/lanes.h"
#include "base/number.h"
#include "format/draft.h"
#include "format/format.h"
#include "format/text/align.h"
#include "format/text/cell.h"
#include "format/text/edges.h"
#include "format/text/label.h"
#include "format/text/parts.h"
#include "format/text/places.h"
#include "format/text/walls.h"

static uint8_t commonest(const struct sheet *sheet, const struct alphabet *alphabet,
                         enum meaning meaning)
{
    uint8_t found = NO_SYMBOL;
    for (int symbol = 1; symbol < SYMBOL_COUNT; symbol++)
        if (alphabet->of[symbol] == meaning && sheet->counts[symbol] > sheet->counts[found])
            found = (uint8_t)symbol;
    return found;
}

static bool put_cell(struct maze *maze, struct point at, uint8_t symbol, enum meaning meaning)
{
    maze->cells[maze_index(maze, at)] = meaning == MEANS_WALL ? 0 : CELL_FLOOR;
    if (meaning == MEANS_START)
        maze->start = at;
    else if (meaning == MEANS_EXIT)
        maze_add_exit(maze, at);
    return meaning != MEANS_COST || maze_set_cost(maze, at, symbol - '0');
}

/* Runs of nothing but the usual wall and floor go sixteen at a time. */
static bool fill(struct maze *maze, const struct sheet *sheet, const struct alphabet *alphabet,
                 struct error *error)
{
    uint8_t wall = commonest(sheet, alphabet, MEANS_WALL);
    uint8_t floor = commonest(sheet, alphabet, MEANS_FLOOR);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        const struct row *row = &sheet->rows[at.y];
        for (at.x = 0; at.x < maze->width;) {
            int end = min_int(at.x + LANE_COUNT, maze->width);
            if (at.x + LANE_COUNT <= row->length) {
                lanes symbols = lanes_load(row->cells + at.x);
                lanes is_floor = lanes_equal(symbols, floor);
                lanes_store(maze->cells + maze_index(maze, at), is_floor & CELL_FLOOR);
                at.x = lanes_any(~(is_floor | lanes_equal(symbols, wall))) ? at.x : end;
            }
            for (; at.x < end; at.x++)
                if (!put_cell(maze, at, sheet_at(sheet, at), alphabet->of[sheet_at(sheet, at)]))
                    return error_no_memory(error);
        }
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
    struct alphabet alphabet = {};
    if (!find_cells(sheet, reading, error) || !walls_read(&alphabet, sheet, reading, error) ||
        !edges_check(sheet, &alphabet, reading, error))
        return nullptr;
    if (reading->format == &grid_format &&
        (alphabet.of['0'] == MEANS_WALL || alphabet.of['1'] == MEANS_WALL))
        reading->format = &matrix_format;
    struct maze *maze = draft_create(MAZE_BLOCKS, sheet->width, sheet->height, error);
    if (!maze || !fill(maze, sheet, &alphabet, error))
        return draft_keep_if(false, maze);
    label_place_ends(sheet, maze, reading);
    return draft_keep_if(
        places_settle(sheet, maze, reading, error) && draft_complete(maze, reading, error), maze);
}
