#include "replay/frontier.h"

#include "solve/strategy.h"

static bool is_passed(const struct run *run, const struct offer *offer, struct point at)
{
    if (offer->step != run->whole_steps)
        return offer->step < run->whole_steps;
    for (size_t i = 0; run->detail > 0 && i < run_event_count(run); i++)
        if (same_point(run_event(run, i).at, at))
            return true;
    return false;
}

const struct offer *frontier_offer(const struct run *run, struct point at)
{
    const struct offers *offers = &run->recording.offers;
    const struct offer *offer = &offers->items[offers->latest[spot_of(run->recording.tiling, at)]];
    while (!offers->is_stack && offer->link && !is_passed(run, offer, at))
        offer = &offers->items[offer->link];
    return offer;
}

/* Whether the half that began at the exits takes the next cell. */
static bool is_exits_turn(const struct run *run)
{
    const struct recording *recording = &run->recording;
    size_t next = run->applied;
    while (next < recording->count && recording->entries[next].code == ENTRY_QUEUE)
        next++;
    return next < recording->count && recording->entries[next].code == ENTRY_TAKE &&
           recording->offers.items[recording->offers.latest[recording->entries[next].spot]]
               .from_exit;
}

static bool precedes(const struct run *run, const struct offer *a, const struct offer *b)
{
    const struct offer *first = run->recording.offers.items;
    if (a->from_exit != b->from_exit)
        return a->from_exit == is_exits_turn(run);
    return search_precedes(run_algorithm(run),
                           (struct frontier_entry){a->cost, a->estimate, (uint32_t)(a - first), 0},
                           (struct frontier_entry){b->cost, b->estimate, (uint32_t)(b - first), 0});
}

static void list_tile(const struct run *run, uint32_t tile, struct frontier_list *frontier,
                      const struct offer *offers[FRONTIER_LISTED])
{
    for (uint32_t spot = tile * TILE_CELLS; spot < (tile + 1) * TILE_CELLS; spot++) {
        if (!marks_are_waiting(run->marks[spot]))
            continue;
        struct point at = point_of(run->recording.tiling, spot);
        const struct offer *offer = frontier_offer(run, at);
        size_t place = frontier->listed;
        frontier->listed += frontier->listed < FRONTIER_LISTED;
        for (; place > 0 && precedes(run, offer, offers[place - 1]); place--)
            if (place < FRONTIER_LISTED) {
                offers[place] = offers[place - 1];
                frontier->cells[place] = frontier->cells[place - 1];
            }
        if (place < FRONTIER_LISTED) {
            offers[place] = offer;
            frontier->cells[place] = at;
        }
    }
}

/* A stack can hold most of the maze, so it is read from the top and not searched. */
static void list_stack(const struct run *run, struct frontier_list *frontier)
{
    const struct recording *recording = &run->recording;
    /* After the search, each step is one entry: of the route, or to end with. */
    size_t latest = run->applied - 1 - (run_latest_event(run).step - run_search_step(run));
    latest -= recording->entries[latest].code == ENTRY_NOTHING;
    uint32_t spot = recording->entries[latest].spot;
    for (bool is_gone = recording->entries[latest].code == ENTRY_TAKE;
         spot && frontier->listed < FRONTIER_LISTED; is_gone = false) {
        if (!is_gone)
            frontier->cells[frontier->listed++] = point_of(recording->tiling, spot);
        spot = recording->offers.items[recording->offers.latest[spot]].link;
    }
}

struct frontier_list frontier_of(const struct run *run)
{
    struct frontier_list frontier = {0};
    const struct offer *offers[FRONTIER_LISTED];
    bool is_stack = run->recording.offers.is_stack;
    for (uint32_t tile = 0; tile < run->recording.tiling.count; tile++) {
        uint32_t waiting = run->tiles[tile] / TILE_WAITING;
        frontier.size += waiting;
        if (waiting && !is_stack)
            list_tile(run, tile, &frontier, offers);
    }
    if (is_stack)
        list_stack(run, &frontier);
    return frontier;
}
