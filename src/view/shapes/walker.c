#include "view/shapes/walker.h"

#include <math.h>

static const double smallest_radius = 6; /* in points */

/* On a printed page the trail is the answer, and a figure would only hide its end. */
bool walker_is_drawn(const struct surface *surface, const struct layer *layer)
{
    return layer->walks && layer->depth > SHOWS_ROUTE && layer->walker.status != WALKER_OUT &&
           !surface->monochrome;
}

/* From 0 to 1 as `share` goes from `first` to `last`, slowly at both ends. */
static double eased(double share, double first, double last)
{
    double part = fmin(fmax((share - first) / (last - first), 0), 1);
    return part * part * (3 - 2 * part);
}

static double angle_of(struct point way)
{
    return atan2(way.y, way.x);
}

/* It turns, and then walks. */
static struct position centre_of(const struct placement *placement,
                                 const struct layer_walker *walker)
{
    struct position from = placement_centre(placement, walker->at);
    struct position to = placement_centre(placement, walker->glide.to);
    double part = eased(walker->glide.share, 0.25, 1);
    return (struct position){
        from.x + (to.x - from.x) * part + walker->offset.x * placement->pitch / 2,
        from.y + (to.y - from.y) * part + walker->offset.y * placement->pitch / 2};
}

static struct position facing_of(const struct layer_walker *walker)
{
    double from =
        angle_of(walker->slant.x ? walker->slant : neighbour((struct point){}, walker->facing));
    double turn =
        remainder(angle_of(neighbour((struct point){}, walker->glide.facing)) - from, 2 * M_PI);
    double angle = from + turn * eased(walker->glide.share, 0.1, 0.5);
    return (struct position){cos(angle), sin(angle)};
}

void walker_draw(struct surface *surface, const struct placement *placement,
                 const struct layer *layer)
{
    if (!walker_is_drawn(surface, layer))
        return;
    const struct layer_walker *walker = &layer->walker;
    struct position centre = centre_of(placement, walker);
    double radius = fmax(smallest_radius * surface->point,
                         (walker->count > 1 ? 0.32 : 0.42) * placement->pitch);
    centre.x += radius * (walker->index - (walker->count - 1) / 2.0);
    surface_fill_disc(surface, centre, radius + 1.5 * surface->point, ROLE_ON_DARK);
    surface_fill_disc(surface, centre, radius, walker->role);
    surface_add_pointer(surface, centre, facing_of(walker), 0.62 * radius);
    surface_fill(surface, ROLE_ON_DARK);
    placement->drawn->roles[walker->role] = true;
}
