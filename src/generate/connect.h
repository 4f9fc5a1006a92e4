#pragma once

#include "generate/carver.h"

/* Digs short tunnels, a step each, until the floor is in one piece; if there is none, digs a cell.
 * Takes time in proportion to the cells, and returns false when memory runs out. */
bool connect_floor(struct carver *carver, const char *reason);
