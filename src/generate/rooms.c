#include "generate/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int choose_seam(struct random *random, int cells, int rooms)
{
    return cells % 2 == 0 && rooms > 1 ? random_between(random, 1, rooms - 1) : rooms;
}

struct rooms rooms_of(struct carver *carver)
{
    const struct maze *maze = carver->maze;
    struct rooms rooms = {.carver = carver,
                          .size = {(maze->width - 1) / 2, (maze->height - 1) / 2}};
    rooms.seam.x = choose_seam(&carver->random, maze->width, rooms.size.x);
    rooms.seam.y = choose_seam(&carver->random, maze->height, rooms.size.y);
    return rooms;
}

bool rooms_create_marks(struct rooms *rooms)
{
    size_t count = (size_t)(rooms->size.x + 2) * (size_t)(rooms->size.y + 2);
    rooms->marks = memory_for_grid(count, 1);
    if (!rooms->marks)
        return false;
    memset(rooms->marks, ROOM_OUTSIDE, count);
    for (int y = 0; y < rooms->size.y; y++)
        memset(room_mark(rooms, (struct point){0, y}), 0, (size_t)rooms->size.x);
    return true;
}

static void dig_alcoves(const struct rooms *rooms, enum direction along, enum direction side)
{
    for (struct point room = {0, 0}; room.x < rooms->size.x && room.y < rooms->size.y;
         room = neighbour(room, along)) {
        begin_step(rooms->carver, "a side of 4 is too narrow for a second line of rooms, so this "
                                  "room gets an alcove instead");
        set_floor(rooms->carver, neighbour(room_cell(rooms, room), side), true);
    }
}

void rooms_finish(struct rooms *rooms)
{
    if (rooms->carver->maze->width == 4)
        dig_alcoves(rooms, SOUTH, EAST);
    if (rooms->carver->maze->height == 4)
        dig_alcoves(rooms, EAST, SOUTH);
    free(rooms->marks);
}

void dig_first_room(const struct rooms *rooms, struct point room, const char *reason)
{
    begin_step(rooms->carver, reason);
    set_floor(rooms->carver, room_cell(rooms, room), true);
    *room_mark(rooms, room) = ROOM_JOINED;
}
