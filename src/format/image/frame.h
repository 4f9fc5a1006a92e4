/* The boxes in which a maze may lie: all the walls of a picture, and then less and less of it, as a
 * caption, a button or a window's frame is left out. */
#pragma once

#include "format/image/profile.h"

/* The least box that holds the walls of this one. It may be empty. */
struct pixel_box frame_trim(const struct picture *picture, const struct ink *ink,
                            struct pixel_box box);

/* The same for all that is not floor. */
struct pixel_box frame_trim_with_paint(const struct picture *picture, const struct ink *ink);

/* Whether the inner box is clear of the outer on at least so many sides. */
bool frame_is_clear_of(struct pixel_box inner, struct pixel_box outer, int sides);

/* The next box within this one, from its profiles. It is empty if there is none. */
struct pixel_box frame_narrow(struct pixel_box box, const struct profile *across,
                              const struct profile *down);

/* Whether the walls in a trimmed box have the outline of a circle or an ellipse. */
bool frame_is_round(const struct picture *picture, const struct ink *ink, struct pixel_box box);
