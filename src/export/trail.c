/* A walker and its trail. The line keeps to the side of the hand, so the way into a dead end and
 * the way out are two lines, and the picture shows which wall was held. */
#include <math.h>

#include "export/board.h"
#include "replay/stride.h"

enum { MOVES_BETWEEN_ARROWS = 3 };

static const double aside = 0.22; /* of a cell */
static const double pitch_for_arrows = 12, smallest_head = 6;

/* Those that have no hand keep left. */
static enum hand hand_of(const struct run *run)
{
    return run->source->follows_wall ? stride_ahead(run).hand : HAND_LEFT;
}

/* On the line through a cell towards `facing`, `ahead` cells past the middle. */
static struct place on_line(const struct board *board, enum hand hand, struct point at,
                            enum direction facing, double ahead)
{
    struct place beside =
        shifted(board_centre(board, at), turned(facing, hand_try(hand, 0)), aside * board->pitch);
    return shifted(beside, facing, ahead * board->pitch);
}

static struct event move_at(const struct run *run, uint32_t step)
{
    return run_event_at(run, step);
}

static void line_to(struct easel *easel, struct place place)
{
    cairo_line_to(easel->cairo, place.x, place.y);
}

/* The line bends once for each side that the rule tries before the one that is taken. */
static void add_turn(struct easel *easel, const struct board *board, enum hand hand,
                     struct event arrival, enum direction departure)
{
    for (int look = 0; departure != arrival.facing; look++) {
        enum direction side = turned(arrival.facing, hand_try(hand, look));
        if (look > 0 && side == departure)
            return;
        if (look > 0 || side == departure)
            line_to(easel, on_line(board, hand, arrival.at, side, aside));
        if (side == departure)
            return;
    }
}

void board_draw_trail(struct easel *easel, const struct board *board)
{
    const struct run *run = board->run;
    uint32_t moves = run_step(run);
    while (moves > 0 && move_at(run, moves).kind != EVENT_MOVE)
        moves--;
    if (moves == 0)
        return;
    enum hand hand = hand_of(run);
    enum role ink = easel->monochrome ? ROLE_ON_LIGHT : role_of(run_algorithm(run), SHADE_LINE);
    struct event latest = move_at(run, 1);
    line_to(easel, on_line(board, hand, board->maze->start, latest.facing, 0.5));
    for (uint32_t step = 2; step <= moves; step++) {
        struct event next = move_at(run, step);
        add_turn(easel, board, hand, latest, next.facing);
        latest = next;
    }
    line_to(easel, on_line(board, hand, latest.at, latest.facing,
                           run_outcome(run) == OUTCOME_SOLVED ? -0.5 : 0));
    easel_stroke(easel, ink, fmax(0.8, board->pitch / 14));

    for (uint32_t step = 2; board->pitch >= pitch_for_arrows && step <= moves;
         step += MOVES_BETWEEN_ARROWS) {
        struct event move = move_at(run, step);
        easel_add_arrowhead(easel, on_line(board, hand, move.at, move.facing, -0.5), move.facing,
                            0.18 * board->pitch);
    }
    easel_fill(easel, ink);
}

void board_draw_walker(struct easel *easel, const struct board *board)
{
    const struct run *run = board->run;
    enum role role =
        run_outcome(run) == OUTCOME_LOOPS ? ROLE_ALARM : role_of(run_algorithm(run), SHADE_HEAD);
    struct place centre = board_centre(board, run_latest_event(run).at);
    double radius = fmax(smallest_head, 0.42 * board->pitch);
    easel_fill_disc(easel, centre, radius + 1.5, ROLE_ON_DARK);
    easel_fill_disc(easel, centre, radius, role);
    easel_add_arrowhead(easel, centre, run_facing(run), 0.62 * radius);
    easel_fill(easel, ROLE_ON_DARK);
    board->shown->roles[role] = true;
}
