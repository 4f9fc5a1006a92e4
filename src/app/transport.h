/* Actions that control time. `way` is 1 for forward or more, and -1 for back or less. */
#pragma once

#include "app/player.h"

void transport_toggle(struct player *player, int unused);
void transport_reverse(struct player *player, int unused);
void transport_step(struct player *player, int way);
void transport_detail(struct player *player, int way);
void transport_moment(struct player *player, int way);
void transport_end(struct player *player, int way);
void transport_speed(struct player *player, int way);

/* Pauses, and goes to a step. */
void transport_jump(struct player *player, uint32_t step);
