/* What a solver reports. Events say what happened, never how it looks.
 *
 * Steps never decrease. Step 0 is the setting out, every later step has at least one event, and the
 * last event of every run is EVENT_END. */
#pragma once

#include <stdint.h>

#include "maze/direction.h"

/* Costs are whole numbers of these, so that ties fall the same way on every platform. */
#define COST_UNIT (UINT64_C(1) << 28)

/* The square root of 2 in COST_UNITs, rounded up so that no straight line is longer. */
#define DIAGONAL_COST UINT64_C(379625063)

enum event_kind {
    EVENT_START, /* a walker stands at `at` with `facing` */
    EVENT_MOVE,  /* it has moved towards `facing`, and is now at `at` */
    EVENT_STAND, /* a robot is at `at` without a move: it has crashed, or was put back */
    EVENT_LABEL, /* `at` is `step` moves from the origin */
    EVENT_ROUTE, /* `at` is on the route, and the trace-back came to it heading `facing` */
    EVENT_QUEUE, /* `at` joins a search's frontier from `from`, or is there and gets a new parent */
    EVENT_TAKE,  /* `at` leaves the frontier, which begins a step */
    EVENT_FILL,  /* `at` is a dead end, and is filled */
    EVENT_DIG,   /* in the making of a maze, `at` becomes floor */
    EVENT_BUILD, /* or wall */
    EVENT_END,   /* the result is ready */
};

/* What chose a cell from among several with the same priority. */
enum tie { TIE_NONE, TIE_BY_ESTIMATE, TIE_BY_AGE };

struct event {
    enum event_kind kind;
    uint32_t step;
    struct point at;
    enum direction facing;

    /* The rest is for methods that give reasons. */
    uint8_t reason; /* one of the algorithm's own, such as SEARCH_TAKES */
    uint8_t tie;    /* EVENT_TAKE: an enum tie */
    bool from_exit; /* it belongs to the half of a search that began at the exits */
    int32_t turns;  /* Pledge's count after the move, in quarter turns clockwise */
    /* EVENT_QUEUE: where it was reached from; an origin's is itself. EVENT_ROUTE: likewise the cell
     * told before, since `facing` names a diagonal only by the side anticlockwise of it. */
    struct point from;
    uint64_t cost, estimate; /* EVENT_QUEUE: g and h, in COST_UNITs */
};

enum outcome { OUTCOME_UNKNOWN, OUTCOME_SOLVED, OUTCOME_LOOPS, OUTCOME_NO_ROUTE };

struct result {
    enum outcome outcome;
    uint32_t squares; /* of the route, with both ends and every revisit; 0 unless solved */
};

/* How the length of a route is told. It has one more square than it has moves. */
enum unit { UNIT_SQUARES, UNIT_MOVES, UNIT_COUNT };

static inline const char *unit_name(enum unit unit)
{
    return unit == UNIT_MOVES ? "moves" : "squares";
}

static inline uint32_t length_in(enum unit unit, uint32_t squares)
{
    return squares - (unit == UNIT_MOVES);
}

static inline const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = {"unknown", "solved", "loops", "no-route"};
    return names[outcome];
}
