/* The controls of the clock, as on a media player. */
#pragma once

#include "app/action.h"

extern const struct action play_action, step_action, speed_action, detail_action, ends_action,
    reverse_action;

/* Goes to the focused run's next (1) or previous (-1) point of note. */
void transport_moment(struct player *player, int way);

/* Pauses, and goes to a step. */
void transport_jump(struct player *player, uint32_t step);
