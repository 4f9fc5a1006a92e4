#include "export/paper/expansions.h"

#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/box.h"
#include "view/shapes/lettering.h"
#include "view/words.h"

enum { ROW_HEIGHT = 15, NUMBER_WIDTH = 20, TYPE = 9 };

enum expansion_column {
    COLUMN_NUMBER,
    COLUMN_CELL,
    COLUMN_PARENT,
    COLUMN_G,
    COLUMN_H,
    COLUMN_F,
    COLUMN_COUNT
};

struct expansion_table {
    struct area area;
    int rows;
    enum expansion_column columns[COLUMN_COUNT];
    int column_count;
    bool counts_moves; /* in place of costs */
};

static double left_of(const struct expansion_table *table, int column)
{
    double width = (table->area.width - NUMBER_WIDTH) / (table->column_count - 1);
    return table->area.x + (column ? NUMBER_WIDTH + (column - 1) * width : 0);
}

static void write_entry(struct surface *surface, const struct expansion_table *table, int row,
                        int column, const char *text)
{
    double left = left_of(table, column);
    double right = left_of(table, column + 1);
    surface_write(
        surface, (struct position){(left + right) / 2, table->area.y + (row + 0.5) * ROW_HEIGHT},
        text, (struct lettering){TYPE, ROLE_PLAIN, row == 0, ALIGN_CENTRE, right - left - 2});
}

static struct words entry_of(const struct run *run, struct point at, enum expansion_column column)
{
    struct queued_cell cell = frontier_cell(run, at);
    struct point place = column == COLUMN_PARENT ? frontier_parent(run, at) : at;
    struct words words = {};
    if (column >= COLUMN_G)
        format_cost(words.text, column == COLUMN_G   ? cell.cost
                                : column == COLUMN_H ? cell.estimate
                                                     : frontier_f(run, cell));
    else if (column == COLUMN_PARENT && same_point(place, at))
        words_add(&words, "–");
    else
        words_add(&words, "%d,%d", place.x, place.y);
    return words;
}

static void draw_frame(struct surface *surface, const struct expansion_table *table)
{
    static const char *const headings[] = {"#", "x,y", "From", "g", "h", "f"};
    struct area area = table->area;
    for (int row = 0; row <= table->rows + 1; row++) {
        struct position left = {area.x, area.y + row * ROW_HEIGHT};
        surface_add_line(surface, left, shifted(left, EAST, area.width));
    }
    for (int column = 0; column <= table->column_count; column++) {
        struct position top = {left_of(table, column), area.y};
        surface_add_line(surface, top, shifted(top, SOUTH, (table->rows + 1) * ROW_HEIGHT));
    }
    surface_stroke(surface, ROLE_MUTED, 0.5);
    for (int column = 0; column < table->column_count; column++)
        write_entry(surface, table, 0, column,
                    table->columns[column] == COLUMN_G && table->counts_moves
                        ? "Moves"
                        : headings[table->columns[column]]);
    for (int row = 1; row <= table->rows; row++) {
        char number[LABEL_SIZE];
        format_count(number, (uint32_t)row);
        write_entry(surface, table, row, 0, number);
    }
}

void expansions_draw(struct surface *surface, struct area area, const struct run *run,
                     bool is_filled)
{
    struct strategy strategy = search_strategy(run_algorithm(run));
    struct expansion_table table = {.area = area,
                                    .rows = (int)(area.height / ROW_HEIGHT) - 1,
                                    .counts_moves = strategy.frontier != FRONTIER_HEAP};
    for (enum expansion_column column = COLUMN_NUMBER; column < COLUMN_COUNT; column++)
        if (column < COLUMN_H || (strategy.estimates && (column == COLUMN_H || !strategy.greedy)))
            table.columns[table.column_count++] = column;
    draw_frame(surface, &table);
    struct box cells = {0, 0, is_filled ? run_maze(run)->width : 0, run_maze(run)->height};
    FOR_EACH_CELL(at, cells) {
        int row = run_marks(run, at) & MARK_LABEL ? (int)frontier_cell(run, at).taken : 0;
        for (int column = 1; row > 0 && row <= table.rows && column < table.column_count; column++)
            write_entry(surface, &table, row, column,
                        entry_of(run, at, table.columns[column]).text);
    }
}
