/* What each symbol of a sheet means. Whatever the sheet leaves in doubt is an error that names the
 * option to settle it. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

enum meaning { MEANS_NOTHING, MEANS_WALL, MEANS_FLOOR, MEANS_COST, MEANS_START, MEANS_EXIT };

struct legend {
    enum meaning of[SYMBOL_COUNT];
    bool has_start, has_exit; /* from a mark or an option */
};

/* Finds the marks of the ends among the symbols that mean nothing yet. */
bool legend_find_marks(struct legend *legend, const struct sheet *sheet,
                       const struct reading *reading, struct error *error);

/* Gives every symbol of a block maze a meaning. The legend begins zeroed. */
bool legend_read_blocks(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                        struct error *error);

/* Gives the meaning to those of the characters that the sheet has and that mean nothing yet, and
 * returns how many those are. */
int legend_assign(struct legend *legend, const struct sheet *sheet, const char *characters,
                  enum meaning meaning);

/* The rarest symbol that means nothing yet, or NO_SYMBOL. */
uint8_t legend_find_unknown(const struct legend *legend, const struct sheet *sheet);

/* Whether any cell has this meaning. */
bool legend_has(const struct legend *legend, const struct sheet *sheet, enum meaning wanted);

/* Whether a row of floor would look like a blank line. */
bool legend_floor_is_blank(const struct legend *legend, const struct sheet *sheet);

/* Finds the first cell with this meaning, if there is one. */
bool legend_locate(const struct legend *legend, const struct sheet *sheet, enum meaning wanted,
                   struct point *at);
