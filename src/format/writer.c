#include "format/writer.h"

#include <stdarg.h>
#include <stdlib.h>

#include "format/border.h"
#include "format/reader.h"
#include "maze/blocks.h"

const struct format *writer_default_format(const struct maze *maze, size_t count)
{
    if (count > 1)
        return &poj_format;
    return maze->kind == MAZE_ROOMS ? &rooms_format : &grid_format;
}

bool writer_begin(FILE *stream, const struct format *format, size_t count, struct error *error)
{
    if (format->write_count)
        format->write_count(stream, count);
    return format->write_count || count == 1 ||
           error_set(error,
                     "the %s form holds one maze, not %zu; pick one with --maze N, or give "
                     "--to poj",
                     format->name, count);
}

static bool needs_blocks(const struct format *format, const struct maze *maze)
{
    return maze->kind == MAZE_ROOMS && !(format->holds & HOLDS_ROOMS);
}

static bool is_walled_in(const struct maze *maze)
{
    struct border border = border_of_maze(maze);
    return border_is_wall(&border) && !maze_is_floor(maze, (struct point){0, 0}) &&
           !maze_is_floor(maze, (struct point){maze->width - 1, maze->height - 1});
}

static bool has_same_floor(const struct maze *a, const struct maze *b)
{
    if (a->kind != b->kind || a->width != b->width || a->height != b->height)
        return false;
    for (struct point at = {0, 0}; at.y < a->height; at.y++)
        for (at.x = 0; at.x < a->width; at.x++)
            if (maze_is_floor(a, at) != maze_is_floor(b, at))
                return false;
    return true;
}

static bool reads_back(struct span text, const struct maze *maze)
{
    static const struct read_options no_options;
    struct error error;
    struct maze *read = nullptr;
    struct reader *reader = reader_open_bytes(text.text, text.length, &no_options, &error);
    bool is_same = reader && reader_next(reader, &read, &error) && has_same_floor(read, maze);
    maze_destroy(read);
    reader_close(reader);
    return is_same;
}

/* Other programs read a bare table best, so the preface goes only where this one would need it. */
static bool write_surely(FILE *stream, const struct format *format, const struct maze *maze,
                         struct error *error)
{
    if (!format->preface || is_walled_in(maze))
        return format->write(stream, maze, error);
    char *text = nullptr;
    size_t size = 0;
    FILE *draft = open_memstream(&text, &size);
    if (!draft)
        return error_no_memory(error);
    bool written = format->write(draft, maze, error) && (!ferror(draft) || error_no_memory(error));
    written = (fclose(draft) == 0 || error_no_memory(error)) && written;
    if (written && !reads_back((struct span){text, size}, maze))
        fputs(format->preface, stream);
    if (written)
        fwrite(text, 1, size, stream);
    free(text);
    return written;
}

bool writer_put(FILE *stream, const struct format *format, const struct maze *maze,
                struct error *error)
{
    if (!needs_blocks(format, maze))
        return write_surely(stream, format, maze, error);
    struct maze *blocks = blocks_from_rooms(maze, error);
    bool written = blocks && write_surely(stream, format, blocks, error);
    maze_destroy(blocks);
    return written;
}

[[gnu::format(printf, 2, 3)]]
static void add_loss(struct losses *losses, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(losses->lines[losses->count++], sizeof losses->lines[0], format, arguments);
    va_end(arguments);
}

static bool has_costs(const struct maze *maze, bool only_at_ends)
{
    for (struct point at = {0, 0}; maze->costs && at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (maze_cost(maze, at) > 1 &&
                (!only_at_ends || maze_is_exit(maze, at) || same_point(at, maze->start)))
                return true;
    return false;
}

static void add_lost_ends(struct losses *losses, const struct format *format,
                          const struct maze *maze)
{
    bool is_spread = needs_blocks(format, maze);
    struct point start = is_spread ? block_of_room(maze->start) : maze->start;
    struct point exit = is_spread ? block_of_room(maze->first_exit) : maze->first_exit;
    if (!(format->holds & HOLDS_ENDS))
        add_loss(losses, "the %s form holds no ends; read it with --start %d,%d --exit %d,%d%s",
                 format->name, start.x, start.y, exit.x, exit.y,
                 maze->exit_count > 1 ? " (the first exit)" : "");
    else if (maze_is_exit(maze, maze->start))
        add_loss(losses, "the start is an exit too, but is marked only as the start");
}

struct losses writer_losses(const struct format *format, const struct maze *maze)
{
    struct losses losses = {};
    if (needs_blocks(format, maze))
        add_loss(&losses,
                 "the %s form holds no rooms; they became %d x %d blocks, so routes count "
                 "more squares",
                 format->name, 2 * maze->width + 1, 2 * maze->height + 1);
    else if (maze->kind == MAZE_BLOCKS && !(format->holds & HOLDS_BLOCKS))
        add_loss(&losses, "the %s form holds no blocks; each wall became a sealed room",
                 format->name);

    bool holds_costs = format->holds & HOLDS_COSTS;
    if (has_costs(maze, holds_costs))
        add_loss(&losses, "the %s form holds no costs%s; they became 1", format->name,
                 holds_costs ? " on the start and the exits" : "");
    add_lost_ends(&losses, format, maze);
    return losses;
}
