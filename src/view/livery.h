/* What tells a run from the others on show: a colour, and a letter for those who cannot see it. */
#pragma once

#include "replay/timeline.h"
#include "view/palette.h"

struct livery {
    enum hue hue;
    char letter;
};

/* An algorithm has its usual colour and its initial, unless another run has them first. */
struct livery livery_of(const struct timeline *timeline, size_t index);

static inline enum role livery_role(struct livery livery, enum shade shade)
{
    return ROLE_OF_HUE(livery.hue, shade);
}
