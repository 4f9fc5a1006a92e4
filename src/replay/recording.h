/* One solver's events, recorded on demand at four bytes each. Whatever else they say goes in side
 * tables, which never change once written, so that a cursor need not undo them. */
#pragma once

#include "replay/island.h"
#include "replay/offers.h"
#include "replay/retelling.h"
#include "solve/solver.h"

/* What an entry does to its cell. */
enum entry_code {
    ENTRY_MOVE,                   /* one for each facing */
    ENTRY_PASS = DIRECTION_COUNT, /* a move that has been made too often to count */
    ENTRY_START,
    ENTRY_LABEL,
    ENTRY_QUEUE,
    ENTRY_REQUEUE,
    ENTRY_TAKE,
    ENTRY_FILL,
    ENTRY_ROUTE,
    ENTRY_DIG,
    ENTRY_BUILD,
    ENTRY_STAND,
    ENTRY_NOTHING,
    ENTRY_CODES = 16,
};

/* Moves into a cell are counted by facing, in this many bits each. */
enum { MOVE_COUNT_BITS = 3, MOST_MOVES = (1 << MOVE_COUNT_BITS) - 1 };

struct entry {
    uint32_t spot : SPOT_BITS;
    uint32_t code : 4;
    uint32_t closes_step : 1;
};

struct note {
    uint8_t reason;
    int16_t turns;
};

/* For comparing whole runs. */
struct score {
    struct result result;
    struct route_cost cost;
    uint32_t examined, largest_frontier;
};

enum recording_state { RECORDING_OPEN, RECORDING_WHOLE, RECORDING_FULL, RECORDING_NO_MEMORY };

struct recording {
    const struct algorithm *algorithm;
    const struct maze *maze;
    struct tiling tiling;
    struct solver *solver;
    size_t *allowance; /* bytes left of the cap that recordings share */
    size_t row_size, rows_used;
    bool is_row_used[MAZE_MAX_SIDE / TILE_SIDE];
    enum recording_state state;

    struct entry *entries;
    size_t count, capacity;
    uint32_t closed_steps; /* steps 0 to this - 1 are all there */

    struct note *notes; /* one for each entry, if the method gives reasons */
    size_t note_capacity;
    uint32_t *labels;      /* the wave's, by spot */
    struct offers offers;  /* a search's */
    uint16_t *move_counts; /* a marking walker's, by spot */
    uint32_t *tile_steps;  /* the first step that touched each tile, plus 1 */
    enum direction first_facing;
    uint32_t route_step; /* of the first cell of the route, or 0 */
    uint32_t frontier;   /* its size, as far as is recorded */
    struct event end;
    struct score score;
    struct island island; /* once a walker loops */
};

/* Returns false when memory runs out. Call recording_finish either way. */
bool recording_begin(struct recording *recording, const struct algorithm *algorithm,
                     const struct maze *maze, struct solve_options options, size_t *allowance);
void recording_finish(struct recording *recording);

/* Records about `quota` more events, if the recording is still open. */
void recording_extend(struct recording *recording, size_t quota);

/* Whether it holds all that a robot has done so far, and can go on only when the robot does. */
static inline bool recording_is_waiting(const struct recording *recording)
{
    const struct logbook *book = logbook_of(recording->algorithm);
    return book && recording->state == RECORDING_OPEN &&
           recording->closed_steps == book->step_count;
}

/* All of the event but a search's keys and origin, which are among the offers. */
struct event recording_event(const struct recording *recording, size_t index, uint32_t step);

/* The last step before the route is traced, or for a run with no route its last so far. */
static inline uint32_t recording_last_search_step(const struct recording *recording)
{
    return (recording->route_step ? recording->route_step : recording->closed_steps) - 1;
}

/* A table with `tile_size` bytes a tile. Its memory is not real until it is written, so each row of
 * tiles counts against the cap once the run comes there. */
void *recording_table(struct recording *recording, size_t tile_size);

/* Whether it goes about the maze on foot. */
static inline bool family_walks(enum family family)
{
    return family == FAMILY_WALKER || family == FAMILY_MARKING_WALKER || family == FAMILY_ROBOT;
}
