/* Which of two symbols is the wall. The evidence is the border: a wall runs round its maze. */
#pragma once

#include "format/text/alphabet.h"

struct polarity {
    uint8_t wall, floor;
    bool is_customary; /* that way round; otherwise they come in any order */
};

/* Puts the two the right way round, and names the other way as a rival unless the border rules it
 * out. Returns false if nothing favours either. The alphabet has the marks. */
bool polarity_settle(struct polarity *pair, const struct alphabet *alphabet,
                     const struct sheet *sheet, struct reading *reading);
