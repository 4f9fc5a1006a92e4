#include "solve/fast/move_table.h"

#include "solve/cell.h"

enum { MOVES_A_TURN = 6 };

static void fill_rows(struct move_table *table, move_rule *rule, enum hand hand)
{
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++) {
        struct move_row *row = &table->rows[facing];
        row->facing = facing;
        row->step = neighbour((struct point){}, facing);
        for (unsigned sides = 1; sides <= CELL_SIDES; sides++)
            row->then[CELL_FLOOR | sides] = &table->rows[rule(hand, facing, sides)];
    }
}

static void fit_offsets(struct move_table *table, ptrdiff_t stride)
{
    const ptrdiff_t offsets[] = {[NORTH] = -stride, [EAST] = 1, [SOUTH] = stride, [WEST] = -1};
    for (struct move_row *row = table->rows; row < table->rows + DIRECTION_COUNT; row++)
        for (unsigned cell = CELL_FLOOR + 1; cell < CELL_VALUES; cell++)
            row->offset[cell] = offsets[row->then[cell]->facing];
    table->stride = stride;
}

static struct table_position position_of_walk(const struct move_table *table)
{
    const struct walk *walk = table->walk;
    return (struct table_position){walk->maze->cells + maze_index(walk->maze, walk->at),
                                   &table->rows[walk->facing]};
}

void move_table_begin(struct move_table *table, struct walk *walk, move_rule *rule, enum hand hand)
{
    const struct maze *maze = walk->maze;
    if (!table->stride)
        fill_rows(table, rule, hand);
    if (table->stride != maze->stride)
        fit_offsets(table, maze->stride);
    table->walk = walk;
    table->first = table->now = position_of_walk(table);
}

static inline struct table_position moved(struct table_position from)
{
    return (struct table_position){from.cell + from.row->offset[*from.cell],
                                   from.row->then[*from.cell]};
}

static inline bool ends_walk(const struct move_table *table, struct table_position position)
{
    return *position.cell & CELL_EXIT ||
           (__builtin_expect(position.cell == table->first.cell, false) &&
            position.row == table->first.row);
}

static void hand_back(const struct move_table *table, struct table_position position,
                      uint32_t moves)
{
    struct walk *walk = table->walk;
    walk->at = cell_point(walk->maze, (uint32_t)(position.cell - walk->maze->cells));
    walk->facing = position.row->facing;
    walk->moves += moves;
}

/* In a wide maze each row is far from the last in memory, so those that the walker may soon come to
 * are asked for in good time. They need not exist. */
[[gnu::always_inline]]
static inline void prefetch_rows(const struct move_table *table)
{
    enum { WIDE = 512, NEAREST_ROW = 7, FURTHEST_ROW = 12 };
    if (table->stride < WIDE)
        return;
    uintptr_t here = (uintptr_t)table->now.cell;
#pragma GCC unroll 8
    for (uintptr_t row = NEAREST_ROW; row <= FURTHEST_ROW; row++) {
        /* NOLINTBEGIN(performance-no-int-to-ptr) */
        __builtin_prefetch((const void *)(here + row * (uintptr_t)table->stride));
        __builtin_prefetch((const void *)(here - row * (uintptr_t)table->stride));
        /* NOLINTEND(performance-no-int-to-ptr) */
    }
}

/* Each move must wait for the one before, so the walkers take turns and their waits overlap. */
void move_tables_follow(struct move_table **tables, size_t count)
{
    for (uint32_t moves = 0; count > 0; moves += MOVES_A_TURN)
        for (size_t i = count; i-- > 0;) {
            struct move_table *table = tables[i];
            struct table_position position = table->now;
            prefetch_rows(table);
#pragma GCC unroll 8
            for (uint32_t move = 0; move < MOVES_A_TURN; move++) {
                struct table_position next = moved(position);
                if (__builtin_expect(ends_walk(table, next), false)) {
                    hand_back(table, position, moves + move);
                    tables[i] = tables[--count];
                    break;
                }
                position = next;
            }
            table->now = position;
        }
}

size_t move_table_tell(struct move_table *table, struct event *events, size_t room)
{
    struct walk *walk = table->walk;
    struct table_position position = position_of_walk(table);
    struct point at = walk->at;
    uint32_t moves = walk->moves;
    uint32_t told = 0;
    for (room = walk->ended ? 0 : room; told < room && !ends_walk(table, moved(position)); told++) {
        if (told % MOVES_A_TURN == 0) {
            table->now = position;
            prefetch_rows(table);
        }
        position = moved(position);
        at = (struct point){at.x + position.row->step.x, at.y + position.row->step.y};
        events[told] = (struct event){
            .kind = EVENT_MOVE, .step = ++moves, .at = at, .facing = position.row->facing};
    }
    hand_back(table, position, told);
    return told;
}
