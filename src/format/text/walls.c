#include "format/text/walls.h"

#include <stdio.h>

#include "base/array.h"
#include "base/text.h"
#include "format/text/page.h"
#include "format/text/polarity.h"

#define COSTS "123456789"
#define NO_WALL "none"

enum {
    MOST_SYMBOLS = 8,      /* besides the marks and the costs; with more it is no maze */
    FEWEST_COST_KINDS = 4, /* where there is no wall, and 1 could be a matrix's */
    LONGEST_RECORD = 3,    /* numbers on a line that list a node or an edge of a graph */
    MOST_MARK_DIGITS = 2,  /* in an unmarked maze, so few digits are more likely its ends */
};

/* The symbols that mean nothing yet, the commonest first. */
struct unknowns {
    uint8_t symbols[SYMBOL_COUNT];
    int count;
};

static struct unknowns list_unknowns(const struct alphabet *alphabet, const struct sheet *sheet)
{
    struct unknowns unknowns = {};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!alphabet_is_unknown(alphabet, sheet, (uint8_t)symbol))
            continue;
        int place = unknowns.count++;
        for (; place > 0 && sheet->counts[unknowns.symbols[place - 1]] < sheet->counts[symbol];
             place--)
            unknowns.symbols[place] = unknowns.symbols[place - 1];
        unknowns.symbols[place] = (uint8_t)symbol;
    }
    return unknowns;
}

static bool fail_at(const struct sheet *sheet, uint8_t symbol, struct error *error)
{
    return sheet_place_error(sheet, sheet_find(sheet, symbol, 0), error);
}

/* A number such as 12 is a wall or the floor only if it is the one other kind of cell. */
static bool check_costs(const struct alphabet *alphabet, const struct sheet *sheet, int most_kinds,
                        struct error *error)
{
    struct unknowns unknowns = list_unknowns(alphabet, sheet);
    uint8_t large = NO_SYMBOL;
    int kinds = 0;
    for (int i = 0; i < unknowns.count; i++) {
        const char *name = sheet->names[unknowns.symbols[i]];
        kinds += is_digit(*name) || is_one_of(*name, ". ");
        if (!large && name[1] && !name[strspn(name, DIGITS ".")])
            large = unknowns.symbols[i];
    }
    if (!large || kinds <= most_kinds)
        return true;
    if (sheet->width > LONGEST_RECORD || sheet->counts['S'] || sheet->counts['#'])
        error_set(error, "'%s' seems to be a cost, and costs are whole numbers from 1 to 9",
                  sheet->names[large]);
    else
        error_set(error, "this seems to be a list of numbers, and not a maze; " SHEET_ADVICE);
    return fail_at(sheet, large, error);
}

static bool digits_are_costs(const struct alphabet *alphabet, const struct sheet *sheet)
{
    int kinds = 0;
    size_t cells = 0;
    for (int digit = '1'; digit <= '9'; digit++)
        if (alphabet_is_unknown(alphabet, sheet, (uint8_t)digit)) {
            kinds++;
            cells += sheet->counts[digit];
        }
    if (kinds == 0 || sheet->counts['0'] ||
        (cells <= MOST_MARK_DIGITS && !alphabet_has_both_ends(alphabet)))
        return false;
    return alphabet_count_unknown(alphabet, sheet, WALL_SYMBOLS) > 0 ||
           kinds >= FEWEST_COST_KINDS || (!sheet->counts['1'] && !sheet->counts[' ']);
}

/* The unknowns whose bits are set, with # always among them and blanks and dots never. */
static struct alphabet wall_of(const struct sheet *sheet, const struct unknowns *unknowns,
                               unsigned set)
{
    struct alphabet alphabet = {};
    for (int i = 0; i < unknowns->count; i++) {
        uint8_t symbol = unknowns->symbols[i];
        if (symbol == '#' || (set >> i & 1 && !sheet_is_among(sheet, symbol, ". ")))
            alphabet.of[symbol] = MEANS_WALL;
    }
    return alphabet;
}

/* Returns false if --wall cannot say it, or it leaves no floor. */
static bool spell_wall(const struct sheet *sheet, const struct unknowns *unknowns,
                       const struct alphabet *alphabet, char *wall)
{
    int count = 0;
    bool has_long_name = false;
    *wall = '\0';
    for (int i = 0; i < unknowns->count; i++) {
        const char *name = sheet->names[unknowns->symbols[i]];
        if (alphabet->of[unknowns->symbols[i]] != MEANS_WALL)
            continue;
        count++;
        has_long_name |= name[character_size(*name)] != '\0';
        snprintf(wall + strlen(wall), RESOLUTION_SIZE - strlen(wall), "%s", name);
    }
    return count > 0 && count < unknowns->count && (count == 1 || !has_long_name);
}

/* The wall, or else the floor, is one of the two commonest symbols or is blank. Among more than two
 * symbols, walls that enclose the maze rule out those that do not, but for zeros, which may be its
 * edge. */
static void offer_walls(const struct sheet *sheet, const struct unknowns *unknowns,
                        struct reading *reading)
{
    static const unsigned sets[] = {1, 2, ~1U, ~2U, ~0U};
    char walls[COUNT_OF(sets)][RESOLUTION_SIZE];
    bool encloses[COUNT_OF(sets)];
    bool any_encloses = false;
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct alphabet alphabet = wall_of(sheet, unknowns, sets[i]);
        if (!spell_wall(sheet, unknowns, &alphabet, walls[i]))
            walls[i][0] = '\0';
        encloses[i] =
            walls[i][0] && unknowns->count > 2 && alphabet_walls_enclose(&alphabet, sheet);
        any_encloses |= encloses[i] && alphabet.of['0'] != MEANS_WALL;
    }
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        bool is_wanted = walls[i][0] && (encloses[i] || !any_encloses);
        for (size_t j = 0; j < i; j++)
            is_wanted = is_wanted && strcmp(walls[i], walls[j]) != 0;
        if (is_wanted)
            reading_offer(reading, READ_WALL, "%s", walls[i]);
    }
}

static bool is_printable(const char *name)
{
    while (*name)
        if (text_next_printable(&name) == WEOF)
            return false;
    return true;
}

static bool ask_for_walls(const struct alphabet *alphabet, const struct sheet *sheet,
                          struct reading *reading, struct error *error)
{
    struct unknowns unknowns = list_unknowns(alphabet, sheet);
    uint8_t rarest = unknowns.symbols[unknowns.count - 1];
    const char *name = sheet->names[rarest];
    if (!check_costs(alphabet, sheet, 2, error))
        return false;
    if (rarest == '\t') {
        error_set(error, "a tab among the cells has no sure width; use spaces in its place");
    } else if (unknowns.count > MOST_SYMBOLS || !is_printable(name)) {
        error_set(error,
                  "this does not look like a maze: '%s' is one of %d symbols that are neither wall "
                  "nor floor; " SHEET_ADVICE,
                  name, unknowns.count);
    } else if (rarest == ' ' && sheet->split == SPLIT_DELIMITED && unknowns.count > 2) {
        error_set(error, "this cell is empty; fill it in");
    } else {
        if (alphabet_count_unknown(alphabet, sheet, COSTS) == unknowns.count)
            reading_offer(reading, READ_WALL, NO_WALL);
        offer_walls(sheet, &unknowns, reading);
        int y = sheet_find(sheet, rarest, 0).y;
        if (y == sheet_find(sheet, rarest, sheet->counts[rarest] - 1).y &&
            sheet->counts[rarest] > 1)
            page_offer_without(sheet, reading, y);
        /* Only an end that was placed can rule a wall out. */
        reading->must_ask = reading->offers.count == 1 || !reading->start.point_count;
        error_set(error, "cannot tell whether '%s' is wall or floor", name);
    }
    return fail_at(sheet, rarest, error);
}

static uint8_t commonest_unknown(const struct alphabet *alphabet, const struct sheet *sheet,
                                 const char *characters)
{
    struct unknowns unknowns = list_unknowns(alphabet, sheet);
    for (int i = 0; i < unknowns.count; i++)
        if (sheet_is_among(sheet, unknowns.symbols[i], characters))
            return unknowns.symbols[i];
    return NO_SYMBOL;
}

/* Custom allows one kind of wall and one of floor. Dots may lie on a floor of blanks, as a route or
 * as crumbs. Returns whether that explains every symbol. */
static bool follow_custom(struct alphabet *alphabet, const struct sheet *sheet, uint8_t *wall,
                          uint8_t *floor)
{
    *wall = commonest_unknown(alphabet, sheet, WALL_SYMBOLS);
    *wall = *wall ? *wall : commonest_unknown(alphabet, sheet, "1");
    alphabet->of[*wall] = MEANS_WALL;
    bool has_blanks = alphabet_assign(alphabet, sheet, " ", MEANS_FLOOR);
    const char *floors = has_blanks ? (*wall ? "." : "") : (*wall ? FLOOR_SYMBOLS : ".0");
    *floor = commonest_unknown(alphabet, sheet, floors);
    alphabet->of[*floor] = MEANS_FLOOR;
    /* A letter means the same in either case. */
    alphabet_assign(alphabet, sheet, sheet_is_among(sheet, *wall, "Xx") ? "Xx" : "", MEANS_WALL);
    alphabet_assign(alphabet, sheet, sheet_is_among(sheet, *floor, "Oo") ? "Oo" : "", MEANS_FLOOR);
    return list_unknowns(alphabet, sheet).count == 0;
}

static bool choose_walls(struct alphabet *alphabet, const struct sheet *sheet,
                         struct reading *reading, struct error *error)
{
    struct unknowns unknowns = list_unknowns(alphabet, sheet);
    struct alphabet customary = *alphabet;
    struct polarity pair = {};
    pair.is_customary = follow_custom(&customary, sheet, &pair.wall, &pair.floor);
    if (pair.is_customary && (unknowns.count != 2 || !pair.wall || !pair.floor)) {
        *alphabet = customary;
        return true;
    }
    if (!pair.is_customary)
        pair = (struct polarity){unknowns.symbols[0], unknowns.symbols[1], .is_customary = false};
    if (unknowns.count == 2 && polarity_settle(&pair, alphabet, sheet, reading)) {
        alphabet->of[pair.wall] = MEANS_WALL;
        alphabet->of[pair.floor] = MEANS_FLOOR;
        return true;
    }
    if (!pair.is_customary)
        return ask_for_walls(alphabet, sheet, reading, error);
    reading_offer(reading, READ_WALL, "%s", sheet->names[pair.wall]);
    reading_offer(reading, READ_WALL, "%s", sheet->names[pair.floor]);
    return error_set(error, "cannot tell whether %s or %s is the wall", sheet->names[pair.wall],
                     sheet->names[pair.floor]);
}

static bool assign_given_walls(struct alphabet *alphabet, const struct sheet *sheet,
                               const char *wall, struct error *error)
{
    uint8_t whole = sheet_symbol(sheet, (struct span){wall, strlen(wall)});
    if (whole != NO_SYMBOL)
        alphabet->of[whole] = MEANS_WALL;
    return whole != NO_SYMBOL || !strcmp(wall, NO_WALL) ||
           alphabet_assign(alphabet, sheet, wall, MEANS_WALL) ||
           error_set(error, "the maze has none of '%s'; give --wall the symbols of its walls",
                     wall);
}

bool walls_read(struct alphabet *alphabet, const struct sheet *sheet, struct reading *reading,
                struct error *error)
{
    const char *wall = reading_setting(reading, READ_WALL);
    if ((wall && !assign_given_walls(alphabet, sheet, wall, error)) ||
        !alphabet_find_marks(alphabet, sheet, reading, error))
        return false;
    bool has_costs = digits_are_costs(alphabet, sheet);
    if (has_costs)
        alphabet_assign(alphabet, sheet, COSTS, MEANS_COST);
    /* Among costs, a lone 12 is no mark. */
    if (has_costs && !check_costs(alphabet, sheet, 0, error))
        return false;
    if (!alphabet_find_strange_marks(alphabet, sheet, reading, error))
        return false;
    if (!wall)
        return choose_walls(alphabet, sheet, reading, error);
    if (!check_costs(alphabet, sheet, 1, error))
        return false;
    alphabet_assign(alphabet, sheet, COSTS, MEANS_COST);
    for (uint8_t symbol; (symbol = alphabet_find_unknown(alphabet, sheet)) != NO_SYMBOL;)
        alphabet->of[symbol] = MEANS_FLOOR;
    return true;
}
