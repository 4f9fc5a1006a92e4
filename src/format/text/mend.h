/* Finds the one character that a row has gained or lost. */
#pragma once

#include "format/reading.h"
#include "format/text/pattern.h"

/* What a row in line is like. */
struct row_alignment {
    const struct pattern *pattern;
    int length;
    bool has_east_wall, has_west_wall; /* most rows end together, or begin together */
    bool floor_is_blank;
};

/* At `x`, a cell is removed, or `added` goes in. */
struct repair {
    int x;
    uint8_t added;
};

/* Returns false unless just one repair is the likeliest. */
bool mend_find(const struct sheet *sheet, int y, const struct row_alignment *alignment,
               struct repair *repair);

/* Says what it did in the reading's remark. */
bool mend_apply(struct sheet *sheet, int y, struct repair repair, struct reading *reading,
                struct error *error);
