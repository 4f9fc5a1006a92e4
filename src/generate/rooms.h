/* The perfect kinds think in rooms: every second cell of every second row, with walls between.
 *
 * An even side has one cell to spare. A wider room would hold a loop, so one inner line of wall,
 * the seam, is two cells thick instead. A side of 4 has no inner wall, and gets alcoves. */
#pragma once

#include "generate/carver.h"

/* What a room's mark can say. The low bits are free to hold a direction. */
enum { ROOM_DIRECTION = 3, ROOM_JOINED = 4, ROOM_WAITING = 8, ROOM_OUTSIDE = 16 };

struct rooms {
    struct carver *carver;
    struct point size;
    struct point seam; /* the first column and row beyond it */
    uint8_t *marks;    /* 0 at first, in a frame of ROOM_OUTSIDE */
};

/* The rooms of a maze, with no marks yet. */
struct rooms rooms_of(struct carver *carver);

/* Returns false when memory runs out. */
bool rooms_create_marks(struct rooms *rooms);

/* Call it once the rooms are joined. Digs any alcoves and frees the marks. */
void rooms_finish(struct rooms *rooms);

static inline uint8_t *room_mark(const struct rooms *rooms, struct point room)
{
    return &rooms->marks[(room.y + 1) * (rooms->size.x + 2) + room.x + 1];
}

static inline enum direction room_direction(const struct rooms *rooms, struct point room)
{
    return (enum direction)(*room_mark(rooms, room) & ROOM_DIRECTION);
}

/* The sides of a room on which the next has just this mark. */
static inline unsigned sides_marked(const struct rooms *rooms, struct point room, uint8_t mark)
{
    unsigned sides = 0;
#pragma GCC unroll 4
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        sides |= *room_mark(rooms, neighbour(room, side)) == mark ? side_bit(side) : 0;
    return sides;
}

static inline struct point room_cell(const struct rooms *rooms, struct point room)
{
    return (struct point){2 * room.x + 1 + (room.x >= rooms->seam.x),
                          2 * room.y + 1 + (room.y >= rooms->seam.y)};
}

/* Digs or fills the way from a room to the next on one side, and that next room. */
static inline void set_passage(const struct rooms *rooms, struct point room, enum direction side,
                               bool is_floor)
{
    struct point at = room_cell(rooms, room);
    struct point next = room_cell(rooms, neighbour(room, side));
    do {
        at = neighbour(at, side);
        set_floor(rooms->carver, at, is_floor);
    } while (!same_point(at, next));
}

/* Digs the room that a maze grows from, as a step, and marks it joined. */
void dig_first_room(const struct rooms *rooms, struct point room, const char *reason);
