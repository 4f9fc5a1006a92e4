/* What each symbol of a sheet means. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

#define WALL_SYMBOLS "#Xx*%@█▓■⬛"
#define FLOOR_SYMBOLS ".-Oo=+_0·░□⬜"

enum meaning { MEANS_NOTHING, MEANS_WALL, MEANS_FLOOR, MEANS_COST, MEANS_START, MEANS_EXIT };

struct alphabet {
    enum meaning of[SYMBOL_COUNT];
    bool has_start, has_exit; /* from a mark or an option */
    bool has_second_start;
};

/* Finds the marks of the ends among the symbols that mean nothing yet. */
bool alphabet_find_marks(struct alphabet *alphabet, const struct sheet *sheet,
                         const struct reading *reading, struct error *error);

/* A symbol that comes only once is floor where an option points at it. Elsewhere, in a maze that
 * lacks an end, it raises a doubt. */
bool alphabet_find_strange_marks(struct alphabet *alphabet, const struct sheet *sheet,
                                 struct reading *reading, struct error *error);

static inline bool alphabet_has_both_ends(const struct alphabet *alphabet)
{
    return alphabet->has_start && alphabet->has_exit;
}

/* Whether the sheet has this symbol, and it means nothing yet. */
static inline bool alphabet_is_unknown(const struct alphabet *alphabet, const struct sheet *sheet,
                                       uint8_t symbol)
{
    return sheet->counts[symbol] && alphabet->of[symbol] == MEANS_NOTHING;
}

/* How many of the characters are so. */
int alphabet_count_unknown(const struct alphabet *alphabet, const struct sheet *sheet,
                           const char *characters);

/* Gives the meaning to those of the characters that the sheet has and that mean nothing yet, and
 * returns how many those are. */
int alphabet_assign(struct alphabet *alphabet, const struct sheet *sheet, const char *characters,
                    enum meaning meaning);

/* The rarest symbol that means nothing yet, or NO_SYMBOL. */
uint8_t alphabet_find_unknown(const struct alphabet *alphabet, const struct sheet *sheet);

/* Whether any cell has this meaning. */
bool alphabet_has(const struct alphabet *alphabet, const struct sheet *sheet, enum meaning wanted);

/* Whether there is an outer wall, with however many gaps. */
bool alphabet_walls_enclose(const struct alphabet *alphabet, const struct sheet *sheet);

/* The symbol where an option puts this end, or NO_SYMBOL. */
uint8_t alphabet_symbol_under(const struct sheet *sheet, const struct end_options *end);

/* When only the marks are known: whether the floor has none that would show on a line. */
bool alphabet_floor_may_be_blank(const struct alphabet *marks, const struct sheet *sheet,
                                 bool is_spaced);

/* Whether a row of floor would look like a blank line. */
bool alphabet_floor_is_blank(const struct alphabet *alphabet, const struct sheet *sheet);

/* Finds the first cell with this meaning, if there is one. */
bool alphabet_locate(const struct alphabet *alphabet, const struct sheet *sheet,
                     enum meaning wanted, struct point *at);
