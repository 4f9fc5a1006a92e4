#include "format/forms/room_table.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/border.h"
#include "format/draft.h"
#include "format/ends.h"
#include "format/format.h"
#include "format/forms/wall_bits.h"

enum { LARGEST_COST = 9, LETTER_E = 0xe };

/* Passages for each dispute. Numbers that a grid could hold must agree far better than others. */
enum { ODDS = 1, ODDS_AGAINST_GRID = 5 };

static bool could_be_cells(const struct table *table, const uint8_t *row)
{
    for (int x = 0; x < table->width; x++)
        if (row[x] > LARGEST_COST && (row[x] != LETTER_E || table->notation != NOTATION_DIGITS))
            return false;
    return true;
}

/* Rows with a slip are left out, so that the slip is found by this form and not read by another. */
bool room_table_recognise(const struct table *table)
{
    size_t width = (size_t)table->width;
    uint8_t *values = table->height > 1 && width > 1 ? malloc(2 * width) : nullptr;
    if (!values)
        return false;
    struct bit_tally tally = {};
    const uint8_t *above = nullptr;
    int height = min_int(table->height, ROOM_TABLE_SAMPLE);
    bool may_be_grid = true;
    bool has_grid_symbols = false;
    for (int y = 0; y < height; y++) {
        uint8_t *row = values + (size_t)y % 2 * width;
        struct span rest = table->rows[y];
        if (table_take_numbers(table, &rest, row, table->width) < table->width || rest.length) {
            above = nullptr;
            tally.lost_rows++;
            has_grid_symbols |=
                span_count(table->rows[y], "#Ss") > 0 && !span_is_prose(table->rows[y]);
            continue;
        }
        bit_tally_add_row(&tally, above, row, table->width);
        if (y == 0 || (y == height - 1 && height < ROOM_TABLE_SAMPLE))
            bit_tally_add_edge(&tally, y ? SOUTH : NORTH, row, table->width);
        above = row;
        may_be_grid = may_be_grid && could_be_cells(table, row);
    }
    free(values);
    /* Pairs of small numbers are more likely the size and the ends of a grid. */
    return !has_grid_symbols && !(may_be_grid && width == 2) &&
           bit_tally_shows_rooms(&tally, may_be_grid ? ODDS_AGAINST_GRID : ODDS);
}

static bool read_numbers(const struct table *table, struct maze *numbers, struct error *error)
{
    memset(numbers->cells, 0, (size_t)(numbers->height * numbers->stride));
    for (int y = 0; y < table->height; y++)
        if (!table_read_row(table, y, numbers->cells + y * numbers->stride, table->width,
                            LARGEST_TABLE_NUMBER, error))
            return false;
    return true;
}

static bool could_be_grid(const struct table *table, const struct maze *numbers,
                          const struct reading *reading)
{
    for (int y = 0; y < numbers->height; y++)
        if (!could_be_cells(table, numbers->cells + y * numbers->stride))
            return false;
    return !reading_setting(reading, READ_FORMAT) && !reading_setting(reading, READ_BITS);
}

/* Small numbers may agree by chance. If they all but do, the slip is shown, and the grid with it.
 */
static void doubt_form(const struct table *table, bool has_slip, struct reading *reading,
                       struct error *error)
{
    const char *grid = table->is_array ? "literal" : "grid";
    if (has_slip) {
        reading_rival(reading, READ_FORMAT, "%s", grid);
        return;
    }
    reading->offers.count = 0;
    reading_offer(reading, READ_FORMAT, "%s", reading->format->name);
    reading_offer(reading, READ_FORMAT, "%s", grid);
    error_set(error, "each number could be the sides of a room, or a cell of a grid");
}

struct maze *room_table_read(const struct table *table, const char *custom, struct reading *reading,
                             struct error *error)
{
    if (table->height == 0 || table->width == 0) {
        error_set(error, "found no rows of numbers in it, such as %s",
                  table->notation == NOTATION_DIGITS ? "B97" : "11 9 7");
        return nullptr;
    }
    struct maze *numbers = draft_create(MAZE_ROOMS, table->width, table->height, error);
    if (!numbers)
        return nullptr;
    bool is_read = read_numbers(table, numbers, error);
    bool is_in_doubt = could_be_grid(table, numbers, reading);
    struct point fault = {-1, -1};
    struct maze *maze = is_read ? wall_bits_decode(numbers, custom, reading, &fault, error)
                                : draft_keep_if(false, numbers);
    if (fault.x >= 0)
        table_place_error(table, fault, error);
    if (is_in_doubt)
        doubt_form(table, !is_read || fault.x >= 0, reading, error);
    return draft_keep_if(!is_in_doubt, maze);
}

static bool is_shut_above(const struct maze *maze, int y)
{
    for (struct point at = {0, y}; at.x < maze->width; at.x++)
        if (maze_is_open(maze, at, NORTH))
            return false;
    return true;
}

/* Two mazes, one below the other, agree on their walls as well as one does. */
static bool check_one_maze(const struct table *table, const struct maze *maze, struct error *error)
{
    for (int y = 1; y < min_int(table->height, maze->height); y++)
        if (is_shut_above(maze, y) && table_gap_above(table, y) > table_gap_above(table, 1)) {
            error_set(error, "a second maze seems to begin here; give each a file of its own");
            return table_place_error(table, (struct point){0, y}, error);
        }
    return true;
}

bool room_table_complete(const struct table *table, struct maze *maze, struct reading *reading,
                         struct error *error)
{
    if (!check_one_maze(table, maze, error) || !table_check_around(table, maze, reading, error))
        return false;
    /* A third gap may be a slip, and would change which ends are taken. */
    struct border border = border_of_maze(maze);
    if (!border_is_wall(&border))
        ends_forbid_defaults(maze, reading);
    return draft_complete(maze, reading, error);
}
