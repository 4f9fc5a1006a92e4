/* Dead-end filling. A dead end is a cell, other than the start or an exit, with at most one open
 * side that leads to an unfilled cell. They are found in reading order, and each is followed along
 * its corridor. A breadth-first search then picks a shortest route through what is left. */
#pragma once

#include "solve/algorithm.h"

extern const struct method filler_method;
