/* The size of a drawing's rooms, and which of their sides have walls. */
#include "base/number.h"
#include "format/draft.h"
#include "format/text/drawing.h"

#define REACHING_DOWN "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬"
#define REACHING_UP "│┃║└┘├┤┴┼╵╰╯┗┛┣┫┻╋╹╚╝╠╣╩╬"
#define REACHING_RIGHT "─━═┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬"

/* A compact drawing has fewer lines than this with no corner on them. */
enum { COMPACT_PERCENT = 33 };

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A line has a wall across, or a corner at its start or at the tip of an upright wall. Elsewhere
 * a post's symbol may be a trail. */
static bool is_wall_line(const struct drawing *drawing, int y)
{
    const struct sheet *sheet = &drawing->sheet;
    const struct row *row = &sheet->rows[y];
    for (struct point at = {0, y}; at.x < row->length; at.x++) {
        uint8_t symbol = row->cells[at.x];
        if (drawing->is_across[symbol])
            return true;
        if (drawing->is_post[symbol] &&
            (at.x == 0 || !drawing->has_posts ||
             (y > 0 && drawing->is_upright[sheet_at(sheet, neighbour(at, NORTH))]) ||
             (y + 1 < sheet->height && drawing->is_upright[sheet_at(sheet, neighbour(at, SOUTH))])))
            return true;
    }
    return false;
}

/* The greatest spacing that all corners and walls keep to. */
static void measure_pitch(struct drawing *drawing)
{
    const struct sheet *sheet = &drawing->sheet;
    struct point pitch = {0, 0};
    int room_lines = 0;
    for (int y = 0; y < sheet->height; y++) {
        const struct row *row = &sheet->rows[y];
        bool has_corners = is_wall_line(drawing, y);
        if (has_corners)
            pitch.y = common_divisor(y, pitch.y);
        room_lines += !has_corners;
        for (int x = 0; x < row->length; x++)
            if ((has_corners && drawing->is_post[row->cells[x]]) ||
                (drawing->is_upright[row->cells[x]] && !drawing->has_posts))
                pitch.x = pitch.x && x % pitch.x == 0 ? pitch.x : common_divisor(x, pitch.x);
    }
    /* With more lines of bare uprights, it is an ordinary drawing that has lost a line. */
    drawing->is_compact = pitch.y == 1 && 100 * room_lines < COMPACT_PERCENT * sheet->height &&
                          sheet_select(sheet, BOX_CORNERS, (bool[SYMBOL_COUNT]){false});
    /* An underscore shares its line with the room above it. */
    if (sheet->counts['_'] && !sheet->counts['-'] && !sheet->counts['+'])
        pitch.y = 1;
    drawing->pitch = (struct point){max_int(pitch.x, 1), max_int(pitch.y, 1)};
}

static bool fail_at(const struct drawing *drawing, struct point at, const char *text,
                    struct error *error)
{
    error_set(error, "%s; line the walls up", text);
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

/* Anything at the left of the drawing would shift it, and pass for a column of rooms. */
static bool has_west_side(const struct drawing *drawing)
{
    const struct sheet *sheet = &drawing->sheet;
    int count = 0;
    for (int y = 1; y < sheet->height; y++) {
        uint8_t symbol = sheet_at(sheet, (struct point){0, y});
        count +=
            drawing->is_upright[symbol] || drawing->is_post[symbol] || drawing->is_across[symbol];
    }
    return count > 0 || sheet->height <= 2;
}

static bool check_lattice(const struct drawing *drawing, struct error *error)
{
    const struct sheet *sheet = &drawing->sheet;
    struct point pitch = drawing->pitch;
    bool is_cramped = pitch.x < 2 || (pitch.y == 1 && !sheet->counts['_']);
    if ((is_cramped && !drawing->is_compact) || (sheet->width - 1) % pitch.x)
        return fail_at(drawing, find_odd_end(sheet), "the walls are not evenly spaced", error);
    if (!has_west_side(drawing))
        return fail_at(drawing, (struct point){0, 0},
                       "something stands out to the left of the drawing", error);
    if ((sheet->height - 1) % pitch.y)
        return fail_at(drawing, (struct point){0, sheet->height - 1},
                       "the drawing ends without its bottom wall", error);
    for (struct point at = {0, 0}; at.y < sheet->height; at.y++) {
        const struct row *row = &sheet->rows[at.y];
        /* Its blanks were kept, and so would have filled a gap. */
        int shortfall = sheet->width - row->length - row->padding;
        if (at.y > 0 && row->padding > 0 && shortfall > 0 &&
            (shortfall == 1 || !sheet->rows[0].padding))
            return fail_at(drawing, (struct point){row->length, at.y}, "this line stops short",
                           error);
        for (at.x = 0; at.x < row->length; at.x++)
            if (is_out_of_line(drawing, at))
                return fail_at(drawing, at, "this wall is not in line with the corners", error);
    }
    return true;
}

bool drawing_measure(struct drawing *drawing, struct reading *reading, struct error *error)
{
    measure_pitch(drawing);
    /* One or two rows of tall rooms are rather rows of the usual ones with no corner between. */
    struct point *pitch = &drawing->pitch;
    if (pitch->y > 2 && pitch->y % 2 == 0 && pitch->y >= pitch->x &&
        drawing->sheet.height <= 2 * pitch->y + 1) {
        pitch->y = 2;
        reading_note(reading, "took each room as one line high");
    }
    return check_lattice(drawing, error);
}

/* In a compact drawing each character is a corner, and its arms are the walls. */
static void fill_compact(struct maze *maze, const struct drawing *drawing)
{
    const struct sheet *sheet = &drawing->sheet;
    bool down[SYMBOL_COUNT] = {false};
    bool up[SYMBOL_COUNT] = {false};
    bool right[SYMBOL_COUNT] = {false};
    sheet_select(sheet, REACHING_DOWN, down);
    sheet_select(sheet, REACHING_UP, up);
    sheet_select(sheet, REACHING_RIGHT, right);
    int pitch = drawing->pitch.x;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) {
            struct point west = {x * pitch, y};
            struct point east = {west.x + pitch, y};
            struct point middle = {west.x + pitch / 2, y};
            bool walls[DIRECTION_COUNT] = {
                [NORTH] = right[sheet_at(sheet, middle)],
                [EAST] = down[sheet_at(sheet, east)] && up[sheet_at(sheet, neighbour(east, SOUTH))],
                [SOUTH] = right[sheet_at(sheet, neighbour(middle, SOUTH))],
                [WEST] = down[sheet_at(sheet, west)] && up[sheet_at(sheet, neighbour(west, SOUTH))],
            };
            draft_set_walls(maze, (struct point){x, y}, walls);
        }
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

void drawing_fill(struct maze *maze, const struct drawing *drawing)
{
    if (drawing->is_compact) {
        fill_compact(maze, drawing);
        return;
    }
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            draft_set_walls(maze, (struct point){x, y},
                            (bool[]){[NORTH] = has_north_wall(drawing, x, y),
                                     [EAST] = has_west_wall(drawing, x + 1, y),
                                     [SOUTH] = has_north_wall(drawing, x, y + 1),
                                     [WEST] = has_west_wall(drawing, x, y)});
}
