/* Moves several runs towards one step at once, on as many cores as there are. Private to replay/.
 */
#pragma once

#include "replay/run.h"

/* The first run moves by a few times `quota` events. The others, in their order, use what cores are
 * spare for as long as that takes. So where there are no threads, they do not move at all. */
void convoy_approach(struct run *const *runs, size_t count, uint32_t step, size_t quota);
