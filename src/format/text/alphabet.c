#include "format/text/alphabet.h"

#include "format/border.h"

int alphabet_assign(struct alphabet *alphabet, const struct sheet *sheet, const char *characters,
                    enum meaning meaning)
{
    bool selected[SYMBOL_COUNT] = {false};
    sheet_select(sheet, characters, selected);
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (selected[symbol] && alphabet->of[symbol] == MEANS_NOTHING) {
            alphabet->of[symbol] = meaning;
            count++;
        }
    return count;
}

int alphabet_count_unknown(const struct alphabet *alphabet, const struct sheet *sheet,
                           const char *characters)
{
    struct alphabet copy = *alphabet;
    return alphabet_assign(&copy, sheet, characters, MEANS_FLOOR);
}

uint8_t alphabet_find_unknown(const struct alphabet *alphabet, const struct sheet *sheet)
{
    int rarest = NO_SYMBOL;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] && alphabet->of[symbol] == MEANS_NOTHING &&
            (rarest == NO_SYMBOL || sheet->counts[symbol] < sheet->counts[rarest]))
            rarest = symbol;
    return (uint8_t)rarest;
}

static uint8_t symbol_meaning(const struct alphabet *alphabet, const struct sheet *sheet,
                              enum meaning wanted)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] && alphabet->of[symbol] == wanted)
            return (uint8_t)symbol;
    return NO_SYMBOL;
}

bool alphabet_has(const struct alphabet *alphabet, const struct sheet *sheet, enum meaning wanted)
{
    return symbol_meaning(alphabet, sheet, wanted) != NO_SYMBOL;
}

bool alphabet_locate(const struct alphabet *alphabet, const struct sheet *sheet,
                     enum meaning wanted, struct point *at)
{
    uint8_t symbol = symbol_meaning(alphabet, sheet, wanted);
    if (symbol != NO_SYMBOL)
        *at = sheet_find(sheet, symbol, 0);
    return symbol != NO_SYMBOL;
}

struct marked_sheet {
    const struct sheet *sheet;
    const struct alphabet *alphabet;
};

static bool is_open(const void *context, struct point at, enum direction)
{
    const struct marked_sheet *marked = context;
    return marked->alphabet->of[sheet_at(marked->sheet, at)] != MEANS_WALL;
}

bool alphabet_walls_enclose(const struct alphabet *alphabet, const struct sheet *sheet)
{
    struct border border = border_survey(sheet->width, sheet->height, is_open,
                                         &(struct marked_sheet){sheet, alphabet});
    return border_share_is_wall(border.length - border.open_length, border.length);
}

uint8_t alphabet_symbol_under(const struct sheet *sheet, const struct end_options *end)
{
    struct point at = end->points[0];
    return end->point_count && at.y < sheet->height ? sheet_at(sheet, at) : NO_SYMBOL;
}

bool alphabet_floor_may_be_blank(const struct alphabet *marks, const struct sheet *sheet,
                                 bool is_spaced)
{
    int kinds = 0;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        kinds += alphabet_is_unknown(marks, sheet, (uint8_t)symbol);
    return (sheet->counts[' '] && !is_spaced) ||
           (kinds <= 1 && !alphabet_count_unknown(marks, sheet, ".0"));
}

bool alphabet_floor_is_blank(const struct alphabet *alphabet, const struct sheet *sheet)
{
    return sheet->counts[' '] || !(alphabet_has(alphabet, sheet, MEANS_FLOOR) ||
                                   alphabet_has(alphabet, sheet, MEANS_COST));
}
