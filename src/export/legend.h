/* What the colours of a slide mean: all that it shows, and nothing else. */
#pragma once

#include "export/board.h"

void legend_write(struct easel *easel, struct area area, const struct shown *shown,
                  const struct lineup *lineup);
