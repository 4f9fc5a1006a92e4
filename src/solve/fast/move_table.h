/* A walker's rule as a table, which makes a move two loads and no branch. The table is filled by
 * asking the rule about every facing and every set of open sides. */
#pragma once

#include "solve/walk.h"

typedef enum direction move_rule(enum hand hand, enum direction facing, unsigned open_sides);

enum { CELL_VALUES = (CELL_FLOOR | CELL_SIDES) + 1 };

/* The moves of a walker that faces one way, by the byte of the cell that it is on. */
struct move_row {
    ptrdiff_t offset[CELL_VALUES]; /* from that cell to the next */
    const struct move_row *then[CELL_VALUES];
    enum direction facing;
    struct point step; /* one cell that way */
};

/* A walker's place and facing. */
struct table_position {
    const uint8_t *cell;
    const struct move_row *row;
};

/* Zero it before the first move_table_begin, and keep it to one rule and hand. */
struct move_table {
    struct move_row rows[DIRECTION_COUNT];
    ptrdiff_t stride; /* of the mazes that the offsets fit */
    struct walk *walk;
    struct table_position first, now;
};

/* Takes a walk over from where it stands. */
void move_table_begin(struct move_table *table, struct walk *walk, move_rule *rule, enum hand hand);

/* Moves each walk, until one more move would bring it to an exit, or back to the place and facing
 * at which it was taken over. That move is left to the walker's own step. */
void move_tables_follow(struct move_table **tables, size_t count);

/* Likewise for one walk, but for up to `room` moves, with an event for each. Returns how many. The
 * walk may have gone on by its own step since move_table_begin. */
size_t move_table_tell(struct move_table *table, struct event *events, size_t room);
