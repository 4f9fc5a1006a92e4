/* Which symbols of a block maze are wall, which are floor and which are costs. */
#pragma once

#include "format/text/legend.h"

/* Gives every symbol a meaning. The legend begins zeroed. */
bool walls_read(struct legend *legend, const struct sheet *sheet, struct reading *reading,
                struct error *error);
