#include "replay/frontier.h"

#include "replay/recording.h"
#include "solve/strategy.h"

static bool is_passed(const struct run *run, uint32_t step, struct point at)
{
    if (step != run->whole_steps)
        return step < run->whole_steps;
    for (size_t i = 0; run->detail > 0 && i < run_event_count(run); i++)
        if (same_point(run_event(run, i).at, at))
            return true;
    return false;
}

/* The number of the spot's last queuing in the whole recording, or 0. */
static uint32_t last_queuing(const struct recording *recording, uint32_t spot)
{
    struct reach reach = tables_reach(&recording->tables, spot);
    return reach.state == REACH_LABELLED ? 0 : reach.number;
}

/* The number of the cell's latest queuing that the cursor has passed, or 0. */
static inline uint32_t current_queuing(const struct run *run, struct point at)
{
    const struct queue_log *log = &run->recording->queue_log;
    uint32_t number = last_queuing(run->recording, spot_of(run->tiling, at));
    while (number && log->items[number].before && !is_passed(run, log->items[number].step, at))
        number = log->items[number].before;
    return number;
}

uint32_t frontier_step(const struct run *run, struct point at)
{
    uint32_t number = current_queuing(run, at);
    return number ? run->recording->queue_log.items[number].step : 0;
}

struct queued_cell frontier_cell(const struct run *run, struct point at)
{
    uint32_t number = current_queuing(run, at);
    if (!number)
        return (struct queued_cell){};
    /* Cells are asked for row by row, and the log is in another order. */
    enum { AHEAD = 2 * TILE_CELLS };
    uint32_t ahead = spot_of(run->tiling, at) + AHEAD;
    if (ahead + TILE_SIDE < run->tiling.count * TILE_CELLS) {
        const struct queuing *items = run->recording->queue_log.items;
        __builtin_prefetch(&items[last_queuing(run->recording, ahead)]);
        __builtin_prefetch(&items[last_queuing(run->recording, ahead + TILE_SIDE)]);
    }
    const struct queuing *queuing = &run->recording->queue_log.items[number];
    return (struct queued_cell){.cost = queuing->cost,
                                .estimate = queuing->estimate,
                                .step = queuing->step,
                                .order = number,
                                .taken = run_marks(run, at) & MARK_DONE ? queuing->taken : 0,
                                .from_exit = queuing->from_exit};
}

uint64_t frontier_f(const struct run *run, struct queued_cell cell)
{
    struct heap_order order = heap_order_of(search_strategy(run_algorithm(run)), &run->options);
    return heap_f(&order, cell.cost, cell.estimate);
}

struct point frontier_parent(const struct run *run, struct point at)
{
    const struct queuing *items = run->recording->queue_log.items;
    uint32_t number = current_queuing(run, at);
    return number ? point_of(run->tiling, queuing_parent(&items[number])) : at;
}

/* Whether the half that began at the exits takes the next cell. */
static bool is_exits_turn(const struct run *run)
{
    const struct recording *recording = run->recording;
    const struct record *next = recording->records + run->applied;
    const struct record *end = recording->records + recording->count;
    while (next < end && next->effect == EFFECT_QUEUE)
        next++;
    return next < end && next->effect == EFFECT_TAKE &&
           recording->queue_log.items[last_queuing(recording, next->spot)].from_exit;
}

/* The cells that are nearest one end of the frontier, of those seen so far. */
struct ranking {
    enum frontier_kind kind;
    struct heap_order order;
    bool from_back;
    size_t count, room;
    struct queued_cell keys[FRONTIER_LISTED];
    struct point *cells;
};

static bool precedes(const struct run *run, const struct ranking *ranking,
                     const struct queued_cell *a, const struct queued_cell *b)
{
    if (a->from_exit != b->from_exit)
        return a->from_exit == is_exits_turn(run);
    if (ranking->kind != FRONTIER_HEAP)
        return (a->order < b->order) == (ranking->kind == FRONTIER_QUEUE);
    const struct heap_order *order = &ranking->order;
    return heap_precedes(
        order, &(struct frontier_entry){a->cost, heap_weigh(order, a->estimate), a->order, 0},
        &(struct frontier_entry){b->cost, heap_weigh(order, b->estimate), b->order, 0});
}

static void rank(const struct run *run, struct ranking *ranking, struct point at,
                 const struct queued_cell *key)
{
    size_t place = ranking->count;
    ranking->count += ranking->count < ranking->room;
    for (;
         place > 0 && precedes(run, ranking, key, &ranking->keys[place - 1]) != ranking->from_back;
         place--)
        if (place < ranking->room) {
            ranking->keys[place] = ranking->keys[place - 1];
            ranking->cells[place] = ranking->cells[place - 1];
        }
    if (place < ranking->room) {
        ranking->keys[place] = *key;
        ranking->cells[place] = at;
    }
}

/* `front` may be nullptr. */
static void rank_tile(const struct run *run, uint32_t tile, struct ranking *front,
                      struct ranking *back)
{
    for (uint32_t spot = tile * TILE_CELLS; spot < (tile + 1) * TILE_CELLS; spot++) {
        if (!marks_are_waiting(marks_at(run->marks, spot)))
            continue;
        struct point at = point_of(run->tiling, spot);
        struct queued_cell key = frontier_cell(run, at);
        if (key.order == 0) /* it has a wave's label */
            continue;
        if (front)
            rank(run, front, at, &key);
        rank(run, back, at, &key);
    }
}

/* The cell that the search last queued or took. */
static struct point latest_cell(const struct run *run)
{
    const struct record *records = run->recording->records;
    /* After the search, each step is one record: of the route, or to end with. */
    size_t latest = run->applied - 1 - (run_latest_event(run).step - run_search_step(run));
    latest -= latest > 0 && recording_event(run->recording, latest, 0).kind == EVENT_END;
    return point_of(run->tiling, records[latest].spot);
}

/* A stack can hold most of the maze, so it is read from the top and not searched. Some entries are
 * dead: the top may have just been taken, and a cell that is stacked again leaves one behind. */
static void list_stack_top(const struct run *run, struct frontier_list *list)
{
    enum { MOST_ENTRIES_READ = 1 << 12 };
    const struct queuing *items = run->recording->queue_log.items;
    struct point at = latest_cell(run);
    uint32_t number = current_queuing(run, at);
    for (int read = 0; number && read < MOST_ENTRIES_READ && list->listed < FRONTIER_LISTED;
         read++) {
        if (marks_are_waiting(run_marks(run, at)) && number == current_queuing(run, at))
            list->cells[list->listed++] = at;
        if (!items[number].beneath)
            return;
        uint32_t above = number;
        at = point_of(run->tiling, items[above].beneath);
        for (number = last_queuing(run->recording, items[above].beneath); number >= above;)
            number = items[number].before;
    }
}

/* Its bottom is in the tiles that the search came to first, so the others need not be read. */
static void list_stack_bottom(const struct run *run, struct ranking *back)
{
    const uint32_t *first_steps = run->recording->tables.tile_steps;
    for (uint32_t tile = 0; tile < run->tiling.count; tile++)
        if (run->tiles[tile] >= TILE_WAITING &&
            (back->count < back->room || first_steps[tile] - 1 <= back->keys[back->room - 1].step))
            rank_tile(run, tile, nullptr, back);
}

struct frontier_list frontier_of(const struct run *run)
{
    struct frontier_list list = {};
    struct strategy strategy = search_strategy(run_algorithm(run));
    struct heap_order order = heap_order_of(strategy, &run->options);
    struct ranking front = {strategy.frontier, order, .room = FRONTIER_LISTED, .cells = list.cells};
    struct ranking back = {strategy.frontier, order, .from_back = true, .room = FRONTIER_TAIL,
                           .cells = list.tail};
    bool is_stack = strategy.frontier == FRONTIER_STACK;
    for (uint32_t tile = 0; tile < run->tiling.count; tile++) {
        uint32_t waiting = run->tiles[tile] / TILE_WAITING;
        list.size += waiting;
        if (waiting && !is_stack)
            rank_tile(run, tile, &front, &back);
    }
    list.listed = front.count;
    if (is_stack) {
        list_stack_top(run, &list);
        list_stack_bottom(run, &back);
    }
    list.tail_listed = back.count;
    return list;
}
