/* Which symbols of a block maze are wall, which are floor and which are costs. */
#include "format/text/legend.h"

#include "format/border.h"

#define WALLS "#Xx*%@█▓■⬛"
#define FLOORS ".-Oo=+_0·░□⬜"
#define COSTS "123456789"

enum { MOST_STRAY_SYMBOLS = 6 };

static bool is_unexplained(const struct legend *legend, const struct sheet *sheet, uint8_t symbol)
{
    return sheet->counts[symbol] && legend->of[symbol] == MEANS_NOTHING;
}

/* Lists, commonest first, up to two of the characters that the sheet has and that are free. */
static int find_candidates(const struct legend *legend, const struct sheet *sheet,
                           const char *characters, uint8_t best[2])
{
    bool selected[SYMBOL_COUNT] = {false};
    sheet_select(sheet, characters, selected);
    int count = 0;
    best[0] = best[1] = NO_SYMBOL;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!selected[symbol] || legend->of[symbol] != MEANS_NOTHING)
            continue;
        count++;
        if (sheet->counts[symbol] > sheet->counts[best[0]]) {
            best[1] = best[0];
            best[0] = (uint8_t)symbol;
        } else if (sheet->counts[symbol] > sheet->counts[best[1]]) {
            best[1] = (uint8_t)symbol;
        }
    }
    return count;
}

struct digit_test {
    const struct sheet *sheet;
    uint8_t floor;
};

static bool has_floor_digit(const void *context, struct point at, enum direction side)
{
    (void)side;
    const struct digit_test *test = context;
    return sheet_at(test->sheet, at) == test->floor;
}

static struct border border_with_floor(const struct sheet *sheet, uint8_t floor)
{
    return border_survey(sheet->width, sheet->height, has_floor_digit,
                         &(struct digit_test){sheet, floor});
}

/* Blank lines are passed over, as they are seldom rows. */
static uint8_t symbol_under(const struct sheet *sheet, const struct end_options *end)
{
    for (int y = 0, filled = 0; end->point_count && y < sheet->height; y++)
        if (sheet->rows[y].length && filled++ == end->points[0].y)
            return sheet_at(sheet, (struct point){end->points[0].x, y});
    return NO_SYMBOL;
}

static bool end_is_on(const struct sheet *sheet, const struct reading *reading, uint8_t digit)
{
    return symbol_under(sheet, reading->start.point_count ? &reading->start : &reading->exit) ==
           digit;
}

/* Whether the cells other than 0 lie about in pieces, as obstacles do and corridors do not. Cells,
 * less pairs of neighbours, plus squares of four, is the number of pieces less that of loops. */
static bool ones_are_scattered(const struct sheet *sheet)
{
    long cells = 0;
    long pieces = 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->rows[y].length; x++) {
            if (sheet->rows[y].cells[x] == '0')
                continue;
            bool west = x > 0 && sheet->rows[y].cells[x - 1] != '0';
            bool north = y > 0 && sheet_at(sheet, (struct point){x, y - 1}) != '0';
            bool square = west && north && sheet_at(sheet, (struct point){x - 1, y - 1}) != '0';
            cells++;
            pieces += 1 - west - north + square;
        }
    return pieces > 1 + cells / 32;
}

/* A mark on the border with only zeros beside it stands in an open field, and not in a gap. */
static bool mark_is_among_zeros(const struct legend *legend, const struct sheet *sheet,
                                enum meaning mark)
{
    struct point at;
    if (!legend_locate(legend, sheet, mark, &at))
        return false;
    bool is_on_border = false;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        struct point near = neighbour(at, side);
        if (near.x < 0 || near.y < 0 || near.x >= sheet->width || near.y >= sheet->height)
            is_on_border = true;
        else if (sheet_at(sheet, near) != '0')
            return false;
    }
    return is_on_border;
}

/* Corridors with no marks run from one gap to another, or else fill half of a closed maze. Ones
 * that do neither may be a single obstacle. */
static bool may_be_obstacle(const struct sheet *sheet, const struct border *border)
{
    long inside = (long)(sheet->width - 2) * (sheet->height - 2);
    return border->gap_count == 1 ||
           (border->gap_count == 0 && 2 * (long)sheet->counts['1'] < inside);
}

static bool choose_wall_digit(struct legend *legend, const struct sheet *sheet,
                              struct reading *reading, struct error *error)
{
    bool zero_is_wall = false;
    struct border ones = border_with_floor(sheet, '0');
    if (!border_is_wall(&ones)) {
        struct border zeros = border_with_floor(sheet, '1');
        zero_is_wall = border_is_wall(&zeros) && !end_is_on(sheet, reading, '0') &&
                       !mark_is_among_zeros(legend, sheet, MEANS_START) &&
                       !mark_is_among_zeros(legend, sheet, MEANS_EXIT) &&
                       !ones_are_scattered(sheet);
        struct point last = {sheet->width - 1, sheet->height - 1};
        bool has_ones_for_ends =
            sheet_at(sheet, (struct point){0, 0}) == '1' && sheet_at(sheet, last) == '1';
        bool is_unmarked = !legend->has_start && !legend->has_exit;
        if (zero_is_wall && is_unmarked && may_be_obstacle(sheet, &zeros))
            return error_set(error, "cannot tell whether the ones are an obstacle or a corridor; "
                                    "give --wall 1 for an obstacle, or --wall 0");
        if (!zero_is_wall && (end_is_on(sheet, reading, '1') || (has_ones_for_ends && is_unmarked)))
            return error_set(error, "cannot tell whether 0 or 1 is the wall, as neither encloses "
                                    "the maze; give --wall 0 or --wall 1");
        reading_note(reading, "took %d as wall", !zero_is_wall);
    }
    legend->of['0'] = zero_is_wall ? MEANS_WALL : MEANS_FLOOR;
    legend->of['1'] = zero_is_wall ? MEANS_FLOOR : MEANS_WALL;
    return true;
}

static bool fail_symbol(const struct legend *legend, const struct sheet *sheet, uint8_t symbol,
                        struct error *error)
{
    const char *name = sheet->names[symbol];
    int kinds = 0;
    for (int other = 0; other < SYMBOL_COUNT; other++)
        kinds += is_unexplained(legend, sheet, (uint8_t)other);
    if (kinds > MOST_STRAY_SYMBOLS)
        error_set(error,
                  "this does not look like a maze: '%s' is one of %d symbols that are neither wall "
                  "nor floor; if it is a maze, give --wall CHARS",
                  name, kinds);
    else if (symbol == ' ')
        error_set(error, "this cell is empty; fill it in, or give --wall CHARS to make it floor");
    else if (sheet->counts[symbol] == 1 && !(legend->has_start && legend->has_exit))
        error_set(error,
                  "cannot tell what '%s' stands for; give --start CHAR or --exit CHAR if it marks "
                  "an end, or --wall CHARS to make all but those floor",
                  name);
    else
        error_set(error,
                  "cannot tell whether '%s' is wall or floor; give --wall CHARS, and all else is "
                  "floor",
                  name);
    return sheet_place_error(sheet, sheet_find(sheet, symbol, 0), error);
}

/* Without a wall symbol, a 1 is a cost only among enough other digits to rule out a matrix. A digit
 * or two in an unmarked maze are more likely its ends. */
static bool digits_are_costs(const struct legend *legend, const struct sheet *sheet, bool has_wall)
{
    int kinds = 0;
    size_t cells = 0;
    for (int digit = '1'; digit <= '9'; digit++)
        if (is_unexplained(legend, sheet, (uint8_t)digit)) {
            kinds++;
            cells += sheet->counts[digit];
        }
    if (sheet->counts['0'] || (cells <= 2 && !(legend->has_start && legend->has_exit)))
        return false;
    return kinds > 0 && (has_wall || !sheet->counts['1'] || kinds >= 4);
}

static bool guess_walls(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                        struct error *error)
{
    uint8_t best[2];
    int walls = find_candidates(legend, sheet, WALLS, best);
    if (walls > 1)
        return fail_symbol(legend, sheet, best[1], error);
    if (walls == 1)
        legend->of[best[0]] = MEANS_WALL;

    if (digits_are_costs(legend, sheet, walls)) {
        legend_assign(legend, sheet, COSTS, MEANS_COST);
    } else if (!walls && is_unexplained(legend, sheet, '1')) {
        if (is_unexplained(legend, sheet, '0'))
            return choose_wall_digit(legend, sheet, reading, error);
        legend->of['1'] = MEANS_WALL;
        walls = 1;
    }

    /* One symbol is the floor. Dots may lie on a floor of spaces, as a route or as crumbs. */
    bool has_spaces = legend_assign(legend, sheet, " ", MEANS_FLOOR);
    const char *floors = has_spaces ? (walls ? "." : "") : (walls ? FLOORS : ".0");
    if (find_candidates(legend, sheet, floors, best))
        legend->of[best[0]] = MEANS_FLOOR;
    return true;
}

static bool assign_given_walls(struct legend *legend, const struct sheet *sheet, const char *wall,
                               struct error *error)
{
    uint8_t whole = sheet_symbol(sheet, (struct span){wall, strlen(wall)});
    if (whole != NO_SYMBOL)
        legend->of[whole] = MEANS_WALL;
    return whole != NO_SYMBOL || legend_assign(legend, sheet, wall, MEANS_WALL) ||
           error_set(error, "the maze has none of '%s'; give --wall the symbols of its walls",
                     wall);
}

/* A symbol that stands only where --start or --exit points is that end's mark. */
static void excuse_marks(struct legend *legend, const struct sheet *sheet,
                         const struct reading *reading, const char *except)
{
    const uint8_t symbols[] = {symbol_under(sheet, &reading->start),
                               symbol_under(sheet, &reading->exit)};
    for (size_t i = 0; i < sizeof symbols; i++)
        if (sheet->counts[symbols[i]] == 1 && legend->of[symbols[i]] == MEANS_NOTHING &&
            !is_one_of((char)symbols[i], except))
            legend->of[symbols[i]] = MEANS_FLOOR;
}

bool legend_read_blocks(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                        struct error *error)
{
    if (reading_setting(reading, SETTING_WALL) &&
        !assign_given_walls(legend, sheet, reading_setting(reading, SETTING_WALL), error))
        return false;
    if (!legend_find_marks(legend, sheet, reading, error))
        return false;
    if (reading_setting(reading, SETTING_WALL)) {
        legend_assign(legend, sheet, COSTS, MEANS_COST);
    } else {
        /* A digit gets its chance to be a wall or a cost first. */
        excuse_marks(legend, sheet, reading, "#" DIGITS);
        if (!guess_walls(legend, sheet, reading, error))
            return false;
        excuse_marks(legend, sheet, reading, "");
    }
    for (uint8_t symbol; (symbol = legend_find_unknown(legend, sheet)) != NO_SYMBOL;) {
        if (!reading_setting(reading, SETTING_WALL))
            return fail_symbol(legend, sheet, symbol, error);
        legend->of[symbol] = MEANS_FLOOR;
    }
    return true;
}
