/* What the painters of all that walk have in common. */
#pragma once

#include "view/board/layer.h"

struct point walker_head(const struct run *run);
struct fill walker_fill(const struct layer *layer, struct point at);
struct fill walker_block_fill(const struct layer *layer, struct summary marks);
void walker_markers(const struct layer *layer, const struct marker_sink *sink);
void walker_prepare(struct layer *layer);
