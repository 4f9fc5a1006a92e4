/* Writes a route in one of the forms that an answer may take, as one line. */
#pragma once

#include <stdio.h>

#include "solve/route.h"

enum route_style { STYLE_UDLR, STYLE_NESW, STYLE_TURNS, STYLE_CELLS };

/* As in --route: each name in turn, and then nullptr. */
const char *route_style_name(size_t index);

/* With no line end. Turns cannot tell of diagonal moves. */
void route_write(FILE *stream, const struct route *route, const struct maze *maze,
                 enum route_style style);
