/* The flood fill, as a micromouse does it. It knows where the exit is, but not the walls. It sends
 * a wave from the exit over its map, and walks down the labels. Each wall that it sees goes on the
 * map, and when they leave it no way down, it floods the map again. */
#include "solve/floodfill.h"

#include "solve/belief.h"

/* It may flood the whole map at every other move, so its time grows as the square of the cells. */
enum { MOST_CELLS = 100000 };

/* Flooding so many takes well under a millisecond. */
enum { CELLS_A_SLICE = 1 << 15 };

struct floodfill {
    struct walk walk;
    struct belief belief;
    size_t flooded; /* cells, since the caller last had a chance to pause */
};

static void flood(struct floodfill *mouse)
{
    mouse->flooded += belief_flood(&mouse->belief, &mouse->walk.at);
    if (belief_distance(&mouse->belief, mouse->walk.at) == BELIEF_NO_WAY) {
        walk_end(&mouse->walk, OUTCOME_NO_ROUTE);
        mouse->walk.end_reason = FLOODFILL_FAILS;
    }
}

static void step(struct walk *walk)
{
    struct floodfill *mouse = (struct floodfill *)walk;
    walk_move(walk, belief_choose(belief_downhill(&mouse->belief, walk->at), walk->facing));
    walk->move_reason = FLOODFILL_GOES_DOWNHILL;
    belief_look(&mouse->belief, walk->at);
    if (!walk->ended && !belief_downhill(&mouse->belief, walk->at)) {
        walk->move_reason = FLOODFILL_FLOODS_AGAIN;
        flood(mouse);
    }
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options)
{
    struct floodfill *mouse = state;
    walk_begin(&mouse->walk, maze, step);
    mouse->flooded = 0;
    if (!belief_begin(&mouse->belief, maze))
        return false;
    belief_look(&mouse->belief, maze->start);
    if (!mouse->walk.ended)
        flood(mouse);
    return true;
}

/* The floods are done as it moves. This only owns up to the time that they took. */
static bool work_ahead(void *state)
{
    struct floodfill *mouse = state;
    bool took_long = mouse->flooded >= CELLS_A_SLICE && !mouse->walk.ended;
    mouse->flooded -= took_long ? CELLS_A_SLICE : 0;
    return took_long;
}

static void destroy(void *state)
{
    belief_destroy(&((struct floodfill *)state)->belief);
}

static bool accepts(const struct algorithm *algorithm, const struct maze *maze, struct error *error)
{
    return maze->width * maze->height <= MOST_CELLS ||
           error_set(error, "%s takes mazes of up to %d cells, and this one is %d x %d",
                     algorithm->name, MOST_CELLS, maze->width, maze->height);
}

static const struct method method = {
    .family = FAMILY_MAPPING_WALKER,
    .gives_reasons = true,
    .state_size = sizeof(struct floodfill),
    .begin = begin,
    .accepts = accepts,
    .destroy = destroy,
    .work_ahead = work_ahead,
    WALK_METHODS,
};

const struct algorithm floodfill_algorithm = {
    .id = ALGORITHM_FLOODFILL,
    .name = "floodfill",
    .method = &method,
};
