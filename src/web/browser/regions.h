/* Each of these fills its own part of assets/web/page.html from the scene. */
#pragma once

#include "web/browser/visit.h"

/* The title, and what is told of the maze. */
void heading_put(const struct visit *visit, const struct scene *scene);

/* The mode's buttons, and the clock's. */
void controls_put(const struct player *player, const struct scene *scene,
                  const struct layout *layout);

/* The panes, with their cards and rulers. */
void stage_put(const struct visit *visit, const struct scene *scene, const struct layout *layout);

/* The sentence or the caption, and the legend. */
void story_put(const struct scene *scene, const struct layout *layout);

/* The explanation and the comparison, where they are open. */
void details_put(const struct scene *scene);

/* A dialog or a panel on top of the page, or else the notice. */
void popup_put(const struct visit *visit, const struct scene *scene);
