/* The ends of a maze in a picture. A colour on one or two cells marks them, and so does a letter or
 * a flag. A colour on more is a route, or what a search has explored. */
#pragma once

#include "format/image/tracing.h"
#include "format/reading.h"

/* Sets those ends of the tracing's maze that the marks tell. If they mark the ends without telling
 * which is which, it offers each way and fails. */
bool marks_place(const struct tracing *tracing, bool is_red_start, struct reading *reading,
                 struct error *error);
