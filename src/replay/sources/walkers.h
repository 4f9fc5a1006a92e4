/* The algorithms that go on foot, as sources. */
#pragma once

#include "solve/lineup.h"
#include "solve/walker.h"

/* Whether the lineup has exactly one wall follower. If so, this gives its hand. */
bool lineup_single_hand(const struct lineup *lineup, enum hand *hand);
