#pragma once

#include "generate/carver.h"

/* Opens `percent` of the dead ends into loops, a step each, or as many as have other floor behind a
 * wall. Returns false when memory runs out. */
bool braid(struct carver *carver, int percent);
