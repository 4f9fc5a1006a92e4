#include "view/shapes/markers.h"

#include <math.h>

#include "view/shapes/lettering.h"
#include "view/shapes/walker.h"

struct marker_layer {
    struct surface *surface;
    const struct placement *placement;
    const struct layer *layer;
    double wall;
};

void marker_draw_disc(struct surface *surface, struct position centre, double radius,
                      enum role role, const char *symbol)
{
    surface_fill_disc(surface, centre, radius + 1.5 * surface->point, ROLE_ON_DARK);
    surface_fill_disc(surface, centre, radius, role);
    surface_write(surface, centre, symbol,
                  (struct lettering){1.375 * radius, palette_ink_on(role), true, ALIGN_CENTRE, 0});
}

void marker_draw_badge(struct surface *surface, const struct placement *placement,
                       struct position centre, enum role role, const char *symbol)
{
    marker_draw_disc(surface, centre, fmax(7 * surface->point, 0.4 * placement->pitch), role,
                     symbol);
}

/* A wall between rooms is marked on its line, and a block just inside its edge. */
static struct position side_of(const struct marker_layer *target, struct marker marker,
                               double depth)
{
    return shifted(placement_centre(target->placement, marker.at), marker.side,
                   target->placement->pitch / 2 + (target->wall > 0 ? 0 : depth));
}

/* Along a side, from and to so many cells clockwise of its middle. */
static void draw_bar(const struct marker_layer *target, struct marker marker, double from,
                     double to)
{
    double pitch = target->placement->pitch;
    double width = fmax(target->wall, ceil(pitch / 8));
    struct position middle = side_of(target, marker, width / 2);
    enum direction along = turned(marker.side, TURN_RIGHT);
    double inset = target->wall > 0 ? 0 : width / 2;
    surface_add_line(target->surface, shifted(middle, along, from * pitch + inset),
                     shifted(middle, along, to * pitch - inset));
    surface_stroke(target->surface, marker.role, width);
}

/* The end of the wall that the walker has just passed. */
static void draw_hand_behind(const struct marker_layer *target, struct marker marker)
{
    bool is_clockwise = turned(marker.side, TURN_RIGHT) == opposite(target->layer->walker.facing);
    draw_bar(target, marker, is_clockwise ? 0.5 : -0.85, is_clockwise ? 0.85 : -0.5);
}

static void draw_cross(const struct marker_layer *target, struct marker marker)
{
    struct surface *surface = target->surface;
    double arm = 0.11 * target->placement->pitch;
    struct position centre = side_of(target, marker, 3.2 * arm);
    if (target->wall > 0)
        surface_fill_disc(surface, centre, 1.9 * arm, ROLE_WALL);
    for (int slope = -1; slope <= 1; slope += 2)
        surface_add_line(surface, (struct position){centre.x - arm, centre.y - slope * arm},
                         (struct position){centre.x + arm, centre.y + slope * arm});
    surface_stroke(surface, marker.role, fmax(1, arm / 2.2));
}

/* Another run's cell at work is a dot, which leaves the lead's cell in sight. */
static void draw_work(const struct marker_layer *target, struct marker marker)
{
    const struct layer *layer = target->layer;
    double pitch = target->placement->pitch;
    struct position centre = placement_centre(target->placement, marker.at);
    if (layer->depth < SHOWS_ALL)
        surface_fill_disc(target->surface, centre, 0.25 * pitch, layer_role(layer, SHADE_HEAD));
    else
        surface_fill_area(target->surface,
                          (struct area){centre.x - pitch / 2, centre.y - pitch / 2, pitch, pitch},
                          marker.role);
}

static void draw_marker(void *context, struct marker marker)
{
    const struct marker_layer *target = context;
    const struct placement *placement = target->placement;
    switch (marker.kind) {
    case MARKER_WALKER:
        walker_draw(target->surface, placement, target->layer);
        break;
    case MARKER_ACTIVE:
    case MARKER_BUILT:
        if (target->layer->cell_size == CELL_SIZE_DETAILED) /* or else the mosaic has them */
            draw_work(target, marker);
        break;
    case MARKER_MISTAKE:
        marker_draw_badge(target->surface, placement, placement_centre(placement, marker.at),
                          marker.role, "!");
        break;
    case MARKER_CRASH:
        marker_draw_disc(target->surface, side_of(target, marker, 0),
                         fmax(6 * target->surface->point, 0.25 * placement->pitch), marker.role,
                         "×");
        break;
    case MARKER_HAND_BEHIND:
        draw_hand_behind(target, marker);
        break;
    case MARKER_TRIED:
        draw_cross(target, marker);
        break;
    case MARKER_HAND:
    case MARKER_TRUE_WALL:
    case MARKER_FALSE_WALL:
        draw_bar(target, marker, -0.5, 0.5);
        break;
    }
}

void markers_put(struct surface *surface, const struct placement *placement,
                 const struct layer *layer, double wall)
{
    struct marker_layer target = {surface, placement, layer, wall};
    layer_markers(layer, &(struct marker_sink){placement->cells, draw_marker, &target});
}
