/* Which symbols mark the start and the exits. */
#include "format/text/legend.h"

static bool assign_option(struct legend *legend, const struct sheet *sheet,
                          const struct end_options *end, enum meaning meaning, struct error *error)
{
    if (!end->symbols[0])
        return true;
    uint8_t symbol = sheet_symbol(sheet, (struct span){end->symbols[0], strlen(end->symbols[0])});
    if (symbol == NO_SYMBOL)
        return error_set(error, "the maze has no '%s'; give --%s a symbol that it has, or X,Y",
                         end->symbols[0], end->name);
    if (legend->of[symbol] != MEANS_NOTHING)
        return error_set(error, "'%s' has another meaning here; give --%s another symbol, or X,Y",
                         end->symbols[0], end->name);
    legend->of[symbol] = meaning;
    return true;
}

/* Whether 2 and 3 are the only digits that could be marks, and so are not costs. */
static bool has_digit_marks(const struct legend *legend, const struct sheet *sheet)
{
    for (int digit = '4'; digit <= '9'; digit++)
        if (sheet->counts[digit] && legend->of[digit] == MEANS_NOTHING)
            return false;
    return sheet->counts['2'] == 1 && sheet->counts['3'] > 0;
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
        legend_assign(legend, sheet, "Ggo", MEANS_FLOOR);
        return;
    }
    bool has_start = legend_assign(legend, sheet, "Ss", start);
    bool has_exit = legend_assign(legend, sheet, "Ee", exit) ||
                    legend_assign(legend, sheet, "Ff", exit) ||
                    legend_assign(legend, sheet, "Gg", exit);
    if (has_start || has_exit)
        return;
    if (sheet->counts['A'] + sheet->counts['a'] == 1) {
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

    legend->has_start = reading->start.point_count;
    legend->has_exit = reading->exit.point_count;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        legend->has_exit |= legend->of[symbol] == MEANS_EXIT;
        if (legend->of[symbol] != MEANS_START)
            continue;
        if (legend->has_start || sheet->counts[symbol] > 1) {
            error_set(error, "a second start; remove one, or give --start X,Y (only the POJ form "
                             "holds several mazes)");
            return sheet_place_error(sheet, sheet_find(sheet, (uint8_t)symbol, !legend->has_start),
                                     error);
        }
        legend->has_start = true;
    }
    return true;
}
