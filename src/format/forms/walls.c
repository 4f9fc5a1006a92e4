/* Two matrices with 1 for a wall: that to the right of each room, and that below it. Either may
 * come first. If they hold the left and top walls too, one has a column more, and the other a row.
 */
#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "format/draft.h"
#include "format/format.h"
#include "format/forms/table.h"

/* A way in, a way out, and a slip. */
enum { MOST_OPENINGS = 3 };

struct matrix {
    int first, width, height; /* among the table's rows */
};

struct plan {
    struct matrix upright, level; /* the walls between columns, and those between rows */
    int rim;                      /* 1 if they hold the left and top walls */
};

/* Where the second matrix begins: halfway if a size says so, or else at a gap near there. Gives 0
 * if neither does. */
static int find_split(const struct table *table)
{
    struct table_numbers header = table_numbers_around(table, 0);
    int half = table->height / 2;
    if (half < 2)
        return 0;
    if (table->height % 2 == 0 && table_count_size(&header, table->width, half))
        return half;
    size_t usual = table_gap_above(table, 1);
    if (table_gap_above(table, table->height - 1) < usual)
        usual = table_gap_above(table, table->height - 1);
    const int places[] = {half, half + 1, half - 1};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (table_gap_above(table, places[i]) > usual)
            return places[i];
    return 0;
}

static bool is_zero(const char *digit)
{
    return *digit == '0';
}

/* In the outer wall, as far as the matrices hold it. */
static int count_openings(const struct table *table, struct plan plan)
{
    size_t count = 0;
    for (int y = 0; y < plan.upright.height; y++) {
        struct span row = table->rows[plan.upright.first + y];
        count += (size_t)(is_zero(span_end(row) - 1) + (plan.rim && is_zero(row.text)));
    }
    count += span_count(table->rows[plan.level.first + plan.level.height - 1], "0");
    return (int)(count + (plan.rim ? span_count(table->rows[plan.level.first], "0") : 0));
}

static struct plan plan_of(const struct table *table, int split)
{
    struct matrix a = {0, table_usual_width(table, 0, split), split};
    struct matrix b = {split, table_usual_width(table, split, table->height),
                       table->height - split};
    struct plan usual = {a, b, a.width != b.width};
    struct plan swapped = {b, a, usual.rim};
    if (usual.rim)
        return a.width > b.width ? usual : swapped;
    return count_openings(table, swapped) < count_openings(table, usual) ? swapped : usual;
}

/* A block maze is walled on the left too, where this form has the first room's right wall. */
static bool is_block_maze(const struct table *table)
{
    size_t openings = span_count(table->rows[0], "0");
    for (int y = 0; y < table->height; y++)
        openings += is_zero(table->rows[y].text);
    return openings < MOST_OPENINGS;
}

/* Each row but one, which may have a slip, is of 0 and 1 alone. */
static bool is_binary(const struct table *table)
{
    int others = 0;
    for (int y = 0; y < table->height && others < 2; y++)
        others += span_prefix(table->rows[y], "01" SEPARATORS) < table->rows[y].length;
    return others < 2;
}

/* The shapes or a size must show the form. With neither, the outer wall has to be whole. */
static bool shows_walls(const struct table *table)
{
    int split = find_split(table);
    if (split < 2 || split > table->height - 2)
        return false;
    struct plan plan = plan_of(table, split);
    struct table_numbers header = table_numbers_around(table, 0);
    int missing_rows = abs(plan.upright.height + plan.rim - plan.level.height);
    if (plan.upright.width != plan.level.width + plan.rim || missing_rows > 1 || !is_binary(table))
        return false;
    int openings = count_openings(table, plan);
    if (plan.rim || table_count_size(&header, plan.level.width, plan.upright.height) ||
        table_count_size(&header, plan.level.width, plan.level.height))
        return openings <= MOST_OPENINGS || (missing_rows && !plan.rim);
    return openings == 0 && !missing_rows && !is_block_maze(table);
}

/* They are such as `1 0 1`, or else `101`. */
static bool take_rows(struct table *table, struct error *error)
{
    table->notation = NOTATION_WORDS;
    if (!table_take_lines(table, INT_MAX, error))
        return false;
    if (table->height > 2 && span_count(table->rows[table->height / 2], SEPARATORS) > 0)
        return true;
    table->notation = NOTATION_DIGITS;
    table->height = 0;
    return table_take_lines(table, INT_MAX, error);
}

/* A quick test, for a blank line among the rows or a line short enough to be a size. */
static bool may_have_two_parts(struct span head)
{
    struct span line;
    bool is_after_digits = false;
    while (span_take_line(&head, &line)) {
        line = span_trim_start(line, SEPARATORS);
        if (line.length ? line.length <= strlen("20000 x 20000") && is_digit(*line.text)
                        : is_after_digits && head.length > 0)
            return true;
        is_after_digits = span_begins_in(line, "01");
    }
    return false;
}

static bool recognise(struct span head, const struct reading *reading)
{
    struct table table = {.text = head};
    bool is_walls = !reading_setting(reading, READ_WALL) && may_have_two_parts(head) &&
                    take_rows(&table, &(struct error){}) && shows_walls(&table);
    table_finish(&table);
    return is_walls;
}

static void open_side(struct maze *maze, struct point room, enum direction side)
{
    if (maze_contains(maze, room))
        maze->cells[maze_index(maze, room)] |= (uint8_t)side_bit(side);
}

static bool read_matrix(const struct table *table, struct matrix matrix, enum direction side,
                        int rim, struct maze *maze, struct error *error)
{
    uint8_t walls[MAZE_MAX_SIDE + 1];
    for (int y = 0; y < matrix.height; y++) {
        if (!table_read_row(table, matrix.first + y, walls, matrix.width, 1, error))
            return false;
        for (int x = 0; x < matrix.width; x++) {
            struct point room =
                side == EAST ? (struct point){x - rim, y} : (struct point){x, y - rim};
            if (!walls[x]) {
                open_side(maze, room, side);
                open_side(maze, neighbour(room, side), opposite(side));
            }
        }
    }
    return true;
}

static struct maze *read_rooms(const struct table *table, struct error *error)
{
    int split = find_split(table);
    if (split == 0) {
        error_set(error, "expected two matrices of walls, with a blank line between them");
        return nullptr;
    }
    struct plan plan = plan_of(table, split);
    if (plan.upright.width != plan.level.width + plan.rim ||
        plan.level.height != plan.upright.height + plan.rim) {
        error_set(error,
                  "the two matrices of walls are of %d x %d and %d x %d, which make no maze; look "
                  "for a missing row",
                  plan.upright.width, plan.upright.height, plan.level.width, plan.level.height);
        table_place_error(table, (struct point){0, split}, error);
        return nullptr;
    }
    struct maze *maze = draft_create(MAZE_ROOMS, plan.level.width, plan.upright.height, error);
    return draft_keep_if(maze && read_matrix(table, plan.upright, EAST, plan.rim, maze, error) &&
                             read_matrix(table, plan.level, SOUTH, plan.rim, maze, error),
                         maze);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct table table = {};
    struct maze *maze = nullptr;
    if (source_take_all(&reading->source, true, &table.text, error) && take_rows(&table, error))
        maze = read_rooms(&table, error);
    maze = draft_keep_if(maze && table_check_around(&table, maze, reading, error) &&
                             draft_complete(maze, reading, error),
                         maze);
    table_finish(&table);
    return maze;
}

const struct format walls_format = {.name = "walls", .recognise = recognise, .read = read_maze};
