/* Lee's wave: label ring after ring until one holds the target, then trace the route back through
 * falling labels. Within a ring, cells are labelled in reading order. */
#include <stdlib.h>

#include "base/array.h"
#include "base/sort.h"
#include "solve/algorithm.h"
#include "solve/ring.h"

/* Labels of neighbours differ by one at most, so the trace-back needs only their remainders. */
enum { REMAINDERS = 3 };

struct wave {
    const struct maze *maze;
    bool from_exit;
    struct ring ring;

    /* The rest serves events only. */
    uint64_t (*remainders)[REMAINDERS]; /* for each tile, the cells whose labels leave each one */
    uint32_t *keys;                     /* the ring's cells, and as much room again for sorting */
    size_t key_count, key_capacity, keys_told;
    bool has_target;
    struct point trace; /* the target, then the latest cell of the trace-back */
    uint32_t traced;
};

static uint32_t reading_key(struct point at)
{
    return (uint32_t)at.y << 16 | (uint32_t)at.x;
}

static struct point point_of_key(uint32_t key)
{
    return (struct point){(int)(key & UINT16_MAX), (int)(key >> 16)};
}

/* Lists the cells of the current ring in reading order. */
static bool list_ring(struct wave *wave)
{
    const struct ring *ring = &wave->ring;
    wave->key_count = wave->keys_told = 0;
    for (size_t i = 0; i < ring->current.count; i++) {
        uint32_t tile = ring_tile_number(ring, i);
        uint32_t *keys = array_reserve(wave->keys, &wave->key_capacity,
                                       2 * (wave->key_count + TILE_CELLS), sizeof *keys);
        if (!keys)
            return false;
        wave->keys = keys;
        wave->remainders[tile][ring->distance % REMAINDERS] |= ring->cells[i];
        for (uint64_t cells = ring->cells[i]; cells; cells &= cells - 1) {
            uint32_t spot = tile * TILE_CELLS + (uint32_t)__builtin_ctzll(cells);
            keys[wave->key_count++] = reading_key(point_of(ring->tiling, spot));
        }
    }
    sort_keys(wave->keys, wave->keys + wave->key_count, wave->key_count);
    return true;
}

static struct event tell_label(struct wave *wave)
{
    struct point at = point_of_key(wave->keys[wave->keys_told++]);
    if (wave->ring.on_target && !wave->has_target) {
        wave->trace = at;
        wave->has_target =
            wave->from_exit ? same_point(at, wave->maze->start) : maze_is_exit(wave->maze, at);
    }
    return (struct event){.kind = EVENT_LABEL, .step = wave->ring.distance, .at = at};
}

static bool leads_to_label(const struct wave *wave, enum direction side, uint32_t label)
{
    if (!maze_is_open(wave->maze, wave->trace, side))
        return false;
    struct point next = neighbour(wave->trace, side);
    uint64_t cells = wave->remainders[tile_of(wave->ring.tiling, next)][label % REMAINDERS];
    return cells >> bit_of(next) & 1;
}

static struct event tell_route(struct wave *wave)
{
    enum direction way = NORTH;
    if (wave->traced > 0) {
        while (way < WEST && !leads_to_label(wave, way, wave->ring.distance - wave->traced))
            way++;
        wave->trace = neighbour(wave->trace, way);
    }
    wave->traced++;
    return (struct event){.kind = EVENT_ROUTE,
                          .step = wave->ring.distance + wave->traced,
                          .at = wave->trace,
                          .facing = way};
}

static bool next(void *state, struct event *event)
{
    struct wave *wave = state;
    struct ring *ring = &wave->ring;
    if (!wave->remainders) {
        wave->remainders = calloc(ring->tiling.count, sizeof *wave->remainders);
        if (!wave->remainders || !list_ring(wave))
            return false;
    } else if (wave->keys_told == wave->key_count && !ring->on_target) {
        ring_spread(ring, 1);
        if (!list_ring(wave))
            return false;
    }

    if (wave->keys_told < wave->key_count)
        *event = tell_label(wave);
    else if (ring->on_target && wave->traced <= ring->distance)
        *event = tell_route(wave);
    else
        *event = (struct event){.kind = EVENT_END, .step = ring->distance + wave->traced};
    return true;
}

static void destroy(void *state)
{
    struct wave *wave = state;
    ring_finish(&wave->ring);
    free(wave->remainders);
    free(wave->keys);
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options)
{
    (void)algorithm;
    struct wave *wave = state;
    free(wave->remainders);
    wave->remainders = NULL;
    wave->maze = maze;
    wave->from_exit = options.from_exit;
    wave->has_target = false;
    wave->traced = 0;
    return ring_begin(&wave->ring, maze, options.from_exit);
}

static bool run(void *state)
{
    ring_spread(&((struct wave *)state)->ring, UINT32_MAX);
    return true;
}

static struct result result(const void *state)
{
    const struct ring *ring = &((const struct wave *)state)->ring;
    return ring->on_target ? (struct result){OUTCOME_SOLVED, ring->distance + 1}
                           : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    return ring_total(&((const struct wave *)state)->ring);
}

static const struct method method = {
    .family = FAMILY_WAVE,
    .state_size = sizeof(struct wave),
    .begin = begin,
    .next = next,
    .run = run,
    .result = result,
    .examined = examined,
    .destroy = destroy,
};

const struct algorithm wave_algorithm = {
    .id = ALGORITHM_WAVE,
    .name = "wave",
    .method = &method,
};
