/* Lee's wave: label ring after ring until one holds the target, then trace the route back through
 * falling labels. Within a ring, cells are labelled in reading order. */
#pragma once

#include "solve/algorithm.h"

extern const struct method wave_method;
