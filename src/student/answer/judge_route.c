#include <stdlib.h>
#include <string.h>

#include "solve/ways.h"
#include "student/answer/hearing.h"

/* Whether the moves would make a route if they were taken in another order, or mirrored. */
static bool arrives_if(const struct hearing *hearing, bool backwards, struct point sign,
                       bool swaps_axes)
{
    const struct route *route = &hearing->answer->route;
    struct point at = hearing->maze->start;
    for (size_t i = 1; i < route->count; i++) {
        size_t move = backwards ? route->count - i : i;
        struct point way = way_towards(route->cells[move - 1], route->cells[move]);
        way = swaps_axes ? (struct point){way.y, way.x} : way;
        struct point to = {at.x + sign.x * way.x, at.y + sign.y * way.y};
        if (!move_is_legal(hearing->maze, &hearing->standard->options, at, to))
            return false;
        at = to;
    }
    return maze_is_exit(hearing->maze, at);
}

static void look_for_muddle(struct hearing *hearing)
{
    for (int muddle = 1; hearing->answer->form == ROUTE_MOVES && muddle < 16; muddle++) {
        bool backwards = muddle & 1;
        if (!arrives_if(hearing, backwards,
                        (struct point){muddle & 4 ? -1 : 1, muddle & 2 ? -1 : 1}, muddle & 8))
            continue;
        hearing->judgement->cause = backwards ? CAUSE_BACKWARDS : CAUSE_WRONG_LETTERS;
        judgement_add(hearing->judgement,
                      backwards ? " Taken from the last to the first%s, its moves would arrive."
                                : " With%s its letters swapped round, its moves would arrive.",
                      !backwards   ? " two or four of"
                      : muddle > 1 ? " and turned round"
                                   : "");
        return;
    }
}

static bool fail_move(struct hearing *hearing, size_t move, struct point from, struct point to)
{
    const struct maze *maze = hearing->maze;
    struct point gap = {abs(to.x - from.x), abs(to.y - from.y)};
    bool is_diagonal = gap.x == 1 && gap.y == 1;
    bool wraps = to.x < 0 || to.y < 0 ||
                 (gap.x + gap.y > 1 &&
                  (gap.x ? !gap.y && gap.x == maze->width - 1 : gap.y == maze->height - 1));
    const char *fault = !maze_contains(maze, to)              ? "leaves the maze"
                        : gap.x + gap.y == 0                  ? "stays where it is"
                        : gap.x > 1 || gap.y > 1              ? "is a jump"
                        : !maze_is_floor(maze, to)            ? "goes into a wall"
                        : !is_diagonal                        ? "goes through a wall"
                        : hearing->standard->options.diagonal ? "cuts a corner"
                                                              : "is diagonal";
    hearing_point_at(hearing, move, to);
    judgement_give(hearing->judgement, RULING_ILLEGAL,
                   is_diagonal ? CAUSE_DIAGONAL
                   : wraps     ? CAUSE_WRAPPING
                               : CAUSE_UNKNOWN,
                   "Move %zu, from %d,%d to %d,%d, %s.", move, from.x, from.y, to.x, to.y, fault);
    if (maze_is_exit(maze, from))
        judgement_add(hearing->judgement,
                      " It had reached the exit; give one route, that ends there.");
    look_for_muddle(hearing);
    return false;
}

static bool check_moves(struct hearing *hearing)
{
    const struct answer *answer = hearing->answer;
    const struct route *route = &answer->route;
    for (size_t move = 1; move < route->count; move++)
        if (!move_is_legal(hearing->maze, &hearing->standard->options, route->cells[move - 1],
                           route->cells[move]))
            return fail_move(hearing, move, route->cells[move - 1], route->cells[move]);
    struct point last = route->cells[route->count - 1];
    if (maze_is_exit(hearing->maze, last))
        return true;
    hearing_point_at(hearing, 0, last);
    bool is_beside =
        move_is_legal(hearing->maze, &hearing->standard->options, last, hearing->maze->first_exit);
    judgement_give(hearing->judgement, RULING_MISSES_EXIT,
                   is_beside ? CAUSE_STOPS_SHORT : CAUSE_UNKNOWN, "The route ends at %d,%d, %s.",
                   last.x, last.y,
                   is_beside                    ? "one move short of the exit"
                   : hearing_has_route(hearing) ? "which is not an exit"
                                                : "and no route reaches an exit");
    look_for_muddle(hearing);
    return false;
}

static bool are_same(const struct route *a, const struct route *b)
{
    return a->count == b->count && !memcmp(a->cells, b->cells, a->count * sizeof *a->cells);
}

static bool is_depth_first(struct hearing *hearing)
{
    enum { ORDERS = 24, MOST_CELLS = 1 << 20 }; /* beyond which 48 searches would take too long */
    bool is_found = false;
    for (uint64_t form = 0;
         !is_found && form < 2 * (uint64_t)ORDERS && cell_limit(hearing->maze) < MOST_CELLS;
         form++) {
        struct solve_options options = hearing->standard->options;
        settings_set(&options.settings, SETTING_ORDER, form / 2);
        settings_set(&options.settings, SETTING_MARK, form % 2);
        struct route route = {};
        struct result result;
        hearing->is_out_of_memory |=
            !route_find(&route, algorithms[ALGORITHM_DFS], hearing->maze, options, &result);
        is_found = are_same(&route, &hearing->answer->route);
        route_destroy(&route);
    }
    return is_found;
}

static uint64_t step_of(const struct hearing *hearing, struct point from, struct point to)
{
    return hearing->promise == PROMISE_CHEAPEST ? move_cost(hearing->maze, from, to) : COST_UNIT;
}

static bool is_on_best(const struct hearing *hearing, struct point from, struct point to)
{
    return move_is_legal(hearing->maze, &hearing->standard->options, from, to) &&
           hearing_distance(hearing, from) ==
               step_of(hearing, from, to) + hearing_distance(hearing, to);
}

static enum cause cause_of_detour(struct hearing *hearing)
{
    struct route shortest = {};
    struct result result = {};
    if (hearing->promise == PROMISE_CHEAPEST)
        hearing->is_out_of_memory |=
            !route_find(&shortest, algorithms[ALGORITHM_BFS], hearing->maze,
                        hearing->standard->options, &result);
    route_destroy(&shortest);
    if (result.squares == hearing->answer->route.count)
        return CAUSE_IGNORES_COSTS;
    return is_depth_first(hearing) ? CAUSE_DEPTH_FIRST : CAUSE_UNKNOWN;
}

static bool check_best(struct hearing *hearing)
{
    const struct route *route = &hearing->answer->route;
    size_t wrong = 0;
    uint64_t total = 0;
    for (size_t move = route->count - 1; move > 0; move--) {
        total += step_of(hearing, route->cells[move - 1], route->cells[move]);
        wrong = is_on_best(hearing, route->cells[move - 1], route->cells[move]) ? wrong : move;
    }
    if (wrong == 0)
        return true;
    struct point from = route->cells[wrong - 1];
    struct point to = route->cells[wrong];
    uint64_t best = hearing_distance(hearing, hearing->maze->start);
    enum unit unit = hearing->standard->options.unit;
    hearing_point_at(hearing, wrong, to);
    judgement_give(hearing->judgement, RULING_NOT_BEST, cause_of_detour(hearing),
                   "Move %zu, from %d,%d to %d,%d, is on no %s route. ", wrong, from.x, from.y,
                   to.x, to.y, hearing->promise == PROMISE_CHEAPEST ? "cheapest" : "shortest");
    if (hearing->promise == PROMISE_CHEAPEST)
        judgement_add(hearing->judgement, "This one costs %.10g, and the cheapest %.10g.",
                      cost_figure(total), cost_figure(best));
    else
        judgement_add(hearing->judgement, "This one has %u %s, and the shortest %u.",
                      length_in(unit, (uint32_t)route->count), unit_name(unit),
                      length_in(unit, (uint32_t)(best / COST_UNIT) + 1));
    for (unsigned way = WAY_COUNT; way-- > 0;)
        if (is_on_best(hearing, from, way_neighbour(from, way)))
            hearing_suggest(hearing, way_neighbour(from, way));
    return false;
}

/* A drawing cannot show a dead end that was walked twice, so only its cells are compared. */
static bool check_drawn_walk(struct hearing *hearing, const struct route *walk)
{
    const struct answer *answer = hearing->answer;
    bool *is_walked = calloc(cell_limit(hearing->maze), sizeof *is_walked);
    hearing->is_out_of_memory |= !is_walked;
    size_t count = 0;
    for (size_t i = 0; is_walked && i < walk->count; i++) {
        count += !is_walked[cell_at(hearing->maze, walk->cells[i])];
        is_walked[cell_at(hearing->maze, walk->cells[i])] = true;
    }
    bool agrees = is_walked && count == answer->route.count + answer->stray_count &&
                  (!answer->stray_count || is_walked[cell_at(hearing->maze, answer->stray)]);
    for (size_t i = 0; agrees && i < answer->route.count; i++)
        agrees = is_walked[cell_at(hearing->maze, answer->route.cells[i])];
    free(is_walked);
    return agrees || judgement_give(hearing->judgement, RULING_NOT_BEST, CAUSE_UNKNOWN,
                                    "The marked cells are not the %zu that %s walks on.", count,
                                    hearing->standard->algorithm->name);
}

static bool check_walk(struct hearing *hearing, const struct route *walk)
{
    const struct route *route = &hearing->answer->route;
    if (hearing->answer->form == ROUTE_DRAWING)
        return check_drawn_walk(hearing, walk);
    size_t move = 1;
    while (move < route->count && move < walk->count &&
           same_point(route->cells[move], walk->cells[move]))
        move++;
    if (move == route->count)
        return true;
    struct point from = route->cells[move - 1];
    struct point to = route->cells[move];
    hearing_point_at(hearing, move, to);
    judgement_give(hearing->judgement, RULING_NOT_BEST, CAUSE_UNKNOWN,
                   "Move %zu goes from %d,%d to %d,%d, where the %s walker ", move, from.x, from.y,
                   to.x, to.y, hearing->standard->algorithm->name);
    if (move < walk->count) {
        hearing_suggest(hearing, walk->cells[move]);
        judgement_add(hearing->judgement, "goes to %d,%d.", walk->cells[move].x,
                      walk->cells[move].y);
    } else {
        judgement_add(hearing->judgement, "has stopped.");
    }
    return false;
}

bool hearing_check_route(struct hearing *hearing, const struct route *walk)
{
    const struct answer *answer = hearing->answer;
    if (!check_moves(hearing))
        return false;
    if (hearing->promise == PROMISE_OWN_WALK)
        return check_walk(hearing, walk);
    if (answer->stray_count > 0 && !(answer->is_tangle && hearing->promise == PROMISE_ANY)) {
        hearing_point_at(hearing, 0, answer->stray);
        return judgement_give(
            hearing->judgement, RULING_ILLEGAL, CAUSE_UNKNOWN,
            "The marks are not one route: %zu of them, such as %d,%d, lie off it.",
            answer->stray_count, answer->stray.x, answer->stray.y);
    }
    return hearing->promise == PROMISE_ANY || check_best(hearing);
}
