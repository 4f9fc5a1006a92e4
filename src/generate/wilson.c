/* Wilson's algorithm: from each room not yet in the maze, walk at random until the maze is met, and
 * keep the walk without its loops. Every tree of the rooms is equally likely.
 *
 * On a strip, though, a walk takes the square of the length to get anywhere. So a long maze is made
 * in sections, each growing from the one before, at the price of a slight bias where they meet. */

#include "base/number.h"
#include "generate/rooms.h"

carve_function carve_wilson;

/* A section is this many times as long as the maze is broad, or this many rooms if that is more. */
enum { SECTION_BREADTHS = 8, SECTION_ROOMS = 128 };

/* A direction takes two of the 64 bits of a random number. */
enum { ROLLS_A_NUMBER = 32 };

/* The marks alone erase loops, as a room keeps only the way by which it was last left. This digs
 * and fills as the walk goes, for a journal to show. */
static void show_move(const struct rooms *rooms, struct point room, enum direction side)
{
    struct carver *carver = rooms->carver;
    struct point next = neighbour(room, side);
    bool arrives = *room_mark(rooms, next) == ROOM_JOINED;
    if (arrives || !maze_is_floor(carver->maze, room_cell(rooms, next))) {
        begin_step(carver, arrives
                               ? "the walk has met the maze, so its whole path is kept"
                               : "the walk moves at random, and goes on until it meets the maze");
        set_passage(rooms, room, side, true);
        return;
    }
    begin_step(carver,
               "the walk has come back to its own path, so the loop that it made is erased");
    for (; !same_point(next, room); next = neighbour(next, room_direction(rooms, next)))
        set_passage(rooms, next, room_direction(rooms, next), false);
}

/* Leaves a direction in each room that it passes, and stays short of `bounds`. */
static void walk(const struct rooms *rooms, struct point room, struct point bounds)
{
    for (;;) {
        uint64_t dice = random_next(&rooms->carver->random);
        for (int roll = 0; roll < ROLLS_A_NUMBER; roll++, dice /= DIRECTION_COUNT) {
            enum direction side = (enum direction)(dice % DIRECTION_COUNT);
            struct point next = neighbour(room, side);
            if (next.x < 0 || next.y < 0 || next.x >= bounds.x || next.y >= bounds.y)
                continue;
            if (rooms->carver->journal)
                show_move(rooms, room, side);
            *room_mark(rooms, room) = (uint8_t)side;
            if (*room_mark(rooms, next) == ROOM_JOINED)
                return;
            room = next;
        }
    }
}

static void join_room(const struct rooms *rooms, struct point room, struct point bounds)
{
    begin_step(rooms->carver, "a new walk sets out from the next room that is not in the maze yet");
    set_floor(rooms->carver, room_cell(rooms, room), true);
    walk(rooms, room, bounds);
    while (*room_mark(rooms, room) != ROOM_JOINED) {
        enum direction side = room_direction(rooms, room);
        *room_mark(rooms, room) = ROOM_JOINED;
        set_passage(rooms, room, side, true);
        room = neighbour(room, side);
    }
}

static void join_section(const struct rooms *rooms, struct point first, struct point bounds)
{
    for (struct point room = first; room.y < bounds.y; room.y++)
        for (room.x = first.x; room.x < bounds.x; room.x++)
            if (*room_mark(rooms, room) != ROOM_JOINED)
                join_room(rooms, room, bounds);
}

bool carve_wilson(struct carver *carver)
{
    struct rooms rooms = rooms_of(carver);
    if (!rooms_create_marks(&rooms))
        return false;
    struct point size = rooms.size;
    int length = max_int(SECTION_ROOMS, SECTION_BREADTHS * min_int(size.x, size.y));
    /* Any room would be as fair, but walks find the middle soonest. */
    dig_first_room(&rooms, (struct point){min_int(size.x, length) / 2, min_int(size.y, length) / 2},
                   "the maze starts as a single room, which the first random walk must find");

    for (struct point first = {0, 0}; first.y < size.y; first.y += length)
        for (first.x = 0; first.x < size.x; first.x += length)
            join_section(&rooms, first,
                         (struct point){min_int(size.x, first.x + length),
                                        min_int(size.y, first.y + length)});
    rooms_finish(&rooms);
    return true;
}
