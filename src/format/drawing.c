/* Room mazes drawn with lines: +--+ or o---o, box-drawing characters, or underscores and bars. The
 * spacing of the lines gives the size of a room. */
#include <ctype.h>

#include "base/number.h"
#include "format/draft.h"
#include "format/format.h"
#include "format/layout.h"
#include "format/legend.h"

#define ACROSS "-_─━═"
#define UPRIGHT "|│┃║"
#define CORNERS "┌┐└┘├┤┬┴┼╴╵╶╷╭╮╰╯┏┓┗┛┣┫┳┻╋╸╹╺╻╔╗╚╝╠╣╦╩╬"
#define POSTS "+o.:"
#define TRAIL " .*+o:<>^v·•"

enum { SAMPLE_CHARACTERS = 200 };

struct drawing {
    struct sheet sheet;
    struct legend legend;
    bool is_across[SYMBOL_COUNT], is_upright[SYMBOL_COUNT], is_post[SYMBOL_COUNT];
    bool has_posts;     /* at every corner, whether or not a wall meets it */
    struct point pitch; /* the columns and the lines from one room to the next */
};

/* How many of the characters at the start of a line are among `characters`. */
static int count_of(struct span line, const char *characters)
{
    int count = 0;
    for (int i = 0; i < SAMPLE_CHARACTERS && line.length; i++) {
        char character[5] = {0};
        size_t size = character_size(*line.text);
        size = size < line.length ? size : line.length;
        memcpy(character, line.text, size);
        count += strstr(characters, character) != NULL;
        line = span_after(line, size);
    }
    return count;
}

static bool has_words_or_blocks(struct span line)
{
    return count_of(line, "#%abcdfghijklmnpqrtuwyz") > 2;
}

/* A line with walls across, and then one with upright walls. */
static bool recognise(struct span head, const struct reading *reading)
{
    struct span above = {head.text, 0};
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++) {
        if (count_of(line, UPRIGHT) && count_of(above, ACROSS) && !has_words_or_blocks(line) &&
            !has_words_or_blocks(above))
            return !reading->wall;
        above = line;
    }
    return false;
}

/* The drawing runs from its first line with a wall across to its last line with any wall. */
static bool find_rows(struct sheet *sheet, struct error *error)
{
    if (!layout_find_rows(sheet, error))
        return false;
    sheet_drop_blank_rows(sheet);
    int first = 0;
    int end = sheet->height;
    while (first < end - 1 && !count_of(sheet->rows[first].text, ACROSS POSTS CORNERS))
        first++;
    while (first < end - 1 && !count_of(sheet->rows[end - 1].text, ACROSS UPRIGHT POSTS CORNERS))
        end--;
    sheet_keep_rows(sheet, first, end, 1);
    layout_unindent(sheet);
    return sheet_split(sheet, error);
}

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The greatest spacing that all corners and walls keep to. */
static void measure_pitch(struct drawing *drawing)
{
    const struct sheet *sheet = &drawing->sheet;
    struct point pitch = {0, 0};
    for (int y = 0; y < sheet->height; y++) {
        const struct row *row = &sheet->rows[y];
        bool is_wall_line = drawing->is_post[row->cells[0]];
        for (int x = 0; x < row->length && !is_wall_line; x++)
            is_wall_line = drawing->is_across[row->cells[x]];
        if (is_wall_line)
            pitch.y = common_divisor(y, pitch.y);
        for (int x = 0; x < row->length; x++)
            if ((is_wall_line && drawing->is_post[row->cells[x]]) ||
                (drawing->is_upright[row->cells[x]] && !drawing->has_posts))
                pitch.x = pitch.x && x % pitch.x == 0 ? pitch.x : common_divisor(x, pitch.x);
    }
    /* An underscore shares its line with the room above it. */
    if (sheet->counts['_'] && !sheet->counts['-'] && !sheet->counts['+'])
        pitch.y = 1;
    drawing->pitch = (struct point){max_int(pitch.x, 1), max_int(pitch.y, 1)};
}

static bool fail_at(const struct drawing *drawing, struct point at, const char *text,
                    struct error *error)
{
    error_set(error, "%s; line the walls up, or give --wall CHARS to read it as blocks", text);
    return sheet_place_error(&drawing->sheet, at, error);
}

/* Blames the first line that is not as long as the top one, or else the top one. */
static struct point find_odd_end(const struct sheet *sheet)
{
    for (int y = 1; y < sheet->height; y++)
        if (sheet->rows[y].length > sheet->rows[0].length + 1 ||
            (sheet->rows[y].length != sheet->rows[0].length && !sheet->counts['_']))
            return (struct point){sheet->rows[y].length - 1, y};
    return (struct point){0, 0};
}

static bool is_across_at(const struct drawing *drawing, int x, int y)
{
    return drawing->is_across[sheet_at(&drawing->sheet, (struct point){x, y})];
}

/* An upright wall within a room, or a wall across that reaches only one of its corners. */
static bool is_out_of_line(const struct drawing *drawing, struct point at)
{
    int offset = at.x % drawing->pitch.x;
    if (drawing->is_upright[sheet_at(&drawing->sheet, at)])
        return offset != 0;
    return offset == 1 && at.y % drawing->pitch.y == 0 &&
           is_across_at(drawing, at.x, at.y) !=
               is_across_at(drawing, at.x + drawing->pitch.x - 2, at.y);
}

static bool check_lattice(const struct drawing *drawing, struct error *error)
{
    const struct sheet *sheet = &drawing->sheet;
    struct point pitch = drawing->pitch;
    if (pitch.x < 2 || (sheet->width - 1) % pitch.x || (pitch.y == 1 && !sheet->counts['_']))
        return fail_at(drawing, find_odd_end(sheet), "the walls are not evenly spaced", error);
    if ((sheet->height - 1) % pitch.y)
        return fail_at(drawing, (struct point){0, sheet->height - 1},
                       "the drawing ends without its bottom wall", error);
    for (struct point at = {0, 0}; at.y < sheet->height; at.y++) {
        const struct row *row = &sheet->rows[at.y];
        for (at.x = 0; at.x < row->length; at.x++)
            if (is_out_of_line(drawing, at))
                return fail_at(drawing, at, "this wall is not in line with the corners", error);
    }
    return true;
}

static bool read_symbols(struct drawing *drawing, const struct reading *reading,
                         struct error *error)
{
    const struct sheet *sheet = &drawing->sheet;
    struct legend *legend = &drawing->legend;
    sheet_select(sheet, ACROSS, drawing->is_across);
    sheet_select(sheet, UPRIGHT, drawing->is_upright);
    sheet_select(sheet, CORNERS, drawing->is_post);
    uint8_t corner = sheet->rows[0].cells[0];
    drawing->has_posts = is_one_of((char)corner, POSTS);
    drawing->is_post[corner] |= drawing->has_posts;

    legend_assign(legend, sheet, ACROSS UPRIGHT CORNERS, MEANS_WALL);
    if (!legend_find_marks(legend, sheet, reading, error))
        return false;
    legend_assign(legend, sheet, TRAIL, MEANS_FLOOR);
    uint8_t unknown = legend_find_unknown(legend, sheet);
    if (unknown == NO_SYMBOL || (legend->has_start && legend->has_exit && !sheet->counts['#']))
        return true;
    error_set(error,
              "cannot tell what '%s' stands for; give --start and --exit, as X,Y or CHAR, or "
              "--wall CHARS to read the drawing as blocks",
              sheet->names[unknown]);
    return sheet_place_error(sheet, sheet_find(sheet, unknown, 0), error);
}

/* The middle decides, so that a door such as +- -+ is open. */
static bool has_north_wall(const struct drawing *drawing, int x, int y)
{
    struct point pitch = drawing->pitch;
    return is_across_at(drawing, x * pitch.x + pitch.x / 2, y * pitch.y);
}

static bool has_west_wall(const struct drawing *drawing, int x, int y)
{
    struct point at = {x * drawing->pitch.x, y * drawing->pitch.y + 1};
    return drawing->is_upright[sheet_at(&drawing->sheet, at)];
}

static void fill(struct maze *maze, const struct drawing *drawing)
{
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            draft_set_walls(maze, (struct point){x, y},
                            (bool[]){[NORTH] = has_north_wall(drawing, x, y),
                                     [EAST] = has_west_wall(drawing, x + 1, y),
                                     [SOUTH] = has_north_wall(drawing, x, y + 1),
                                     [WEST] = has_west_wall(drawing, x, y)});
}

/* A mark in a gap of the outer wall belongs to the room beside it. */
static void place_marks(struct maze *maze, const struct drawing *drawing)
{
    const struct sheet *sheet = &drawing->sheet;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->rows[y].length; x++) {
            enum meaning meaning = drawing->legend.of[sheet->rows[y].cells[x]];
            if (meaning != MEANS_START && meaning != MEANS_EXIT)
                continue;
            struct point room = {min_int(x / drawing->pitch.x, maze->width - 1),
                                 max_int(y - 1, 0) / drawing->pitch.y};
            if (meaning == MEANS_START)
                maze->start = room;
            else
                maze_add_exit(maze, room);
        }
}

/* A digit that stands alone in the middle of a room, and is no mark, is its cost. */
static bool place_costs(struct maze *maze, const struct drawing *drawing, struct error *error)
{
    struct point pitch = drawing->pitch;
    for (struct point room = {0, 0}; room.y < maze->height; room.y++)
        for (room.x = 0; room.x < maze->width; room.x++) {
            struct point at = {room.x * pitch.x + pitch.x / 2,
                               room.y * pitch.y + (pitch.y + 1) / 2};
            uint8_t symbol = sheet_at(&drawing->sheet, at);
            bool is_cost = symbol >= '1' && symbol <= '9' && !drawing->legend.of[symbol] &&
                           !isdigit(sheet_at(&drawing->sheet, neighbour(at, WEST))) &&
                           !isdigit(sheet_at(&drawing->sheet, neighbour(at, EAST)));
            if (is_cost && !maze_set_cost(maze, room, symbol - '0'))
                return error_no_memory(error);
        }
    return true;
}

static struct maze *read_drawing(struct drawing *drawing, struct reading *reading,
                                 struct error *error)
{
    struct sheet *sheet = &drawing->sheet;
    if (!source_take_all(&reading->source, true, &sheet->text, error) || !find_rows(sheet, error) ||
        !read_symbols(drawing, reading, error))
        return NULL;
    measure_pitch(drawing);
    if (!check_lattice(drawing, error))
        return NULL;
    struct maze *maze = draft_create(MAZE_ROOMS, (sheet->width - 1) / drawing->pitch.x,
                                     (sheet->height - 1) / drawing->pitch.y, error);
    if (!maze)
        return NULL;
    fill(maze, drawing);
    place_marks(maze, drawing);
    return draft_keep_if(place_costs(maze, drawing, error) && draft_finish(maze, reading, error),
                         maze);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct drawing drawing = {0};
    struct maze *maze = read_drawing(&drawing, reading, error);
    sheet_finish(&drawing.sheet);
    return maze;
}

static void write_wall_line(FILE *stream, const struct maze *maze, int y)
{
    for (struct point at = {0, y}; at.x < maze->width; at.x++)
        fputs(maze_is_open(maze, at, NORTH) ? "+   " : "+---", stream);
    fputs("+\n", stream);
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *error)
{
    (void)error;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        write_wall_line(stream, maze, at.y);
        for (at.x = 0; at.x < maze->width; at.x++) {
            char room[] = "|   ";
            if (maze_is_open(maze, at, WEST))
                room[0] = ' ';
            if (maze_cost(maze, at) > 1)
                room[2] = (char)('0' + maze_cost(maze, at));
            if (maze_is_exit(maze, at))
                room[2] = 'E';
            if (same_point(at, maze->start))
                room[2] = 'S';
            fputs(room, stream);
        }
        fputs("|\n", stream);
    }
    write_wall_line(stream, maze, maze->height);
    return true;
}

const struct format rooms_format = {
    .name = "rooms",
    .has_symbols = true,
    .recognise = recognise,
    .read = read_maze,
    .holds = HOLDS_ROOMS | HOLDS_ENDS | HOLDS_COSTS,
    .write = write_maze,
};
