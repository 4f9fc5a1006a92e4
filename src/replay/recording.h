/* One source's events so far. The recorder adds to it, and a run's cursor only reads it.
 * Private to replay/: other code asks a run. */
#pragma once

#include <stdatomic.h>

#include "replay/island.h"
#include "replay/miss.h"
#include "replay/nearest.h"
#include "replay/queue_log.h"
#include "replay/record.h"
#include "replay/score.h"
#include "replay/source.h"
#include "replay/tables.h"

struct recording {
    const struct event_source *source;
    const struct algorithm *algorithm;
    const struct maze *maze;
    struct solve_options options;
    struct solver *solver;    /* nullptr once it has ended */
    atomic_size_t *allowance; /* bytes left of the cap that recordings share */
    size_t solver_lists;      /* the most bytes that they have taken */
    enum recording_state state;

    struct record *records;
    size_t count, capacity;
    struct note *notes; /* one for each record, once any needs one */
    size_t note_capacity;
    uint32_t closed_steps; /* steps 0 to this - 1 are all there */
    uint32_t source_step;  /* the source's own number for the latest, which may have skipped some */

    struct cell_tables tables;
    struct queue_log queue_log;
    bool has_start;
    enum direction first_facing;
    uint32_t route_step;               /* of the first cell of the route, or 0 */
    size_t route_record, route_length; /* the first unbroken stretch of its records */
    uint32_t ring_step, ring_size;     /* the latest step with labels, and how many it has */
    uint32_t waiting;                  /* cells in the frontier */
    struct event end;
    struct score score;

    /* The work of explaining its ending. */
    struct island island; /* once a walker loops */
    struct nearest nearest;
    struct miss miss;
    struct finding finding;
};

/* Returns nullptr when memory runs out. */
struct recording *recording_create(const struct event_source *source,
                                   const struct algorithm *algorithm, const struct maze *maze,
                                   struct solve_options options, atomic_size_t *allowance);
void recording_destroy(struct recording *recording);

/* Whether it holds all that the source has so far, and the source answers "not yet". */
static inline bool recording_is_waiting(const struct recording *recording)
{
    return recording->source->steps_ready && recording->state == RECORDING_OPEN &&
           recording->closed_steps >= recording->source->steps_ready(recording->algorithm);
}

/* The event of a record, but for what is in the queue log. The caller knows its step. */
struct event recording_event(const struct recording *recording, size_t index, uint32_t step);
