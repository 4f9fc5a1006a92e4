/* The code is a stream of bits, six to a character: the kind, the size, the start, the first exit,
 * and whether there are more exits and costs. Then each cell has a bit for its floor, or a room one
 * each for its east and south sides. A floor cell goes on with its exit and its cost, in a maze
 * that has those. Links that have been shared hold such codes, so the layout must not change. */
#include "web/maze_code.h"

#include <string.h>

#include "view/box.h"

static const char SYMBOLS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum { SYMBOL_BITS = 6, COORDINATE_BITS = 15, COST_BITS = 3 };

static_assert(MAZE_MAX_SIDE < 1 << COORDINATE_BITS);

struct bit_writer {
    FILE *stream;
    unsigned symbol;
    int count;
};

static void put_bits(struct bit_writer *writer, int value, int count)
{
    while (count-- > 0) {
        writer->symbol = writer->symbol << 1 | ((unsigned)value >> count & 1);
        if (++writer->count == SYMBOL_BITS) {
            putc(SYMBOLS[writer->symbol], writer->stream);
            *writer = (struct bit_writer){.stream = writer->stream};
        }
    }
}

static void put_point(struct bit_writer *writer, struct point point)
{
    put_bits(writer, point.x, COORDINATE_BITS);
    put_bits(writer, point.y, COORDINATE_BITS);
}

static void put_cell(struct bit_writer *writer, const struct maze *maze, struct point at)
{
    if (maze->kind == MAZE_BLOCKS)
        put_bits(writer, maze_is_floor(maze, at), 1);
    for (enum direction side = EAST; maze->kind == MAZE_ROOMS && side <= SOUTH; side++)
        put_bits(writer, maze_is_open(maze, at, side), 1);
    if (!maze_is_floor(maze, at))
        return;
    if (maze->exit_count > 1)
        put_bits(writer, maze_is_exit(maze, at), 1);
    if (maze->costs)
        put_bits(writer, maze_cost(maze, at) > 1, 1);
    if (maze_cost(maze, at) > 1)
        put_bits(writer, maze_cost(maze, at) - 2, COST_BITS);
}

void maze_code_put(FILE *stream, const struct maze *maze)
{
    struct bit_writer writer = {.stream = stream};
    struct box cells = {0, 0, maze->width, maze->height};
    put_bits(&writer, maze->kind == MAZE_ROOMS, 1);
    put_point(&writer, (struct point){maze->width, maze->height});
    put_point(&writer, maze->start);
    put_point(&writer, maze->first_exit);
    put_bits(&writer, maze->exit_count > 1, 1);
    put_bits(&writer, maze->costs != nullptr, 1);
    FOR_EACH_CELL(at, cells)
        put_cell(&writer, maze, at);
    put_bits(&writer, 0, (SYMBOL_BITS - writer.count) % SYMBOL_BITS);
}

struct bit_reader {
    const char *rest;
    unsigned symbol;
    int count;
    bool is_cut;
    bool has_exits, has_costs;
};

static int take_bits(struct bit_reader *reader, int count)
{
    unsigned value = 0;
    while (count-- > 0) {
        if (reader->count == 0) {
            const char *found = *reader->rest ? strchr(SYMBOLS, *reader->rest++) : nullptr;
            reader->is_cut |= !found;
            reader->symbol = found ? (unsigned)(found - SYMBOLS) : 0;
            reader->count = SYMBOL_BITS;
        }
        value = value << 1 | (reader->symbol >> --reader->count & 1);
    }
    return (int)value;
}

static struct point take_point(struct bit_reader *reader)
{
    int x = take_bits(reader, COORDINATE_BITS);
    return (struct point){x, take_bits(reader, COORDINATE_BITS)};
}

/* Returns false when memory runs out. */
static bool take_cell(struct bit_reader *reader, struct maze *maze, struct point at)
{
    if (maze->kind == MAZE_BLOCKS && take_bits(reader, 1))
        maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
    for (enum direction side = EAST; maze->kind == MAZE_ROOMS && side <= SOUTH; side++)
        if (take_bits(reader, 1))
            maze_open_passage(maze, at, side);
    if (!maze_is_floor(maze, at))
        return true;
    if (reader->has_exits && take_bits(reader, 1))
        maze_add_exit(maze, at);
    return !reader->has_costs || !take_bits(reader, 1) ||
           maze_set_cost(maze, at, take_bits(reader, COST_BITS) + 2);
}

static bool is_floor_of(const struct maze *maze, struct point at)
{
    return maze_contains(maze, at) && maze_is_floor(maze, at);
}

static bool fail_code(struct error *error)
{
    return error_set(error, "the maze is cut short or damaged");
}

static bool fill_maze(struct bit_reader *reader, struct maze *maze, struct error *error)
{
    struct box cells = {0, 0, maze->width, maze->height};
    maze->start = take_point(reader);
    struct point exit = take_point(reader);
    reader->has_exits = take_bits(reader, 1);
    reader->has_costs = take_bits(reader, 1);
    FOR_EACH_CELL(at, cells)
        if (!take_cell(reader, maze, at))
            return error_no_memory(error);
    if (reader->is_cut || *reader->rest || !is_floor_of(maze, maze->start) ||
        !is_floor_of(maze, exit))
        return fail_code(error);
    if (maze->kind == MAZE_BLOCKS)
        maze_join_floor(maze);
    maze_add_exit(maze, exit);
    maze->first_exit = exit;
    return true;
}

struct maze *maze_code_read(const char *code, struct error *error)
{
    struct bit_reader reader = {.rest = code};
    enum maze_kind kind = take_bits(&reader, 1) ? MAZE_ROOMS : MAZE_BLOCKS;
    struct point size = take_point(&reader);
    /* A few characters must not be able to ask for much memory. */
    if ((size_t)size.x * (size_t)size.y / SYMBOL_BITS > strlen(code)) {
        fail_code(error);
        return nullptr;
    }
    struct maze *maze = maze_create(kind, size.x, size.y, error);
    if (maze && fill_maze(&reader, maze, error))
        return maze;
    maze_destroy(maze);
    return nullptr;
}
