#include "format/text/legend.h"

int legend_assign(struct legend *legend, const struct sheet *sheet, const char *characters,
                  enum meaning meaning)
{
    bool selected[SYMBOL_COUNT] = {false};
    sheet_select(sheet, characters, selected);
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (selected[symbol] && legend->of[symbol] == MEANS_NOTHING) {
            legend->of[symbol] = meaning;
            count++;
        }
    return count;
}

uint8_t legend_find_unknown(const struct legend *legend, const struct sheet *sheet)
{
    int rarest = NO_SYMBOL;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] && legend->of[symbol] == MEANS_NOTHING &&
            (rarest == NO_SYMBOL || sheet->counts[symbol] < sheet->counts[rarest]))
            rarest = symbol;
    return (uint8_t)rarest;
}

static uint8_t symbol_meaning(const struct legend *legend, const struct sheet *sheet,
                              enum meaning wanted)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] && legend->of[symbol] == wanted)
            return (uint8_t)symbol;
    return NO_SYMBOL;
}

bool legend_has(const struct legend *legend, const struct sheet *sheet, enum meaning wanted)
{
    return symbol_meaning(legend, sheet, wanted) != NO_SYMBOL;
}

bool legend_locate(const struct legend *legend, const struct sheet *sheet, enum meaning wanted,
                   struct point *at)
{
    uint8_t symbol = symbol_meaning(legend, sheet, wanted);
    if (symbol != NO_SYMBOL)
        *at = sheet_find(sheet, symbol, 0);
    return symbol != NO_SYMBOL;
}

bool legend_floor_is_blank(const struct legend *legend, const struct sheet *sheet)
{
    return sheet->counts[' '] ||
           !(legend_has(legend, sheet, MEANS_FLOOR) || legend_has(legend, sheet, MEANS_COST));
}
