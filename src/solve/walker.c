#include "solve/walker.h"

#include <stdlib.h>

/* The rule. */

enum turn hand_try(enum hand hand, int attempt)
{
    static const enum turn tries[][DIRECTION_COUNT] = {
        [HAND_LEFT] = {TURN_LEFT, TURN_AHEAD, TURN_RIGHT, TURN_BACK},
        [HAND_RIGHT] = {TURN_RIGHT, TURN_AHEAD, TURN_LEFT, TURN_BACK},
    };
    return tries[hand][attempt];
}

int hand_looks(enum hand hand, enum direction facing, unsigned open_sides)
{
    for (int attempt = 0; attempt < DIRECTION_COUNT; attempt++)
        if (open_sides & side_bit(turned(facing, hand_try(hand, attempt))))
            return attempt + 1;
    return 0;
}

struct point hand_post(enum hand hand, struct point at, enum direction facing)
{
    unsigned sides = side_bit(opposite(facing)) | side_bit(turned(facing, hand_try(hand, 0)));
    return (struct point){at.x + ((sides & side_bit(EAST)) != 0),
                          at.y + ((sides & side_bit(SOUTH)) != 0)};
}

/* A walker starts with its back to a wall, so that its first try puts its hand on that wall. */
struct outset walker_outset(const struct maze *maze)
{
    struct point at = maze->start;
    if (at.x == 0 || at.x == maze->width - 1)
        return (struct outset){at.x == 0 ? EAST : WEST, 0};
    if (at.y == 0 || at.y == maze->height - 1)
        return (struct outset){at.y == 0 ? SOUTH : NORTH, 0};
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        if (!maze_is_open(maze, at, opposite(facing)))
            return (struct outset){facing, 0};

    struct outset outset = {NORTH, 0};
    for (; maze_is_open(maze, at, NORTH); at = neighbour(at, NORTH))
        outset.approach++;
    return outset;
}

enum direction walker_facing_after(struct outset outset, uint32_t moves, enum direction facing)
{
    return moves > 0 && moves == outset.approach ? SOUTH : facing;
}

/* The rule as a table, which makes a move two loads and no branch. */

enum { CELL_VALUES = (CELL_FLOOR | CELL_SIDES) + 1, MOVES_A_TURN = 6 };

struct heading {
    ptrdiff_t offset[CELL_VALUES]; /* by the cell's byte: from this cell to the next */
    const struct heading *then[CELL_VALUES];
    enum direction facing;
};

struct stance {
    const uint8_t *cell;
    const struct heading *heading;
};

struct walker {
    enum hand hand;
    struct heading headings[DIRECTION_COUNT];
    ptrdiff_t stride; /* that the offsets were made for */

    struct outset outset;
    struct stance stance;
    /* The stance after the first move by the rule. A move can be undone in only one way, so this
     * is the first stance that can come round again, and the only one to watch for. */
    struct stance first;
    uint32_t moves;
    enum outcome outcome;

    struct point at; /* kept for events only */
    bool announced;
};

static void tabulate(struct walker *walker, ptrdiff_t stride)
{
    const ptrdiff_t offsets[] = {[NORTH] = -stride, [EAST] = 1, [SOUTH] = stride, [WEST] = -1};
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++) {
        struct heading *heading = &walker->headings[facing];
        heading->facing = facing;
        for (unsigned sides = 1; sides <= CELL_SIDES; sides++) {
            int looks = hand_looks(walker->hand, facing, sides);
            enum direction way = turned(facing, hand_try(walker->hand, looks - 1));
            heading->offset[CELL_FLOOR | sides] = offsets[way];
            heading->then[CELL_FLOOR | sides] = &walker->headings[way];
        }
    }
    walker->stride = stride;
}

static inline struct stance follow(struct stance from)
{
    return (struct stance){from.cell + from.heading->offset[*from.cell],
                           from.heading->then[*from.cell]};
}

static inline enum outcome outcome_at(struct stance stance, const struct stance *first)
{
    if (*stance.cell & CELL_EXIT)
        return OUTCOME_SOLVED;
    if (__builtin_expect(stance.cell != first->cell, true))
        return OUTCOME_UNKNOWN;
    return stance.heading == first->heading ? OUTCOME_LOOPS : OUTCOME_UNKNOWN;
}

static void step(struct walker *walker)
{
    struct stance *stance = &walker->stance;
    if (walker->moves < walker->outset.approach) {
        stance->cell -= walker->stride;
    } else {
        enum direction facing =
            walker_facing_after(walker->outset, walker->moves, stance->heading->facing);
        *stance = follow((struct stance){stance->cell, &walker->headings[facing]});
    }
    walker->outcome = outcome_at(*stance, &walker->first);
    if (walker->moves++ == walker->outset.approach)
        walker->first = *stance;
}

/* The method. */

static void *create(const struct algorithm *algorithm)
{
    struct walker *walker = calloc(1, sizeof *walker);
    if (walker)
        walker->hand = (enum hand)algorithm->variant;
    return walker;
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)options;
    struct walker *walker = state;
    if (walker->stride != maze->stride)
        tabulate(walker, maze->stride);
    walker->outset = walker_outset(maze);
    walker->stance = (struct stance){maze->cells + maze_index(maze, maze->start),
                                     &walker->headings[walker->outset.facing]};
    walker->first = (struct stance){0};
    walker->moves = 0;
    walker->outcome = outcome_at(walker->stance, &walker->first);
    if (!walker->outcome && !(*walker->stance.cell & CELL_SIDES))
        walker->outcome = OUTCOME_NO_ROUTE;
    walker->at = maze->start;
    walker->announced = false;
    return true;
}

static bool next(void *state, struct event *event)
{
    struct walker *walker = state;
    enum event_kind kind = EVENT_MOVE;
    if (!walker->announced) {
        walker->announced = true;
        kind = EVENT_START;
    } else if (walker->outcome) {
        kind = EVENT_END;
    } else {
        step(walker);
        walker->at = neighbour(walker->at, walker->stance.heading->facing);
    }
    *event = (struct event){.kind = kind,
                            .step = walker->moves,
                            .at = walker->at,
                            .facing = walker->stance.heading->facing};
    return true;
}

/* In a wide maze each row is far from the last in memory, so those that the walker may soon come to
 * are asked for in good time. They need not exist. */
static inline __attribute__((always_inline)) void look_ahead(const struct walker *walker)
{
    enum { WIDE = 512, NEAREST_ROW = 7, FURTHEST_ROW = 12 };
    if (walker->stride < WIDE)
        return;
    uintptr_t here = (uintptr_t)walker->stance.cell;
#pragma GCC unroll 8
    for (uintptr_t row = NEAREST_ROW; row <= FURTHEST_ROW; row++) {
        /* NOLINTBEGIN(performance-no-int-to-ptr) */
        __builtin_prefetch((const void *)(here + row * (uintptr_t)walker->stride));
        __builtin_prefetch((const void *)(here - row * (uintptr_t)walker->stride));
        /* NOLINTEND(performance-no-int-to-ptr) */
    }
}

/* Makes the same moves as `step`. Each move must wait for the one before, so the walkers take
 * turns and their waits overlap. */
static bool finish(void *const *states, size_t count)
{
    struct walker *walking[MAX_SOLVERS_TOGETHER];
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        struct walker *walker = states[i];
        while (!walker->outcome && !walker->first.cell)
            step(walker);
        if (!walker->outcome)
            walking[left++] = walker;
    }
    for (uint32_t rounds = 0; left > 0; rounds += MOVES_A_TURN)
        for (size_t i = left; i-- > 0;) {
            struct walker *walker = walking[i];
            struct stance stance = walker->stance;
            look_ahead(walker);
#pragma GCC unroll 8
            for (uint32_t move = 1; move <= MOVES_A_TURN; move++) {
                stance = follow(stance);
                if (outcome_at(stance, &walker->first)) {
                    walker->outcome = outcome_at(stance, &walker->first);
                    walker->moves += rounds + move;
                    walking[i] = walking[--left];
                    break;
                }
            }
            walker->stance = stance;
        }
    return true;
}

static uint32_t examined(const void *state)
{
    return ((const struct walker *)state)->moves + 1;
}

static struct result result(const void *state)
{
    enum outcome outcome = ((const struct walker *)state)->outcome;
    return (struct result){outcome, outcome == OUTCOME_SOLVED ? examined(state) : 0};
}

static const struct method method = {
    FAMILY_WALKER, create, free, begin, next, finish, result, examined, NULL, NULL, false,
};

const struct algorithm left_algorithm = {
    .id = ALGORITHM_LEFT,
    .name = "left",
    .method = &method,
    .variant = HAND_LEFT,
};

const struct algorithm right_algorithm = {
    .id = ALGORITHM_RIGHT,
    .name = "right",
    .method = &method,
    .variant = HAND_RIGHT,
};
