/* Which symbols of a block maze are wall, which are floor and which are costs. */
#pragma once

#include "format/text/alphabet.h"

/* Gives every symbol a meaning. The alphabet begins zeroed. */
bool walls_read(struct alphabet *alphabet, const struct sheet *sheet, struct reading *reading,
                struct error *error);
