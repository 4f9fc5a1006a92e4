/* Prim's algorithm with chance in place of weights: any room on the frontier may be next. */
#include <stdlib.h>

#include "generate/bag.h"
#include "generate/rooms.h"

carve_function carve_prim;

static void widen_frontier(const struct rooms *rooms, struct bag *frontier, struct point room)
{
    for (unsigned sides = sides_marked(rooms, room, 0); sides; sides &= sides - 1) {
        struct point next = neighbour(room, (enum direction)__builtin_ctz(sides));
        *room_mark(rooms, next) = ROOM_WAITING;
        bag_add(frontier, next);
    }
}

static const char *reason_to_join(unsigned choices)
{
    if (choices & (choices - 1))
        return "this frontier room touches the maze on several sides; open only one, or there "
               "would be a loop";
    return "pick any room on the frontier and join it to the maze, which so spreads on all sides "
           "at once";
}

bool carve_prim(struct carver *carver)
{
    struct rooms rooms = rooms_of(carver);
    if (!rooms_create_marks(&rooms))
        return false;
    struct point room = random_point(&carver->random, rooms.size);
    dig_first_room(&rooms, room,
                   "start in one room; the undug rooms next to the maze are its frontier");

    struct bag frontier = {};
    widen_frontier(&rooms, &frontier, room);
    while (frontier.count > 0) {
        room = bag_draw(&frontier, &carver->random);
        unsigned choices = sides_marked(&rooms, room, ROOM_JOINED);
        enum direction side = random_side(&carver->random, choices);
        begin_step(carver, reason_to_join(choices));
        set_passage(&rooms, neighbour(room, side), opposite(side), true);
        *room_mark(&rooms, room) = ROOM_JOINED;
        widen_frontier(&rooms, &frontier, room);
    }
    free(frontier.points);
    rooms_finish(&rooms);
    return !frontier.failed;
}
