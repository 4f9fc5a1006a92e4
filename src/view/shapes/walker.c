#include "view/shapes/walker.h"

#include <math.h>

#include "view/board/trail.h"

enum { MOVES_BETWEEN_ARROWS = 3 };

static const double aside = 0.22; /* of a cell */
static const double pitch_for_arrows = 12, smallest_radius = 6;

/* On the line through a cell towards `heading`, `ahead` cells past the middle. */
static struct position on_line(const struct placement *placement, enum hand hand, struct point at,
                               enum direction heading, double ahead)
{
    struct position beside = shifted(placement_centre(placement, at),
                                     turned(heading, hand_try(hand, 0)), aside * placement->pitch);
    return shifted(beside, heading, ahead * placement->pitch);
}

/* The line bends once for each side that the hand passes before the one that is taken. */
static void add_turn(struct surface *surface, const struct placement *placement, enum hand hand,
                     struct trail_move arrival, enum direction departure)
{
    for (int look = 0; departure != arrival.heading; look++) {
        enum direction side = turned(arrival.heading, hand_try(hand, look));
        if (look > 0 && side == departure)
            return;
        if (look > 0 || side == departure)
            surface_extend_line(surface, on_line(placement, hand, arrival.to, side, aside));
        if (side == departure)
            return;
    }
}

void walker_draw_trail(struct surface *surface, const struct placement *placement,
                       const struct layer *layer, struct point start)
{
    uint32_t count = trail_move_count(layer);
    if (count == 0)
        return;
    enum hand hand = layer->walker.hand;
    enum role ink = surface->monochrome ? ROLE_ON_LIGHT : trail_role(layer);
    struct trail_move latest = trail_move(layer, 1);
    surface_extend_line(surface, on_line(placement, hand, start, latest.heading, 0.5));
    for (uint32_t number = 2; number <= count; number++) {
        struct trail_move next = trail_move(layer, number);
        add_turn(surface, placement, hand, latest, next.heading);
        latest = next;
    }
    double end = layer->walker.status == WALKER_OUT ? -0.5 : 0;
    surface_extend_line(surface, on_line(placement, hand, latest.to, latest.heading, end));
    surface_stroke(surface, ink, fmax(0.8, placement->pitch / 14));

    for (uint32_t number = 2; placement->pitch >= pitch_for_arrows && number <= count;
         number += MOVES_BETWEEN_ARROWS) {
        struct trail_move move = trail_move(layer, number);
        surface_add_arrowhead(surface, on_line(placement, hand, move.to, move.heading, -0.5),
                              move.heading, 0.18 * placement->pitch);
    }
    surface_fill(surface, ink);
}

/* On a printed page the trail is the answer, and a figure would only hide its end. */
bool walker_is_drawn(const struct surface *surface, const struct layer *layer)
{
    return layer->walks && layer->walker.status != WALKER_OUT && !surface->monochrome;
}

void walker_draw(struct surface *surface, const struct placement *placement,
                 const struct layer *layer)
{
    if (!walker_is_drawn(surface, layer))
        return;
    const struct layer_walker *walker = &layer->walker;
    struct position centre = placement_centre(placement, walker->at);
    double radius = fmax(smallest_radius, 0.42 * placement->pitch);
    surface_fill_disc(surface, centre, radius + 1.5, ROLE_ON_DARK);
    surface_fill_disc(surface, centre, radius, walker->role);
    surface_add_arrowhead(surface, centre, walker->facing, 0.62 * radius);
    surface_fill(surface, ROLE_ON_DARK);
    placement->drawn->roles[walker->role] = true;
}
