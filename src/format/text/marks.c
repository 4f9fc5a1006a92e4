/* Which symbols mark the start and the exits. */
#include "format/candidate.h"
#include "format/text/legend.h"

enum { MOST_STRANGE_MARKS = 3 }; /* more lone symbols than this are decoration */

static bool assign_option(struct legend *legend, const struct sheet *sheet,
                          const struct end_options *end, enum meaning meaning, struct error *error)
{
    for (size_t i = 0; i < end->symbol_count; i++) {
        const char *name = end->symbols[i];
        uint8_t symbol = sheet_symbol(sheet, (struct span){name, strlen(name)});
        if (symbol == NO_SYMBOL)
            return error_set(error, "the maze has no '%s'; give --%s a symbol that it has, or X,Y",
                             name, end->name);
        if (legend->of[symbol] != MEANS_NOTHING && legend->of[symbol] != meaning)
            return error_set(error,
                             "'%s' has another meaning here; give --%s another symbol, or X,Y",
                             name, end->name);
        legend->of[symbol] = meaning;
    }
    return true;
}

/* Whether 2 and 3 are the only digits that could be marks, and so are not costs. */
static bool has_digit_marks(const struct legend *legend, const struct sheet *sheet)
{
    return !legend_count_unknown(legend, sheet, "456789") && sheet->counts['2'] == 1 &&
           sheet->counts['3'] > 0;
}

/* Tries each convention in turn. Where an option takes a mark's place, the mark is floor. */
static void assign_usual_marks(struct legend *legend, const struct sheet *sheet,
                               const struct reading *reading)
{
    enum meaning start = end_is_given(&reading->start) ? MEANS_FLOOR : MEANS_START;
    enum meaning exit = end_is_given(&reading->exit) ? MEANS_FLOOR : MEANS_EXIT;
    bool is_pacman = sheet->counts['%'] && (sheet->counts['P'] || sheet->counts['p']) &&
                     !sheet->counts['S'] && !sheet->counts['s'];
    if (is_pacman) {
        legend_assign(legend, sheet, "Pp", start);
        if (!legend_assign(legend, sheet, "Ee", exit))
            legend_assign(legend, sheet, ".", exit);
        legend_assign(legend, sheet, "Gg1234o", MEANS_FLOOR); /* ghosts and capsules */
        return;
    }
    bool has_start = legend_assign(legend, sheet, "Ss", start);
    bool has_exit = legend_assign(legend, sheet, "Ee", exit) ||
                    legend_assign(legend, sheet, "Ff", exit) ||
                    legend_assign(legend, sheet, "Gg", exit);
    if (has_start || has_exit)
        return;
    /* As many of each may be the marks of several mazes. */
    size_t count = sheet->counts['A'] + sheet->counts['a'];
    if (count == 1 || (count > 0 && count <= MOST_CANDIDATES &&
                       count == sheet->counts['B'] + sheet->counts['b'])) {
        legend_assign(legend, sheet, "Aa", start);
        legend_assign(legend, sheet, "Bb", exit);
    } else if (has_digit_marks(legend, sheet)) {
        legend_assign(legend, sheet, "2", start);
        legend_assign(legend, sheet, "3", exit);
    }
}

bool legend_find_marks(struct legend *legend, const struct sheet *sheet,
                       const struct reading *reading, struct error *error)
{
    if (!assign_option(legend, sheet, &reading->start, MEANS_START, error) ||
        !assign_option(legend, sheet, &reading->exit, MEANS_EXIT, error))
        return false;
    assign_usual_marks(legend, sheet, reading);

    legend->has_start = reading->start.point_count > 0;
    legend->has_exit = reading->exit.point_count > 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        legend->has_exit |= legend->of[symbol] == MEANS_EXIT;
        if (legend->of[symbol] != MEANS_START)
            continue;
        if (legend->has_start || sheet->counts[symbol] > 1) {
            legend->has_second_start = true;
            error_set(error, "a second start; remove one, or give --start X,Y");
            return sheet_place_error(sheet, sheet_find(sheet, (uint8_t)symbol, !legend->has_start),
                                     error);
        }
        legend->has_start = true;
    }
    return true;
}

/* A symbol that comes once, and is not the maze's only wall or only floor. */
static bool may_be_mark(const struct legend *legend, const struct sheet *sheet, uint8_t symbol)
{
    if (sheet->counts[symbol] != 1 || legend->of[symbol] != MEANS_NOTHING ||
        sheet_is_among(sheet, symbol, " .#0"))
        return false;
    if (symbol == '1')
        return !sheet->counts['0'] && (legend_has(legend, sheet, MEANS_WALL) ||
                                       legend_count_unknown(legend, sheet, WALL_SYMBOLS));
    if (sheet_is_among(sheet, symbol, WALL_SYMBOLS))
        return legend_has(legend, sheet, MEANS_WALL) ||
               legend_count_unknown(legend, sheet, WALL_SYMBOLS "1") > 1;
    return !sheet_is_among(sheet, symbol, FLOOR_SYMBOLS) ||
           legend_count_unknown(legend, sheet, FLOOR_SYMBOLS " ") > 1;
}

/* Returns whether that is all but sure: one letter, for the one end that is missing. */
static bool offer_lone_mark(const struct legend *legend, const struct sheet *sheet, uint8_t mark,
                            struct reading *reading)
{
    const char *name = sheet->names[mark];
    if (!legend->has_start)
        reading_offer(reading, SETTING_START, "%s", name);
    if (!legend->has_exit)
        reading_offer(reading, SETTING_EXIT, "%s", name);
    /* In Spanish, Portuguese and French, S is the way out. */
    bool may_be_exit = sheet->counts['S'] + sheet->counts['s'] == 1 &&
                       !end_is_given(&reading->start) && !is_one_of((char)mark, "TDXZtdxz");
    if (may_be_exit)
        answer_set(reading_offer(reading, SETTING_START, "%s", name), SETTING_EXIT, "%s",
                   sheet->counts['S'] ? "S" : "s");
    return !may_be_exit && is_one_of((char)mark, LETTERS) &&
           (legend->has_start || legend->has_exit);
}

static void offer_marks(const struct legend *legend, const struct sheet *sheet,
                        const uint8_t *marks, int count, struct reading *reading)
{
    bool is_sure = false;
    for (int i = 0; i < count; i++) {
        if (legend->has_start || legend->has_exit || count == 1)
            is_sure = offer_lone_mark(legend, sheet, marks[i], reading) && count == 1;
        for (int j = 0; j < count && !legend->has_start && !legend->has_exit; j++)
            if (j != i)
                answer_set(reading_offer(reading, SETTING_START, "%s", sheet->names[marks[i]]),
                           SETTING_EXIT, "%s", sheet->names[marks[j]]);
    }
    reading->must_ask = !is_sure;
}

bool legend_find_strange_marks(struct legend *legend, const struct sheet *sheet,
                               struct reading *reading, struct error *error)
{
    const uint8_t pointed[] = {legend_symbol_under(sheet, &reading->start),
                               legend_symbol_under(sheet, &reading->exit)};
    for (size_t i = 0; i < sizeof pointed; i++)
        if (pointed[i] != NO_SYMBOL && may_be_mark(legend, sheet, pointed[i]))
            legend->of[pointed[i]] = MEANS_FLOOR;

    uint8_t marks[MOST_STRANGE_MARKS];
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT && !legend_has_both_ends(legend); symbol++)
        if (may_be_mark(legend, sheet, (uint8_t)symbol) && count++ < MOST_STRANGE_MARKS)
            marks[count - 1] = (uint8_t)symbol;
    if (count == 0 || count > MOST_STRANGE_MARKS)
        return true;
    offer_marks(legend, sheet, marks, count, reading);
    error_set(error, "'%s' may mark an end", sheet->names[marks[0]]);
    return sheet_place_error(sheet, sheet_find(sheet, marks[0], 0), error);
}
