#include "format/text/walls.h"

#include <stdio.h>

#include "base/text.h"
#include "format/text/page.h"
#include "format/text/polarity.h"

#define COSTS "123456789"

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

static struct unknowns list_unknowns(const struct legend *legend, const struct sheet *sheet)
{
    struct unknowns unknowns = {0};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!legend_is_unknown(legend, sheet, (uint8_t)symbol))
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
static bool check_costs(const struct legend *legend, const struct sheet *sheet, int most_kinds,
                        struct error *error)
{
    struct unknowns unknowns = list_unknowns(legend, sheet);
    uint8_t large = NO_SYMBOL;
    int kinds = 0;
    for (int i = 0; i < unknowns.count; i++) {
        const char *name = sheet->names[unknowns.symbols[i]];
        kinds += is_digit(*name) || is_one_of(*name, ". ");
        large = !large && is_digit(*name) && name[1] ? unknowns.symbols[i] : large;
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

static bool digits_are_costs(const struct legend *legend, const struct sheet *sheet)
{
    int kinds = 0;
    size_t cells = 0;
    for (int digit = '1'; digit <= '9'; digit++)
        if (legend_is_unknown(legend, sheet, (uint8_t)digit)) {
            kinds++;
            cells += sheet->counts[digit];
        }
    if (kinds == 0 || sheet->counts['0'] ||
        (cells <= MOST_MARK_DIGITS && !legend_has_both_ends(legend)))
        return false;
    return legend_count_unknown(legend, sheet, WALL_SYMBOLS) > 0 || kinds >= FEWEST_COST_KINDS ||
           (!sheet->counts['1'] && !sheet->counts[' ']);
}

/* Spells the set of the unknowns whose bits are given, if --wall can take it as a wall. */
static bool spell_wall(const struct sheet *sheet, const struct unknowns *unknowns, unsigned set,
                       char *wall)
{
    int count = 0;
    bool has_long_name = false;
    *wall = '\0';
    for (int i = 0; i < unknowns->count; i++) {
        const char *name = sheet->names[unknowns->symbols[i]];
        if (is_one_of(*name, ". ") && !name[1])
            continue;
        if (!(set >> i & 1) && strcmp(name, "#") != 0)
            continue;
        count++;
        has_long_name |= name[character_size(*name)] != '\0';
        snprintf(wall + strlen(wall), ANSWER_SIZE - strlen(wall), "%s", name);
    }
    return count > 0 && count < unknowns->count && (count == 1 || !has_long_name);
}

/* The wall, or else the floor, is one of the two commonest symbols. */
static void offer_walls(const struct sheet *sheet, const struct unknowns *unknowns,
                        struct reading *reading)
{
    const unsigned sets[] = {1, 2, ~1U, ~2U};
    char walls[4][ANSWER_SIZE];
    for (int i = 0; i < 4; i++) {
        bool is_new = spell_wall(sheet, unknowns, sets[i], walls[i]);
        for (int j = 0; j < i; j++)
            is_new = is_new && strcmp(walls[i], walls[j]) != 0;
        if (is_new)
            reading_offer(reading, SETTING_WALL, "%s", walls[i]);
    }
}

static bool is_printable(const char *name)
{
    while (*name)
        if (text_next_printable(&name) == WEOF)
            return false;
    return true;
}

static bool ask_for_walls(const struct legend *legend, const struct sheet *sheet,
                          struct reading *reading, struct error *error)
{
    struct unknowns unknowns = list_unknowns(legend, sheet);
    uint8_t rarest = unknowns.symbols[unknowns.count - 1];
    const char *name = sheet->names[rarest];
    if (!check_costs(legend, sheet, 2, error))
        return false;
    if (unknowns.count > MOST_SYMBOLS || !is_printable(name)) {
        error_set(error,
                  "this does not look like a maze: '%s' is one of %d symbols that are neither wall "
                  "nor floor; " SHEET_ADVICE,
                  name, unknowns.count);
    } else if (rarest == ' ' && sheet->split == SPLIT_DELIMITED && unknowns.count > 2) {
        error_set(error, "this cell is empty; fill it in");
    } else {
        offer_walls(sheet, &unknowns, reading);
        page_offer_without(sheet, reading,
                           sheet_find(sheet, rarest, 0).y ==
                                   sheet_find(sheet, rarest, sheet->counts[rarest] - 1).y
                               ? sheet_find(sheet, rarest, 0).y
                               : -1);
        reading->must_ask = reading->offers.count == 1;
        error_set(error, "cannot tell whether '%s' is wall or floor", name);
    }
    return fail_at(sheet, rarest, error);
}

static uint8_t commonest_unknown(const struct legend *legend, const struct sheet *sheet,
                                 const char *characters)
{
    struct unknowns unknowns = list_unknowns(legend, sheet);
    for (int i = 0; i < unknowns.count; i++)
        if (sheet_is_among(sheet, unknowns.symbols[i], characters))
            return unknowns.symbols[i];
    return NO_SYMBOL;
}

/* Custom allows one kind of wall and one of floor. Dots may lie on a floor of blanks, as a route or
 * as crumbs. Returns whether that explains every symbol. */
static bool follow_custom(struct legend *legend, const struct sheet *sheet, uint8_t *wall,
                          uint8_t *floor)
{
    *wall = commonest_unknown(legend, sheet, WALL_SYMBOLS);
    *wall = *wall ? *wall : commonest_unknown(legend, sheet, "1");
    legend->of[*wall] = MEANS_WALL;
    bool has_blanks = legend_assign(legend, sheet, " ", MEANS_FLOOR);
    const char *floors = has_blanks ? (*wall ? "." : "") : (*wall ? FLOOR_SYMBOLS : ".0");
    *floor = commonest_unknown(legend, sheet, floors);
    legend->of[*floor] = MEANS_FLOOR;
    return list_unknowns(legend, sheet).count == 0;
}

static bool choose_walls(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                         struct error *error)
{
    struct unknowns unknowns = list_unknowns(legend, sheet);
    struct legend customary = *legend;
    uint8_t wall;
    uint8_t floor;
    bool is_customary = follow_custom(&customary, sheet, &wall, &floor);
    if (unknowns.count == 2) {
        struct polarity pair = {wall, floor, .is_customary = true};
        if (!is_customary)
            pair =
                (struct polarity){unknowns.symbols[0], unknowns.symbols[1], .is_customary = false};
        if (pair.wall && pair.floor && polarity_settle(&pair, legend, sheet, reading)) {
            legend->of[pair.wall] = MEANS_WALL;
            legend->of[pair.floor] = MEANS_FLOOR;
            return true;
        }
        is_customary = is_customary && !(wall && floor);
        if (pair.is_customary && !is_customary) {
            offer_walls(sheet, &unknowns, reading);
            return error_set(error, "%s", "");
        }
    }
    if (is_customary)
        *legend = customary;
    return is_customary || ask_for_walls(legend, sheet, reading, error);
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

bool walls_read(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                struct error *error)
{
    const char *wall = reading_setting(reading, SETTING_WALL);
    if ((wall && !assign_given_walls(legend, sheet, wall, error)) ||
        !legend_find_marks(legend, sheet, reading, error))
        return false;
    struct legend with_costs = *legend;
    bool has_costs = digits_are_costs(legend, sheet);
    if (has_costs)
        legend_assign(&with_costs, sheet, COSTS, MEANS_COST);
    if (has_costs && !wall && legend_count_unknown(&with_costs, sheet, DIGITS) == 0 &&
        !check_costs(legend, sheet, 1, error) && legend_has_both_ends(legend))
        return false;
    *legend = with_costs;
    if (!legend_find_strange_marks(legend, sheet, reading, error))
        return false;
    if (!wall)
        return choose_walls(legend, sheet, reading, error);
    if (!check_costs(legend, sheet, !has_costs, error))
        return false;
    legend_assign(legend, sheet, COSTS, MEANS_COST);
    for (uint8_t symbol; (symbol = legend_find_unknown(legend, sheet)) != NO_SYMBOL;)
        legend->of[symbol] = MEANS_FLOOR;
    return true;
}
