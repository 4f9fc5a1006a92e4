/* A maze by itself, drawn as the player draws it before any solver has set out. */
#pragma once

#include "view/board/census.h"
#include "view/text/viewport.h"

/* As much of the maze as fits, around `centre`, in the middle of `room`. */
struct viewport portrait_of(struct subject subject, struct scale scale, struct box room,
                            struct point centre);

/* A start that lies outside the maze is left out. */
void portrait_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct tile_census *census);

/* Shows a cell as an end that is not settled yet, with `symbol` on it where there is room. */
void portrait_mark(struct canvas *canvas, const struct viewport *viewport, struct point cell,
                   enum role role, const char *symbol);

/* The editor's cursor, on a cell. */
void portrait_draw_cursor(struct canvas *canvas, const struct viewport *viewport,
                          struct point cell);
