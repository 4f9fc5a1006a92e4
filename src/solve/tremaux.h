/* Trémaux's rule: mark each passage between two cells as you cross it, and never cross one a third
 * time. Unmarked passages are tried north, east, south, west. */
#pragma once

#include "solve/algorithm.h"

extern const struct method tremaux_method;
