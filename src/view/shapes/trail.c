#include "view/shapes/trail.h"

#include <math.h>

#include "view/board/trail.h"

enum { MOVES_BETWEEN_ARROWS = 3 };

static const double usual_aside = 0.22; /* of a cell */
static const double pitch_for_arrows = 12;

struct lane {
    struct surface *surface;
    const struct placement *placement;
    enum hand hand;
    double aside;
};

/* On the line through a cell towards `heading`, `ahead` cells past the middle. */
static struct position on_line(const struct lane *lane, struct point at, enum direction heading,
                               double ahead)
{
    double pitch = lane->placement->pitch;
    struct position beside = shifted(placement_centre(lane->placement, at),
                                     turned(heading, hand_try(lane->hand, 0)), lane->aside * pitch);
    return shifted(beside, heading, ahead * pitch);
}

/* The line bends once for each side that the hand passes before the one that is taken. */
static void add_turn(const struct lane *lane, struct trail_move arrival, enum direction departure)
{
    for (int look = 0; departure != arrival.heading; look++) {
        enum direction side = turned(arrival.heading, hand_try(lane->hand, look));
        if (look > 0 && side == departure)
            return;
        if (look > 0 || side == departure)
            surface_extend_line(lane->surface, on_line(lane, arrival.to, side, lane->aside));
        if (side == departure)
            return;
    }
}

/* Where the line ends in the walker's cell. At an exit it stops short of the letter. */
static double end_of(const struct layer *layer)
{
    return layer->walker.status == WALKER_OUT ? -0.5 : 0;
}

static void add_arrow(const struct lane *lane, struct trail_move move, double size)
{
    surface_add_arrowhead(lane->surface, on_line(lane, move.to, move.heading, -0.5), move.heading,
                          size * lane->placement->pitch);
}

void trail_draw_history(struct surface *surface, const struct placement *placement,
                        const struct layer *layer, struct point start)
{
    uint32_t count = trail_move_count(layer);
    if (count == 0)
        return;
    struct lane lane = {surface, placement, layer->walker.hand, usual_aside};
    enum role ink = surface->monochrome ? ROLE_ON_LIGHT : trail_role(layer);
    struct trail_move latest = trail_move(layer, 1);
    surface_extend_line(surface, on_line(&lane, start, latest.heading, 0.5));
    for (uint32_t number = 2; number <= count; number++) {
        struct trail_move next = trail_move(layer, number);
        add_turn(&lane, latest, next.heading);
        latest = next;
    }
    surface_extend_line(surface, on_line(&lane, latest.to, latest.heading, end_of(layer)));
    surface_stroke(surface, ink, fmax(0.8, placement->pitch / 14));

    for (uint32_t number = 2; placement->pitch >= pitch_for_arrows && number <= count;
         number += MOVES_BETWEEN_ARROWS)
        add_arrow(&lane, trail_move(layer, number), 0.18);
    surface_fill(surface, ink);
}

static void add_passage(const struct lane *lane, struct trail_move arrival,
                        enum direction departure)
{
    surface_move_to(lane->surface, on_line(lane, arrival.to, arrival.heading, -0.5));
    add_turn(lane, arrival, departure);
    surface_extend_line(lane->surface, on_line(lane, arrival.to, departure, 0.5));
}

static void add_cell(const struct lane *lane, const struct layer *layer, struct point at,
                     bool is_start)
{
    unsigned arrivals = trail_arrivals(layer, at);
    unsigned departures = trail_departures(layer, at);
    const struct layer_walker *walker = &layer->walker;
    if (same_point(at, walker->at) && arrivals & side_bit(walker->facing)) {
        surface_add_line(lane->surface, on_line(lane, at, walker->facing, -0.5),
                         on_line(lane, at, walker->facing, end_of(layer)));
        arrivals &= ~side_bit(walker->facing);
    }
    unsigned unpaired = departures;
    for (enum direction heading = NORTH; departures && heading < DIRECTION_COUNT; heading++)
        if (arrivals & side_bit(heading)) {
            enum direction departure = hand_way(lane->hand, heading, departures);
            add_passage(lane, (struct trail_move){at, heading}, departure);
            unpaired &= ~side_bit(departure);
        }
    for (enum direction way = NORTH; !is_start && way < DIRECTION_COUNT; way++)
        if (unpaired & side_bit(way))
            surface_add_line(lane->surface, on_line(lane, at, way, -lane->aside),
                             on_line(lane, at, way, 0.5));
}

/* The same whichever run leads. */
static int lane_number(const struct board *board, const struct layer *own)
{
    int number = 0;
    FOR_EACH_LAYER(layer, board)
        number += layer->walks && layer->run < own->run;
    return number;
}

void trail_draw_cells(struct surface *surface, const struct placement *placement,
                      const struct board *board, const struct layer *layer)
{
    /* On a shared board, each has a lane of its own. */
    double aside = layer->is_shared ? 0.34 - 0.11 * (lane_number(board, layer) % 3) : usual_aside;
    struct lane lane = {surface, placement, layer->walker.hand, aside};
    FOR_EACH_CELL(at, placement->cells)
        if (trail_visits(layer, at) > 0)
            add_cell(&lane, layer, at, same_point(at, board->maze->start));
    surface_stroke(surface, trail_role(layer), fmax(1, placement->pitch / 14));
    if (placement->pitch < 2 * pitch_for_arrows * surface->point)
        return;
    FOR_EACH_CELL(at, placement->cells)
        for (enum direction heading = NORTH;
             (at.x + at.y) % MOVES_BETWEEN_ARROWS == 0 && heading < DIRECTION_COUNT; heading++)
            if (trail_arrivals(layer, at) & side_bit(heading))
                add_arrow(&lane, (struct trail_move){at, heading}, 0.14);
    surface_fill(surface, trail_role(layer));
}
