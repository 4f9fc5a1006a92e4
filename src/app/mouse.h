/* What the mouse does in more than one mode. */
#pragma once

#include "app/action.h"

/* The pane under the mouse, or nullptr. */
const struct pane *mouse_pane(const struct layout *layout, struct key key);

/* Moves the maze by the key's offset, so that what is under the mouse is in the middle of its
 * character. */
struct viewport mouse_align(const struct viewport *viewport, struct key key);
struct point mouse_cell(const struct viewport *viewport, struct key key);

/* Zooms with the wheel, and ends a drag. Returns false for the rest, a press or a drag, which is
 * for the mode to handle. */
bool mouse_take_common(struct player *player, const struct layout *layout, struct key key);

/* The `mouse` of a timed mode: it also drags the timeline, focuses a pane and pans. */
void mouse_navigate(struct player *player, struct key key);

/* The row of the help that says so. */
extern const struct action navigate_action;

/* The choice that a click is on, in the caption or on the maze, or else -1. */
int mouse_choice(const struct player *player, const struct caption *caption, struct key key);
