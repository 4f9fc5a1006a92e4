/* The maps of the Moving AI benchmarks: lines of `type`, `height`, `width` and `map`, then rows in
 * which . G S are floor and @ O T W block. A map has no ends. */
#include "format/draft.h"
#include "format/format.h"
#include "format/forms/spelling.h"

enum terrain { UNKNOWN, PASSABLE, BLOCKED };

static const enum terrain terrains[UINT8_MAX + 1] = {
    ['.'] = PASSABLE, ['G'] = PASSABLE, ['S'] = PASSABLE, ['@'] = BLOCKED,
    ['O'] = BLOCKED,  ['T'] = BLOCKED,  ['W'] = BLOCKED,
};

struct header {
    long width, height;
};

static void read_field(struct span line, const char *name, long *value)
{
    if (span_starts_with(line, name))
        span_numbers(span_after(line, strlen(name)), value, 1);
}

/* Returns whether this line completes the header. */
static bool read_header_line(struct header *header, struct span line)
{
    line = span_trim(line, SEPARATORS);
    read_field(line, "width", &header->width);
    read_field(line, "height", &header->height);
    return header->width >= 0 && header->height >= 0 && line.length == strlen("map") &&
           span_starts_with(line, "map");
}

static bool recognise(struct span head, const struct reading *reading)
{
    struct header header = {-1, -1};
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++)
        if (read_header_line(&header, line))
            return !reading_setting(reading, READ_WALL);
    return false;
}

static struct maze *read_header(struct source *source, struct error *error)
{
    struct header header = {-1, -1};
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES; i++) {
        if (!source_next_line(source, &line, error))
            return nullptr;
        if (!line.text)
            break;
        if (read_header_line(&header, line)) {
            struct maze *maze = draft_create(MAZE_BLOCKS, header.width, header.height, error);
            if (!maze)
                error->line = source->line_number;
            return maze;
        }
    }
    error_set_at(error, 1, 1, "a Moving AI map begins with lines of type, height, width and map");
    return nullptr;
}

static bool read_row(struct maze *maze, int y, struct reading *reading, struct error *error)
{
    struct span line;
    if (!source_next_line(&reading->source, &line, error))
        return false;
    if (!line.text)
        return error_set_at(error, reading->source.line_number, 1,
                            "the file ends after %d of the map's %d rows; add the rest, or correct "
                            "its height",
                            y, maze->height);
    struct span row = span_trim(line, SEPARATORS);
    if (row.length != (size_t)maze->width) {
        error_set(error, "this row has %zu cells, but the width is %d; correct one or the other",
                  row.length, maze->width);
        return reading_place_error(reading, line, row.text, error);
    }
    uint8_t *cells = maze->cells + y * maze->stride;
    for (size_t x = 0; x < row.length; x++) {
        enum terrain terrain = terrains[(uint8_t)row.text[x]];
        if (terrain == UNKNOWN) {
            error_set(error, "expected . G or S for floor, or @ O T or W for a wall");
            return reading_place_error(reading, line, row.text + x, error);
        }
        cells[x] = terrain == PASSABLE ? CELL_FLOOR : 0;
    }
    return true;
}

static bool read_rows(struct maze *maze, struct reading *reading, struct error *error)
{
    for (int y = 0; y < maze->height; y++)
        if (!read_row(maze, y, reading, error))
            return false;
    struct span line;
    if (!source_next_line(&reading->source, &line, error))
        return false;
    return !line.text || span_count(line, ".GS@OTW" SEPARATORS) < line.length ||
           error_set_at(error, reading->source.line_number, 1,
                        "a row more than the map's height of %d; correct the height", maze->height);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct maze *maze = read_header(&reading->source, error);
    return draft_keep_if(
        maze && read_rows(maze, reading, error) && draft_complete(maze, reading, error), maze);
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *)
{
    fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", maze->height, maze->width);
    spelling_write(stream, maze,
                   &(struct spelling){.wall = '@', .floor = '.', .start = '.', .exit = '.'});
    return true;
}

const struct format movingai_format = {
    .name = "movingai",
    .extension = ".map",
    .recognise = recognise,
    .read = read_maze,
    .holds = HOLDS_BLOCKS,
    .write = write_maze,
};
