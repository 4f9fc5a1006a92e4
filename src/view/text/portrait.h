/* A maze by itself, drawn as the player draws it before any solver has set out. */
#pragma once

#include "view/text/board_view.h"

/* As much of the maze as fits, around `centre`, in the middle of `room`. */
struct viewport portrait_of(struct subject subject, struct scale scale, struct box room,
                            struct point centre);

/* A start that lies outside the maze is left out. */
struct board_view portrait_view(const struct viewport *viewport, const struct tile_census *census);
