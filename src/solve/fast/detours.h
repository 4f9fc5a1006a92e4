/* A short cut to the length that the wave would find, by Hadlock's method. Every move is towards
 * the target or away from it, and one away takes another to make up for it. So a route's length is
 * the Manhattan distance plus two for each such detour, and cells can be labelled by detours in
 * place of moves. On open ground one label then covers a tile that 15 rings would cross. */
#pragma once

#include "solve/event.h"
#include "solve/fast/rings.h"

/* Uses up rings that have just begun with the same arguments. If the wave would be quicker, as in
 * corridors, or if there are several exits, it returns false and leaves them as they were. */
bool detours_measure(struct rings *rings, const struct maze *maze, bool from_exit,
                     struct result *result);
