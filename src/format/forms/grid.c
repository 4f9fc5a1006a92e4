/* Character grids and matrices: a symbol for each cell of a block maze. */
#include "format/text/grid.h"

#include "format/border.h"
#include "format/draft.h"
#include "format/format.h"
#include "format/forms/spelling.h"
#include "format/text/label.h"
#include "format/text/layout.h"
#include "format/text/legend.h"

static bool check_numbers(const struct sheet *sheet, const struct legend *legend,
                          struct reading *reading, struct error *error)
{
    const long *numbers = sheet->numbers;
    int spare = sheet->number_count - sheet_count_size_numbers(sheet, sheet->height);
    bool is_wrong_size = sheet->header_number_count == 2 && spare == sheet->number_count;
    if (!is_wrong_size && (spare < 2 || (legend->has_start && legend->has_exit)))
        return true;
    if (reading->start.point_count || reading->exit.point_count) {
        reading_note(reading, "ignored the numbers %ld %ld", numbers[0], numbers[1]);
        return true;
    }
    if (is_wrong_size)
        error_set(error,
                  "this says %ld by %ld, but the maze is %d wide and %d high; correct it, or give "
                  "--start X,Y if it is not the size",
                  numbers[0], numbers[1], sheet->width, sheet->height);
    else
        error_set(error, "these numbers may place the ends, but do not say which is the row; give "
                         "--start X,Y and --exit X,Y");
    return span_place_error(sheet->text, 1, sheet->numbers_at, error);
}

static bool is_matrix(const struct legend *legend)
{
    return legend->of['0'] == MEANS_WALL || legend->of['1'] == MEANS_WALL;
}

/* Short rows end in floor, except among digits, where one that is missing is a mistake. */
static bool check_row_lengths(const struct sheet *sheet, const struct legend *legend,
                              struct reading *reading, struct error *error)
{
    int usual = sheet->rows[sheet->height / 2].length;
    int y = 0;
    while (y < sheet->height && sheet->rows[y].length == usual)
        y++;
    bool has_costs = legend_has(legend, sheet, MEANS_COST);
    if (y == sheet->height || (legend_floor_is_blank(legend, sheet) && !has_costs))
        return true;
    if (!has_costs && !is_matrix(legend)) {
        reading_note(reading, "filled short rows with floor");
        return true;
    }
    int length = sheet->rows[y].length;
    error_set(error, "this row has %d cells, but others have %d; make them all the same length",
              length, usual);
    return sheet_place_error(sheet, (struct point){length < usual ? length : usual, y}, error);
}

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

struct maze *grid_from_sheet(struct sheet *sheet, struct reading *reading, struct error *error)
{
    struct legend legend = {0};
    if (!sheet_split(sheet, error) || !maze_check_size(sheet->width, 1, error) ||
        !legend_read_blocks(&legend, sheet, reading, error) ||
        !grid_settle_blank_rows(sheet, &legend, reading, error) ||
        !check_row_lengths(sheet, &legend, reading, error) ||
        !check_numbers(sheet, &legend, reading, error))
        return NULL;
    if (reading->format == &grid_format && is_matrix(&legend))
        reading->format = &matrix_format;
    struct maze *maze = draft_create(MAZE_BLOCKS, sheet->width, sheet->height, error);
    if (!maze || !fill(maze, sheet, &legend, error))
        return draft_keep_if(false, maze);
    label_place_ends(sheet, maze, reading);
    return draft_keep_if(draft_finish(maze, reading, error), maze);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct sheet sheet = {0};
    struct maze *maze = NULL;
    if (source_take_all(&reading->source, true, &sheet.text, error) &&
        layout_take_lines(&sheet, error) && layout_find_rows(&sheet, error)) {
        layout_choose_split(&sheet);
        maze = grid_from_sheet(&sheet, reading, error);
    }
    sheet_finish(&sheet);
    return maze;
}

static bool write_grid(FILE *stream, const struct maze *maze, struct error *error)
{
    (void)error;
    static const struct spelling spelling = {'#', '.', 'S', 'E', .has_costs = true};
    spelling_write(stream, maze, &spelling);
    return true;
}

static bool write_matrix(FILE *stream, const struct maze *maze, struct error *error)
{
    (void)error;
    static const struct spelling spelling = {'1', '0', '2', '3', .separator = ','};
    spelling_write(stream, maze, &spelling);
    return true;
}

static bool is_wall(const void *maze, struct point at, enum direction side)
{
    (void)side;
    return !maze_is_floor(maze, at);
}

/* A border of floor would be taken for a wall of zeros. */
static const char *matrix_option_needed(const struct maze *maze)
{
    struct border border = border_survey(maze->width, maze->height, is_wall, maze);
    return border_is_wall(&border) ? "--wall 1" : NULL;
}

const struct format grid_format = {
    .name = "grid",
    .has_marks = true,
    .settings = TAKES(SETTING_WALL),
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ENDS | HOLDS_COSTS,
    .write = write_grid,
};

const struct format matrix_format = {
    .name = "matrix",
    .extension = ".csv",
    .has_marks = true,
    .settings = TAKES(SETTING_WALL),
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ENDS,
    .write = write_matrix,
    .option_needed = matrix_option_needed,
};
