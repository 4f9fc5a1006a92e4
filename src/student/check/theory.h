/* Finds a mistake by acting it out. A theory is one form of one mistake. It holds if it predicts
 * what the solution prints, on the failure and on every probe. */
#pragma once

#include "student/check/inquiry.h"
#include "student/check/mistake.h"

/* The mistake of the first theory that holds, or nullptr. The probes must be ready, and where each
 * is an input of its own, tried. */
const struct mistake *theory_find_mistake(struct inquiry *inquiry);
