/* A drawing does not say in which order its cells come, and a route may run beside itself. So this
 * looks for one path through them all, by a depth-first search that goes first to the cell with
 * fewest ways on. Failing that it gives the shortest path through some of them. The problem is
 * NP-complete, so in an open room it may have to give up. */
#include "student/answer/marks.h"

#include <stdlib.h>
#include <string.h>

#include "solve/ways.h"

enum { MOST_RETREATS = 1 << 16 };

struct marked_maze {
    struct answer_draft *draft;
    const struct maze *maze;
    bool *marks;
    size_t count;
    int retreats;
    enum { LEGAL_MOVES, THROUGH_WALLS, AND_DIAGONALLY } moves;
};

static bool leads_on(const struct marked_maze *marked, struct point from, unsigned way)
{
    struct point to = way_neighbour(from, way);
    if (!maze_contains(marked->maze, to) ||
        !(marked->marks[cell_at(marked->maze, to)] || maze_is_exit(marked->maze, to)))
        return false;
    if (marked->moves == LEGAL_MOVES)
        return move_is_legal(marked->maze, marked->draft->options, from, to);
    return way < DIRECTION_COUNT || marked->moves == AND_DIAGONALLY;
}

/* The best way on that is not in `tried`, or WAY_COUNT. An exit must come last. */
static unsigned next_way(const struct marked_maze *marked, struct point from, unsigned tried,
                         bool is_last)
{
    unsigned best = WAY_COUNT;
    int fewest = WAY_COUNT + 1;
    for (unsigned way = 0; way < WAY_COUNT; way++) {
        if (tried >> way & 1 || !leads_on(marked, from, way) ||
            maze_is_exit(marked->maze, way_neighbour(from, way)) != is_last)
            continue;
        int ways_on = 0;
        for (unsigned onward = 0; onward < WAY_COUNT; onward++)
            ways_on += leads_on(marked, way_neighbour(from, way), onward);
        best = ways_on < fewest ? way : best;
        fewest = ways_on < fewest ? ways_on : fewest;
    }
    return best;
}

/* `tried` has a byte for each cell. If this fails, the marks are as they were. */
static bool find_whole_path(struct marked_maze *marked, uint8_t *tried)
{
    struct route *path = &marked->draft->candidate;
    bool goes_on = answer_draft_add(marked->draft, marked->maze->start);
    while (goes_on && path->count > 0 && path->count < marked->count + 2) {
        struct point at = path->cells[path->count - 1];
        uint32_t cell = cell_at(marked->maze, at);
        unsigned way = marked->retreats < MOST_RETREATS
                           ? next_way(marked, at, tried[cell], path->count > marked->count)
                           : WAY_COUNT;
        if (way == WAY_COUNT) {
            tried[cell] = 0;
            marked->marks[cell] = --path->count > 0;
            marked->retreats++;
        } else {
            tried[cell] |= (uint8_t)(1U << way);
            marked->marks[cell_at(marked->maze, way_neighbour(at, way))] = false;
            goes_on = answer_draft_add(marked->draft, way_neighbour(at, way));
        }
    }
    return path->count > 0;
}

/* Breadth-first, to an exit or else as far as the marks go. Returns whether it is an exit. */
static bool find_short_path(struct marked_maze *marked, uint8_t *ways_back)
{
    const struct maze *maze = marked->maze;
    struct route *queue = &marked->draft->candidate;
    memset(ways_back, WAY_COUNT, cell_limit(maze));
    queue->count = 0;
    answer_draft_add(marked->draft, maze->start);
    struct point at = maze->start;
    for (size_t taken = 0; taken < queue->count && !maze_is_exit(maze, at = queue->cells[taken]);
         taken++)
        for (unsigned way = 0; way < WAY_COUNT; way++) {
            struct point to = way_neighbour(at, way);
            if (leads_on(marked, at, way) && ways_back[cell_at(maze, to)] == WAY_COUNT &&
                answer_draft_add(marked->draft, to))
                ways_back[cell_at(maze, to)] = (uint8_t)way_back(way);
        }
    bool arrives = maze_is_exit(maze, at);
    for (queue->count = 0; answer_draft_add(marked->draft, at) && !same_point(at, maze->start);)
        at = way_neighbour(at, ways_back[cell_at(maze, at)]);
    route_reverse(queue);
    return arrives;
}

/* A mark that no path could both enter and leave. */
static bool has_dead_end(const struct marked_maze *marked)
{
    const struct maze *maze = marked->maze;
    for (uint32_t cell = 0; cell < cell_limit(maze); cell++) {
        if (!marked->marks[cell])
            continue;
        struct point at = cell_point(maze, cell);
        int ways = move_is_legal(maze, marked->draft->options, at, maze->start);
        for (unsigned way = 0; way < WAY_COUNT; way++)
            ways += leads_on(marked, at, way);
        if (ways < 2)
            return true;
    }
    return false;
}

static void offer_with_strays(struct marked_maze *marked)
{
    struct answer_draft *draft = marked->draft;
    bool is_tangle = marked->retreats >= MOST_RETREATS && !has_dead_end(marked);
    for (size_t i = 0; i < draft->candidate.count; i++)
        marked->marks[cell_at(marked->maze, draft->candidate.cells[i])] = false;
    size_t count = 0;
    uint32_t first = 0;
    for (uint32_t cell = 0; cell < cell_limit(marked->maze); cell++)
        if (marked->marks[cell] && count++ == 0)
            first = cell;
    if (answer_draft_offer(draft, ROUTE_DRAWING, count)) {
        draft->answer->stray = cell_point(marked->maze, first);
        draft->answer->is_tangle = is_tangle;
    }
}

void marks_offer_route(struct answer_draft *draft, bool *marks)
{
    struct marked_maze marked = {draft, draft->maze, marks, 0, 0, LEGAL_MOVES};
    for (uint32_t cell = 0; cell < cell_limit(draft->maze); cell++)
        marked.count += marks[cell];
    uint8_t *scratch = calloc(cell_limit(draft->maze), 1);
    draft->is_out_of_memory |= !scratch;
    if (scratch && !find_whole_path(&marked, scratch)) {
        /* If only an illegal move joins the marks up, that is the move to show. */
        while (!find_short_path(&marked, scratch) && marked.moves < AND_DIAGONALLY)
            marked.moves++;
        marked.moves = LEGAL_MOVES;
        if (draft->candidate.count > 0 &&
            !maze_is_exit(draft->maze, draft->candidate.cells[draft->candidate.count - 1]))
            find_short_path(&marked, scratch);
    }
    offer_with_strays(&marked);
    free(scratch);
}
