/* Which symbols mark the start and the exits. */
#include "format/candidate.h"
#include "format/text/alphabet.h"

enum { MOST_STRANGE_MARKS = 3 }; /* more lone symbols than this are decoration */

static bool assign_option(struct alphabet *alphabet, const struct sheet *sheet,
                          const struct end_options *end, enum meaning meaning, struct error *error)
{
    for (size_t i = 0; i < end->symbol_count; i++) {
        const char *name = end->symbols[i];
        uint8_t symbol = sheet_symbol(sheet, (struct span){name, strlen(name)});
        if (symbol == NO_SYMBOL)
            return error_set(error, "the maze has no '%s'; give --%s a symbol that it has, or X,Y",
                             name, end->name);
        if (alphabet->of[symbol] != MEANS_NOTHING && alphabet->of[symbol] != meaning)
            return error_set(error,
                             "'%s' has another meaning here; give --%s another symbol, or X,Y",
                             name, end->name);
        alphabet->of[symbol] = meaning;
    }
    return true;
}

/* Whether 2 and 3 are the only digits that could be marks, and so are not costs. */
static bool has_digit_marks(const struct alphabet *alphabet, const struct sheet *sheet)
{
    return !alphabet_count_unknown(alphabet, sheet, "456789") && sheet->counts['2'] == 1 &&
           sheet->counts['3'] > 0;
}

/* Tries each convention in turn. Where an option takes a mark's place, the mark is floor. */
static void assign_usual_marks(struct alphabet *alphabet, const struct sheet *sheet,
                               const struct reading *reading)
{
    enum meaning start = end_is_given(&reading->start) ? MEANS_FLOOR : MEANS_START;
    enum meaning exit = end_is_given(&reading->exit) ? MEANS_FLOOR : MEANS_EXIT;
    bool is_pacman = sheet->counts['%'] && (sheet->counts['P'] || sheet->counts['p']) &&
                     !sheet->counts['S'] && !sheet->counts['s'];
    if (is_pacman) {
        alphabet_assign(alphabet, sheet, "Pp", start);
        if (!alphabet_assign(alphabet, sheet, "Ee", exit))
            alphabet_assign(alphabet, sheet, ".", exit);
        alphabet_assign(alphabet, sheet, "Gg1234o", MEANS_FLOOR); /* ghosts and capsules */
        return;
    }
    bool has_start = alphabet_assign(alphabet, sheet, "Ss", start);
    bool has_exit = alphabet_assign(alphabet, sheet, "Ee", exit) ||
                    alphabet_assign(alphabet, sheet, "Ff", exit) ||
                    alphabet_assign(alphabet, sheet, "Gg", exit);
    if (has_start || has_exit)
        return;
    /* As many of each may be the marks of several mazes. */
    size_t count = sheet->counts['A'] + sheet->counts['a'];
    if (count == 1 || (count > 0 && count <= MOST_CANDIDATES &&
                       count == sheet->counts['B'] + sheet->counts['b'])) {
        alphabet_assign(alphabet, sheet, "Aa", start);
        alphabet_assign(alphabet, sheet, "Bb", exit);
    } else if (has_digit_marks(alphabet, sheet)) {
        alphabet_assign(alphabet, sheet, "2", start);
        alphabet_assign(alphabet, sheet, "3", exit);
    }
}

bool alphabet_find_marks(struct alphabet *alphabet, const struct sheet *sheet,
                         const struct reading *reading, struct error *error)
{
    if (!assign_option(alphabet, sheet, &reading->start, MEANS_START, error) ||
        !assign_option(alphabet, sheet, &reading->exit, MEANS_EXIT, error))
        return false;
    assign_usual_marks(alphabet, sheet, reading);

    alphabet->has_start = reading->start.point_count > 0;
    alphabet->has_exit = reading->exit.point_count > 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        alphabet->has_exit |= alphabet->of[symbol] == MEANS_EXIT;
        if (alphabet->of[symbol] != MEANS_START)
            continue;
        if (alphabet->has_start || sheet->counts[symbol] > 1) {
            alphabet->has_second_start = true;
            error_set(error, "a second start; remove one, or give --start X,Y");
            return sheet_place_error(
                sheet, sheet_find(sheet, (uint8_t)symbol, !alphabet->has_start), error);
        }
        alphabet->has_start = true;
    }
    return true;
}

/* A symbol that comes once, and is not the maze's only wall or only floor. */
static bool may_be_mark(const struct alphabet *alphabet, const struct sheet *sheet, uint8_t symbol)
{
    if (sheet->counts[symbol] != 1 || alphabet->of[symbol] != MEANS_NOTHING ||
        sheet_is_among(sheet, symbol, " .#0"))
        return false;
    if (symbol == '1')
        return !sheet->counts['0'] && (alphabet_has(alphabet, sheet, MEANS_WALL) ||
                                       alphabet_count_unknown(alphabet, sheet, WALL_SYMBOLS));
    if (sheet_is_among(sheet, symbol, WALL_SYMBOLS))
        return alphabet_has(alphabet, sheet, MEANS_WALL) ||
               alphabet_count_unknown(alphabet, sheet, WALL_SYMBOLS "1") > 1;
    return !sheet_is_among(sheet, symbol, FLOOR_SYMBOLS) ||
           alphabet_count_unknown(alphabet, sheet, FLOOR_SYMBOLS " ") > 1;
}

/* Returns whether that is all but sure: one letter, for the one end that is missing. */
static bool offer_lone_mark(const struct alphabet *alphabet, const struct sheet *sheet,
                            uint8_t mark, struct reading *reading)
{
    const char *name = sheet->names[mark];
    if (!alphabet->has_start)
        reading_offer(reading, READ_START, "%s", name);
    if (!alphabet->has_exit)
        reading_offer(reading, READ_EXIT, "%s", name);
    /* In Spanish, Portuguese and French, S is the way out. */
    bool may_be_exit = sheet->counts['S'] + sheet->counts['s'] == 1 &&
                       !end_is_given(&reading->start) && !is_one_of((char)mark, "TDXZtdxz");
    if (may_be_exit)
        resolution_set(reading_offer(reading, READ_START, "%s", name), READ_EXIT, "%s",
                       sheet->counts['S'] ? "S" : "s");
    return !may_be_exit && is_one_of((char)mark, LETTERS) &&
           (alphabet->has_start || alphabet->has_exit);
}

static void offer_marks(const struct alphabet *alphabet, const struct sheet *sheet,
                        const uint8_t *marks, int count, struct reading *reading)
{
    bool is_sure = false;
    for (int i = 0; i < count; i++) {
        if (alphabet->has_start || alphabet->has_exit || count == 1)
            is_sure = offer_lone_mark(alphabet, sheet, marks[i], reading) && count == 1;
        for (int j = 0; j < count && !alphabet->has_start && !alphabet->has_exit; j++)
            if (j != i)
                resolution_set(reading_offer(reading, READ_START, "%s", sheet->names[marks[i]]),
                               READ_EXIT, "%s", sheet->names[marks[j]]);
    }
    reading->must_ask = !is_sure;
}

bool alphabet_find_strange_marks(struct alphabet *alphabet, const struct sheet *sheet,
                                 struct reading *reading, struct error *error)
{
    const uint8_t pointed[] = {alphabet_symbol_under(sheet, &reading->start),
                               alphabet_symbol_under(sheet, &reading->exit)};
    for (size_t i = 0; i < sizeof pointed; i++)
        if (pointed[i] != NO_SYMBOL && may_be_mark(alphabet, sheet, pointed[i]))
            alphabet->of[pointed[i]] = MEANS_FLOOR;

    uint8_t marks[MOST_STRANGE_MARKS];
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT && !alphabet_has_both_ends(alphabet); symbol++)
        if (may_be_mark(alphabet, sheet, (uint8_t)symbol) && count++ < MOST_STRANGE_MARKS)
            marks[count - 1] = (uint8_t)symbol;
    if (count == 0 || count > MOST_STRANGE_MARKS)
        return true;
    offer_marks(alphabet, sheet, marks, count, reading);
    error_set(error, "'%s' may mark an end", sheet->names[marks[0]]);
    return sheet_place_error(sheet, sheet_find(sheet, marks[0], 0), error);
}
