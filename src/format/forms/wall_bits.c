#include "format/forms/wall_bits.h"

#include "format/border.h"
#include "format/draft.h"
#include "format/ends.h"
#include "format/forms/bit_order.h"

/* A way in and a way out. */
enum { USUAL_OPENINGS = 2 };

/* What one order makes of the numbers. */
struct fit {
    uint32_t passages, disputes; /* between neighbours */
    uint32_t outer_walls, outer_openings;
};

void bit_tally_add_row(struct bit_tally *tally, const uint8_t *above, const uint8_t *row, int width)
{
    tally->edges[WEST][row[0]]++;
    tally->edges[EAST][row[width - 1]]++;
    for (int x = 1; x < width; x++)
        tally->beside[row[x - 1]][row[x]]++;
    for (int x = 0; above && x < width; x++)
        tally->below[above[x]][row[x]]++;
}

void bit_tally_add_edge(struct bit_tally *tally, enum direction side, const uint8_t *row, int width)
{
    for (int x = 0; x < width; x++)
        tally->edges[side][row[x]]++;
}

static void list_open_sides(struct bit_order order, uint8_t open_sides[BIT_VALUES])
{
    for (unsigned number = 0; number < BIT_VALUES; number++) {
        open_sides[number] = 0;
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            open_sides[number] |= (uint8_t)(bit_order_opens(order, number, side) << side);
    }
}

/* The tally, bit by bit: how often one bit is set or clear in a room, and another in the next. */
struct bit_counts {
    uint32_t pairs[2][DIRECTION_COUNT][DIRECTION_COUNT][2][2]; /* beside, then below */
    uint32_t edges[DIRECTION_COUNT][DIRECTION_COUNT][2];
};

static void add_pair(struct bit_counts *counts, int axis, int first, int second, uint32_t count)
{
    for (int i = 0; count > 0 && i < DIRECTION_COUNT; i++)
        for (int j = 0; j < DIRECTION_COUNT; j++)
            counts->pairs[axis][i][j][first >> i & 1][second >> j & 1] += count;
}

static struct bit_counts count_bits(const struct bit_tally *tally)
{
    struct bit_counts counts = {};
    for (int number = 0; number < BIT_VALUES; number++) {
        for (int next = 0; next < BIT_VALUES; next++) {
            add_pair(&counts, 0, number, next, tally->beside[number][next]);
            add_pair(&counts, 1, number, next, tally->below[number][next]);
        }
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            for (int bit = 0; bit < DIRECTION_COUNT; bit++)
                counts.edges[side][bit][number >> bit & 1] += tally->edges[side][number];
    }
    return counts;
}

static struct fit fit_of(const struct bit_counts *counts, struct bit_order order)
{
    struct fit fit = {};
    bool open = order.set_is_open;
    for (enum direction side = EAST; side <= SOUTH; side++) {
        const uint32_t (*pair)[2] =
            counts->pairs[side == SOUTH][order.bit_of[side]][order.bit_of[opposite(side)]];
        fit.passages += pair[open][open];
        fit.disputes += pair[0][1] + pair[1][0];
    }
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        fit.outer_openings += counts->edges[side][order.bit_of[side]][open];
        fit.outer_walls += counts->edges[side][order.bit_of[side]][!open];
    }
    return fit;
}

static uint32_t faults_of(struct fit fit)
{
    return fit.disputes +
           (fit.outer_openings > USUAL_OPENINGS ? fit.outer_openings - USUAL_OPENINGS : 0);
}

/* In the top rows of a maze, each side but perhaps the south is open in some room and shut in
 * another. That rules out a grid of 0 to 3 before any order is tried. */
static bool most_bits_vary(const struct bit_tally *tally)
{
    unsigned set = 0;
    unsigned clear = 0;
    for (unsigned a = 0; a < BIT_VALUES; a++)
        for (unsigned b = 0; b < BIT_VALUES; b++)
            if (tally->beside[a][b]) {
                set |= a | b;
                clear |= ~(a & b);
            }
    unsigned constant = ~(set & clear) & CELL_SIDES;
    return (constant & (constant - 1)) == 0;
}

bool bit_tally_shows_rooms(const struct bit_tally *tally, unsigned odds)
{
    if (!most_bits_vary(tally))
        return false;
    struct bit_counts counts = count_bits(tally);
    for (int i = 0; i < BIT_ORDER_COUNT; i++) {
        struct fit fit = fit_of(&counts, bit_order_at(i));
        if (border_share_is_wall((int)fit.outer_walls,
                                 (int)(fit.outer_walls + fit.outer_openings)) &&
            fit.passages > odds * (faults_of(fit) + tally->lost_rows))
            return true;
    }
    return false;
}

static void tally_numbers(struct bit_tally *tally, const struct maze *numbers)
{
    const uint8_t *above = nullptr;
    for (int y = 0; y < numbers->height; y++) {
        const uint8_t *row = numbers->cells + y * numbers->stride;
        bit_tally_add_row(tally, above, row, numbers->width);
        if (y == 0)
            bit_tally_add_edge(tally, NORTH, row, numbers->width);
        if (y == numbers->height - 1)
            bit_tally_add_edge(tally, SOUTH, row, numbers->width);
        above = row;
    }
}

/* Lists the orders with the fewest faults, and returns how many there are. No numbers show which
 * way up they lie, so rows are taken as rows; but the micromice's order is listed their way too. */
static int list_best_orders(const struct bit_counts *counts, const struct maze *numbers,
                            struct bit_order *orders)
{
    bool has_contest_size =
        numbers->width == numbers->height && (numbers->width == 16 || numbers->width == 32);
    uint32_t fewest = UINT32_MAX;
    int count = 0;
    for (int i = 0; i < BIT_ORDER_COUNT; i++) {
        struct bit_order order = bit_order_at(i);
        uint32_t faults = faults_of(fit_of(counts, order));
        if (faults > fewest)
            continue;
        count = faults < fewest ? 0 : count;
        fewest = faults;
        struct bit_order mouse = order;
        mouse.is_mouse = true;
        bool suits_mice = !strncmp(bit_order_name(mouse).text, "nesw", DIRECTION_COUNT);
        if (suits_mice)
            orders[count++] = mouse;
        if (!suits_mice || !has_contest_size)
            orders[count++] = order;
    }
    return count;
}

static bool choose_order(const struct bit_counts *counts, const struct maze *numbers,
                         const char *custom, struct reading *reading, struct bit_order *order,
                         struct error *error)
{
    const char *given = reading_setting(reading, READ_BITS);
    if (given)
        return bit_order_parse(given, order, error);
    if (custom && bit_order_parse(custom, order, error) && !faults_of(fit_of(counts, *order)))
        return true;
    struct bit_order orders[2 * BIT_ORDER_COUNT];
    int count = list_best_orders(counts, numbers, orders);
    for (int i = 0; custom && i < count; i++)
        if (!strcmp(bit_order_name(orders[i]).text, custom))
            return true;
    *order = orders[0];
    if (count == 1 || fit_of(counts, *order).disputes > 0)
        return true;
    for (int i = 0; i < count; i++)
        reading_offer(reading, READ_BITS, "%s", bit_order_name(orders[i]).text);
    return error_set(error, "each number is a room's sides, but more than one order of them fits");
}

static void decode_in_place(struct maze *maze, struct bit_order order)
{
    uint8_t open_sides[BIT_VALUES];
    list_open_sides(order, open_sides);
    for (int y = 0; y < maze->height; y++) {
        uint8_t *row = maze->cells + y * maze->stride;
        for (int x = 0, width = maze->width; x < width; x++)
            row[x] = CELL_FLOOR | open_sides[row[x]];
    }
}

/* Takes over the draft. Its top left corner becomes the bottom left. */
static struct maze *turn_left(struct maze *draft, struct error *error)
{
    struct maze *maze = draft_create(MAZE_ROOMS, draft->height, draft->width, error);
    for (struct point at = {0, 0}; maze && at.y < draft->height; at.y++)
        for (at.x = 0; at.x < draft->width; at.x++) {
            unsigned open = maze_cell(draft, at) & CELL_SIDES;
            draft_set_room(maze, (struct point){at.y, maze->height - 1 - at.x},
                           (open >> 1 | open << 3) & CELL_SIDES);
        }
    maze_destroy(draft);
    return maze;
}

struct maze *wall_bits_decode(struct maze *numbers, const char *custom, struct reading *reading,
                              struct point *fault, struct error *error)
{
    struct bit_tally tally = {};
    tally_numbers(&tally, numbers);
    struct bit_counts counts = count_bits(&tally);
    struct bit_order order;
    if (!choose_order(&counts, numbers, custom, reading, &order, error))
        return draft_keep_if(false, numbers);
    decode_in_place(numbers, order);
    struct maze *maze = order.is_mouse ? turn_left(numbers, error) : numbers;
    if (!maze)
        return nullptr;
    struct point room;
    if (fit_of(&counts, order).disputes > 0 && draft_find_dispute(maze, &room, error)) {
        *fault = order.is_mouse ? (struct point){maze->height - 1 - room.y, room.x} : room;
        return draft_keep_if(false, maze);
    }
    if (order.is_mouse)
        ends_mark_contest(maze, reading);
    return maze;
}
