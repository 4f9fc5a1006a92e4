/* What a blank line among the rows of a grid is: a row of floor, nothing, or the end of a maze. */
#include "format/border.h"
#include "format/text/grid.h"

struct marked_sheet {
    const struct sheet *sheet;
    const struct legend *legend;
};

static bool is_open_in_filled_row(const void *context, struct point at, enum direction side)
{
    (void)side;
    const struct marked_sheet *marked = context;
    return marked->sheet->rows[at.y].length > 0 &&
           marked->legend->of[sheet_at(marked->sheet, at)] != MEANS_WALL;
}

static struct border border_of_filled_rows(const struct sheet *sheet, const struct legend *legend)
{
    return border_survey(sheet->width, sheet->height, is_open_in_filled_row,
                         &(struct marked_sheet){sheet, legend});
}

/* Whether, blank lines aside, there is an outer wall and the maze has both its ends. */
static bool is_complete(const struct sheet *sheet, const struct legend *legend)
{
    struct border border = border_of_filled_rows(sheet, legend);
    return border_is_wall(&border) && sheet->counts[' '] &&
           border.gap_count + legend->has_start + legend->has_exit >= 2;
}

static bool is_solid(const struct row *row, const struct legend *legend)
{
    int open = 0;
    for (int x = 0; x < row->length; x++)
        open += legend->of[row->cells[x]] != MEANS_WALL;
    return row->length > 3 && open <= 1;
}

/* A blank line with two rows or more on each side parts two mazes if it lies between a bottom wall
 * and a top wall, or if it can be no row and no outer wall goes past it. Marks on both sides of it
 * hold the two parts together. */
static bool check_single_maze(const struct sheet *sheet, const struct legend *legend,
                              struct error *error)
{
    const struct row *rows = sheet->rows;
    struct border border = border_of_filled_rows(sheet, legend);
    bool is_loose = !legend_floor_is_blank(legend, sheet) && !border_is_wall(&border);
    struct point start = {0, 0};
    struct point exit = {0, 0};
    bool is_marked = legend_locate(legend, sheet, MEANS_START, &start) &&
                     legend_locate(legend, sheet, MEANS_EXIT, &exit);
    for (int y = 2, above = 1; y + 1 < sheet->height; y++) {
        if (!rows[y].length)
            continue;
        bool is_parted =
            y > above + 1 && rows[above].length && rows[above - 1].length && rows[y + 1].length;
        bool is_held = is_marked && (start.y < y) != (exit.y < y);
        bool is_between_walls = is_parted && above >= 2 && y + 2 < sheet->height &&
                                is_solid(&rows[above], legend) && is_solid(&rows[y], legend);
        if (is_parted && !is_held && (is_loose || is_between_walls))
            return sheet_fail_second_maze(sheet, rows[y].text.text, error);
        above = y;
    }
    return true;
}

/* A blank line is a row of floor only where that is what a row of floor looks like, and neither a
 * size header nor an outer wall speaks against it. */
bool grid_settle_blank_rows(struct sheet *sheet, const struct legend *legend,
                            struct reading *reading, struct error *error)
{
    int filled = 0;
    for (int y = 0; y < sheet->height; y++)
        filled += sheet->rows[y].length > 0;
    if (filled == sheet->height || sheet_count_size_numbers(sheet, sheet->height))
        return true;
    bool has_size = sheet_count_size_numbers(sheet, filled);
    if (!has_size && !check_single_maze(sheet, legend, error))
        return false;
    if (!legend_floor_is_blank(legend, sheet) || has_size || is_complete(sheet, legend))
        sheet_drop_blank_rows(sheet);
    else
        reading_note(reading, "took a blank line as floor");
    return true;
}
