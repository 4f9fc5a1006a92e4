/* The comparison table: whole runs side by side, in figures and bars. */
#pragma once

#include "replay/timeline.h"
#include "view/widgets/panel.h"

/* Its rows fill in as the recordings reach their ends. */
struct panel comparison_panel(const struct timeline *timeline);
