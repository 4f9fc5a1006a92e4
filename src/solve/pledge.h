/* Pledge's rule: keep to the heading that you set out with. At a wall, follow it with the left hand
 * and count the turns, and let go only when they add up to nothing. */
#pragma once

#include "solve/algorithm.h"

extern const struct method pledge_method;
