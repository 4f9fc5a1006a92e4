/* The flood fill gives its own reasons; this adds what it believes. */
#include <inttypes.h>

#include "replay/sources/floodfill.h"
#include "view/explain/narrators/phrases.h"

static uint32_t distance_of(const struct run *run, struct point at)
{
    return belief_distance(floodfill_belief(run), at);
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    struct event event = run_latest_event(run);
    add_reason(words, run, event);
    if (!run_outcome(run) && event.kind == EVENT_MOVE)
        words_add(words, " Its label is %" PRIu32 ".", distance_of(run, event.at));
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    struct point at = run_latest_event(run).at;
    words_add(&rows[0], "Labels round %d,%d", at.x, at.y);
    for (enum direction side = NORTH; side < DIRECTION_COUNT && (int)side + 1 < row_count; side++) {
        struct words *row = &rows[side + 1];
        words_add(row, "%-6s ", direction_name(side));
        if (!maze_is_open(run_maze(run), at, side))
            words_add(row, "wall");
        else if (distance_of(run, neighbour(at, side)) == BELIEF_NO_WAY)
            words_add(row, "none");
        else
            words_add(row, "%" PRIu32, distance_of(run, neighbour(at, side)));
    }
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    if (distance_of(run, at) == BELIEF_NO_WAY)
        words_add(words, "on its map, no way leads from here to an exit");
    else
        words_add(words, "on its map, distance %" PRIu32 " from an exit", distance_of(run, at));
    if (run_marks(run, at)) {
        words_add(words, "; ");
        add_visits(words, run_marks(run, at));
    }
    words_add(words, ".");
}

const struct narrator floodfill_narrator = {
    .count = walker_count,
    .sentence = sentence,
    .lines = lines_of_reasons,
    .state = state,
    .facts = facts,
    .knows_all_cells = true,
};
