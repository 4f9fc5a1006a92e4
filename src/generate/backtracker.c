/* Depth-first search: dig on at random, and back up when stuck. Each room's mark points the way
 * back, so no stack is needed. */

#include "generate/rooms.h"

carve_function carve_backtracker;

static const char *reason_to_dig(unsigned choices, bool backed_up)
{
    if (backed_up)
        return "stuck, so back up to the latest room with an undug neighbour, and branch off there";
    if (choices & (choices - 1))
        return "dig on to one of the undug neighbours, at random: a new room can never close a "
               "loop";
    return "only one neighbour is still undug, so the passage must go that way";
}

bool carve_backtracker(struct carver *carver)
{
    struct rooms rooms = rooms_of(carver);
    if (!rooms_create_marks(&rooms))
        return false;
    struct point room = random_point(&carver->random, rooms.size);
    dig_first_room(&rooms, room, "all is solid wall; start in one room, chosen at random");

    for (int undug = rooms.size.x * rooms.size.y - 1; undug > 0; undug--) {
        unsigned choices = 0;
        bool backed_up = false;
        while (!(choices = sides_marked(&rooms, room, 0))) {
            room = neighbour(room, room_direction(&rooms, room));
            backed_up = true;
        }
        enum direction side = random_side(&carver->random, choices);
        begin_step(carver, reason_to_dig(choices, backed_up));
        set_passage(&rooms, room, side, true);
        room = neighbour(room, side);
        *room_mark(&rooms, room) = (uint8_t)(ROOM_JOINED | opposite(side));
    }
    rooms_finish(&rooms);
    return true;
}
