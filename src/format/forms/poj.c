/* POJ 3083: a count, then for each maze `width height` and rows of # . S E. The file is streamed,
 * and a clean row is read sixteen cells at a time. */
#include "base/lanes.h"
#include "base/number.h"
#include "format/draft.h"
#include "format/ends.h"
#include "format/format.h"
#include "format/forms/spelling.h"

#define CELLS "#.SEse"

static bool is_row(struct span line)
{
    return span_count(line, CELLS) * 2 > line.length - span_count(line, SEPARATORS);
}

/* Two numbers, even if they are no good as a size. */
static bool is_pair(struct span line)
{
    return span_count_words(line) == 2 && span_count(line, DIGITS "-" SEPARATORS) == line.length;
}

static bool has_other_wall(const struct reading *reading)
{
    return reading_setting(reading, READ_WALL) &&
           strcmp(reading_setting(reading, READ_WALL), "#") != 0;
}

/* A count, a size and rows of this form's cells, or as much of that as there is. */
static bool recognise(struct span head, const struct reading *reading)
{
    if (has_other_wall(reading))
        return false;
    long count = 0;
    struct span line;
    int title_lines = 0;
    for (;; title_lines++) {
        if (!span_take_filled_line(&head, &line) || is_pair(line) ||
            span_count(line, CELLS SEPARATORS) == line.length)
            return false;
        if (span_numbers(line, &count, 1))
            break;
    }
    if (!span_take_filled_line(&head, &line))
        return title_lines == 0 && line.length <= 2;
    if (!is_pair(line))
        return false;
    for (int y = 0; y < 2; y++)
        if (span_take_filled_line(&head, &line) ? is_row(line) : y == 0)
            return true;
    return false;
}

static bool check_wall(const struct reading *reading, struct error *error)
{
    return !has_other_wall(reading) ||
           error_set(error, "the wall of the poj form is #; leave out --wall");
}

static bool read_count(struct reading *reading, struct error *error)
{
    struct source *source = &reading->source;
    struct span line;
    long count = 0;
    do {
        if (!source_next_line(source, &line, error))
            return false;
        if (!line.text || source->line_number > SOURCE_MAX_LINES)
            return error_set_at(error, 1, 1, "a POJ file begins with the number of its mazes");
    } while (span_numbers(line, &count, 1) != 1);
    if (count == 0)
        return error_set_at(error, source->line_number, 1,
                            "the count of mazes is 0; it must be 1 or more");
    reading->maze_count = count;
    return true;
}

static bool fail_extra_row(const struct reading *reading, struct error *error)
{
    return error_set_at(error, reading->source.line_number, 1,
                        "a row more than the maze's header says; correct its `width height`");
}

static struct maze *read_header(struct reading *reading, struct error *error)
{
    struct span line;
    long size[2];
    if (!source_next_line(&reading->source, &line, error))
        return nullptr;
    if (!line.text) {
        error_set(error, "the file ends after %ld of its %ld mazes; correct the count at the top",
                  reading->mazes_read, reading->maze_count);
    } else if (span_numbers(line, size, 2) == 2) {
        struct maze *maze = draft_create(MAZE_BLOCKS, size[0], size[1], error);
        if (maze)
            return maze;
    } else if (reading->mazes_read > 0 && is_row(line)) {
        fail_extra_row(reading, error);
    } else {
        error_set(error, "expected the size of maze %ld here, as `width height`",
                  reading->mazes_read + 1);
    }
    error->line = reading->source.line_number;
    error->column = 1;
    return nullptr;
}

static inline bool is_mark(char symbol, const struct end_options *end, char letter)
{
    for (size_t i = 0; i < end->symbol_count; i++)
        if (symbol == end->symbols[i][0] && !end->symbols[i][1])
            return true;
    return !end->symbol_count && (symbol & ~0x20) == letter;
}

/* A cell that is neither # nor a dot. Returns false if it has no place here. */
static inline bool read_mark(const struct reading *reading, struct maze *maze, struct point at,
                             char symbol)
{
    maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
    if (is_mark(symbol, &reading->start, 'S')) {
        if (draft_has_start(maze) && !reading->start.point_count)
            return false;
        maze->start = at;
    } else if (is_mark(symbol, &reading->exit, 'E')) {
        maze_add_exit(maze, at);
    } else {
        return is_one_of(symbol, CELLS);
    }
    return true;
}

static bool fail_cell(const struct reading *reading, const struct maze *maze, struct span line,
                      const char *cell, struct error *error)
{
    if (is_mark(*cell, &reading->start, 'S'))
        error_set(error, "a second start, after the one at %d,%d; remove one, or give --start X,Y",
                  maze->start.x, maze->start.y);
    else
        error_set(error, "'%.*s' is not one of # . S E",
                  min_int((int)character_size(*cell), (int)(span_end(line) - cell)), cell);
    return reading_place_error(reading, line, cell, error);
}

/* Marks the floor, and returns whether the row holds only # and . */
static inline bool read_plain_cells(uint8_t *cells, const char *text, int width)
{
    lanes others = {};
    int x = 0;
    for (; x + LANE_COUNT <= width; x += LANE_COUNT) {
        lanes chunk = lanes_load(text + x);
        lanes floor = lanes_equal(chunk, '.');
        others |= ~(floor | lanes_equal(chunk, '#'));
        lanes_store(cells + x, floor & CELL_FLOOR);
    }
    lanes chunk = lanes_load(text + x);
    lanes in_row = lanes_first(width - x);
    lanes floor = lanes_equal(chunk, '.');
    others |= ~(floor | lanes_equal(chunk, '#')) & in_row;
    lanes_store(cells + x, floor & in_row & CELL_FLOOR);
    return !lanes_any(others);
}

/* The rest of a row of the right length. Returns the first cell that is wrong, or nullptr. */
static const char *read_marks(const struct reading *reading, struct maze *maze, int y,
                              const char *text)
{
    for (int x = 0; x < maze->width; x += LANE_COUNT) {
        lanes chunk = lanes_load(text + x);
        lanes marks = ~(lanes_equal(chunk, '.') | lanes_equal(chunk, '#')) &
                      lanes_first(min_int(maze->width - x, LANE_COUNT));
        while (lanes_any(marks)) {
            int lane = lanes_find(marks);
            if (!read_mark(reading, maze, (struct point){x + lane, y}, text[x + lane]))
                return text + x + lane;
            marks &= ~lanes_first(lane + 1);
        }
    }
    return nullptr;
}

/* A row that is not as long as the maze is wide: either its cells are separated, or it is wrong. */
static bool read_loose_row(const struct reading *reading, struct maze *maze, int y,
                           struct span line, struct error *error)
{
    long size[2];
    if (span_numbers(line, size, 2) == 2)
        return error_set_at(error, reading->source.line_number, 1,
                            "a new maze begins after %d of the %d rows that the header says; "
                            "correct its `width height`",
                            y, maze->height);
    int x = 0;
    const char *place = span_end(line);
    for (const char *cell = line.text; cell < span_end(line); cell++) {
        if (is_one_of(*cell, SEPARATORS))
            continue;
        struct point at = {x++, y};
        if (at.x == maze->width)
            place = cell;
        if (at.x >= maze->width || *cell == '#')
            continue;
        if (!read_mark(reading, maze, at, *cell))
            return fail_cell(reading, maze, line, cell, error);
    }
    if (x == maze->width)
        return true;
    error_set(error, "this row has %d cells, but the header says %d; %s", x, maze->width,
              x == maze->height ? "the header gives the width first, then the height"
                                : "correct one or the other");
    return reading_place_error(reading, line, place, error);
}

static bool read_row(struct reading *reading, struct maze *maze, int y, struct error *error)
{
    struct source *source = &reading->source;
    size_t width = (size_t)maze->width;
    uint8_t *cells = maze->cells + y * maze->stride;
    const char *text = source_peek_line(source, width);
    if (text && read_plain_cells(cells, text, maze->width)) {
        source_skip_line(source, width);
        return true;
    }

    struct span line;
    if (!source_next_line(source, &line, error))
        return false;
    if (!line.text)
        return error_set_at(error, source->line_number, 1,
                            "the file ends after %d of the maze's %d rows; add the rest, or "
                            "correct its `width height`",
                            y, maze->height);
    struct span row = span_trim(line, SEPARATORS);
    if (row.length != width || is_digit(*row.text)) {
        memset(cells, 0, width);
        return read_loose_row(reading, maze, y, line, error);
    }
    if (read_plain_cells(cells, row.text, maze->width))
        return true;
    const char *wrong = read_marks(reading, maze, y, row.text);
    return !wrong || fail_cell(reading, maze, line, wrong, error);
}

/* A note may follow the last maze, but more of a maze may not. */
static bool check_tail(struct reading *reading, struct error *error)
{
    struct span line;
    long size[2];
    if (!source_next_line(&reading->source, &line, error))
        return false;
    if (!line.text)
        return true;
    if (span_numbers(line, size, 2) == 2 && size[0] > 0)
        return error_set_at(error, reading->source.line_number, 1,
                            "a maze more than the %ld that the file announces; correct the count "
                            "at the top",
                            reading->maze_count);
    return span_count(line, CELLS SEPARATORS) < line.length || fail_extra_row(reading, error);
}

static bool read_rows(struct reading *reading, struct maze *maze, struct error *error)
{
    long header_line = reading->source.line_number;
    for (int y = 0; y < maze->height; y++)
        if (!read_row(reading, maze, y, error))
            return false;
    if (reading->mazes_read + 1 == reading->maze_count && !check_tail(reading, error))
        return false;

    /* This form always marks both ends, so a missing one is a mistake and gets no default. The
     * options would place it in every maze, so only a file of one is asked for it. */
    bool has_start = draft_has_start(maze) || reading->start.point_count;
    bool is_complete = has_start && (maze->exit_count || reading->exit.point_count);
    const struct end_options *end = has_start ? &reading->exit : &reading->start;
    if (!is_complete && reading->maze_count == 1 && !end->symbol_count &&
        source_hold_all(&reading->source, 0)) {
        ends_forbid_defaults(maze, reading);
        is_complete = reading->lacks_start || reading->lacks_exit;
    }
    if (!is_complete)
        error_set(error, "this maze has no %s; mark it with %s", end->name,
                  end->symbol_count ? end->symbols[0] : (has_start ? "E" : "S"));
    else if (draft_complete(maze, reading, error))
        return true;
    error->line = header_line;
    error->column = 1;
    return false;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    if (reading->mazes_read == 0 && !(check_wall(reading, error) && read_count(reading, error)))
        return nullptr;
    struct maze *maze = read_header(reading, error);
    if (maze && read_rows(reading, maze, error))
        return maze;
    /* It may be grids of other symbols, with a count and their sizes above them. */
    if (reading->mazes_read == 0 && !reading_setting(reading, READ_FORMAT) &&
        source_hold_all(&reading->source, 0))
        reading_rival(reading, READ_FORMAT, "grid");
    return draft_keep_if(false, maze);
}

static void write_count(FILE *stream, size_t count)
{
    fprintf(stream, "%zu\n", count);
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *)
{
    fprintf(stream, "%d %d\n", maze->width, maze->height);
    spelling_write(stream, maze,
                   &(struct spelling){.wall = '#', .floor = '.', .start = 'S', .exit = 'E'});
    return true;
}

const struct format poj_format = {
    .name = "poj",
    .extension = ".in",
    .has_marks = true,
    .options = TAKES(READ_WALL),
    .recognise = recognise,
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ENDS,
    .write = write_maze,
    .write_count = write_count,
};
