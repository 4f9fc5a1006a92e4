/* Zooming and panning. */
#pragma once

#include "app/action.h"

extern const struct action zoom_action, fit_action, pan_action;

/* A notch in (1) or out (-1), or back to fit (0). */
void camera_zoom(struct player *player, int way);
void camera_pan(struct player *player, int direction);

/* Pans only if the cell is out of view or at its edge. */
void camera_keep_in_view(struct player *player, struct point cell);

/* Centres the view on a cell, and stops following the action. */
void camera_look_at(struct player *player, struct point cell);
