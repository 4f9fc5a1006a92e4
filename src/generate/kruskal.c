/* Kruskal's algorithm: take the walls in random order, and open each that parts two groups of
 * rooms. With rooms numbered row by row, wall 2n is east of room n and wall 2n + 1 south of it. */
#include <stdlib.h>

#include "base/memory.h"
#include "generate/rooms.h"

carve_function carve_kruskal;

/* Random order defeats the cache, but the order is known, so memory is asked for this many walls
 * before it is needed. */
enum { LOOKAHEAD = 32 };

enum { WALL_STAYS = -1 };

/* Union-find. A room links to another of its group; the leader holds minus the group's size. */
static int32_t leader_of(int32_t *links, int32_t room)
{
    while (links[room] >= 0) {
        int32_t next = links[room];
        if (links[next] >= 0)
            links[room] = links[next];
        room = next;
    }
    return room;
}

/* Returns false if the two rooms were in one group already. */
static bool merge(int32_t *links, int32_t room, int32_t other)
{
    room = leader_of(links, room);
    other = leader_of(links, other);
    if (room == other)
        return false;
    int32_t larger = links[room] < links[other] ? room : other;
    int32_t smaller = larger == room ? other : room;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
}

/* Returns how many inner walls there are. */
static int shuffle_walls(const struct rooms *rooms, int32_t *walls)
{
    int count = 0;
    int32_t wall = 0;
    for (int y = 0; y < rooms->size.y; y++)
        for (int x = 0; x < rooms->size.x; x++, wall += 2) {
            if (x + 1 < rooms->size.x)
                walls[count++] = wall;
            if (y + 1 < rooms->size.y)
                walls[count++] = wall + 1;
        }
    struct random ahead = rooms->carver->random;
    for (int i = 0; i < LOOKAHEAD; i++)
        random_next(&ahead);
    for (int i = 1; i < count; i++) {
        if (i + LOOKAHEAD < count)
            __builtin_prefetch(&walls[random_below(&ahead, i + LOOKAHEAD + 1)]);
        int other = random_below(&rooms->carver->random, i + 1);
        wall = walls[i];
        walls[i] = walls[other];
        walls[other] = wall;
    }
    return count;
}

static int32_t room_beyond(int32_t wall, int across)
{
    return wall / 2 + (wall % 2 ? across : 1);
}

static int32_t next_link(const int32_t *links, int32_t room)
{
    return links[room] < 0 ? room : links[room];
}

/* Goes through the walls, and puts WALL_STAYS in the place of each whose rooms are joined by then.
 */
static void choose_walls(int32_t *walls, int count, int across, int32_t *links)
{
    for (int i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count) {
            int32_t far = walls[i + LOOKAHEAD];
            __builtin_prefetch(&links[far / 2]);
            __builtin_prefetch(&links[room_beyond(far, across)]);
            int32_t near = walls[i + LOOKAHEAD / 2];
            __builtin_prefetch(&links[next_link(links, near / 2)]);
            __builtin_prefetch(&links[next_link(links, room_beyond(near, across))]);
        }
        if (!merge(links, walls[i] / 2, room_beyond(walls[i], across)))
            walls[i] = WALL_STAYS;
    }
}

static struct point room_of(const struct rooms *rooms, int32_t wall)
{
    return (struct point){wall / 2 % rooms->size.x, wall / 2 / rooms->size.x};
}

static void open_walls(const struct rooms *rooms, const int32_t *walls, int count)
{
    const struct maze *maze = rooms->carver->maze;
    for (int i = 0; i < count; i++) {
        if (i + LOOKAHEAD < count && walls[i + LOOKAHEAD] != WALL_STAYS) {
            struct point at = room_cell(rooms, room_of(rooms, walls[i + LOOKAHEAD]));
            at.y += walls[i + LOOKAHEAD] % 2;
            __builtin_prefetch(&maze->cells[maze_index(maze, at)]);
            __builtin_prefetch(
                &maze->cells[maze_index(maze, at) + walls[i + LOOKAHEAD] % 2 * maze->stride]);
        }
        if (walls[i] == WALL_STAYS)
            continue;
        begin_step(rooms->carver,
                   i > 0 && walls[i - 1] == WALL_STAYS
                       ? "the wall drawn before this one stays, as its rooms were joined already; "
                         "this one parts two groups, so it goes"
                       : "draw a wall at random: no route joins its two rooms yet, so open it and "
                         "their groups become one");
        set_passage(rooms, room_of(rooms, walls[i]), walls[i] % 2 ? SOUTH : EAST, true);
    }
}

bool carve_kruskal(struct carver *carver)
{
    struct rooms rooms = rooms_of(carver);
    size_t count = (size_t)rooms.size.x * (size_t)rooms.size.y;
    int32_t *links = memory_for_grid(count, sizeof *links);
    int32_t *walls = memory_for_grid(2 * count, sizeof *walls);
    bool has_memory = links && walls;
    if (has_memory) {
        begin_step(carver, "every room starts walled in, as a group of its own");
        for (struct point room = {0, 0}; room.y < rooms.size.y; room.y++)
            for (room.x = 0; room.x < rooms.size.x; room.x++) {
                set_floor(carver, room_cell(&rooms, room), true);
                links[room.y * rooms.size.x + room.x] = -1;
            }
        int wall_count = shuffle_walls(&rooms, walls);
        choose_walls(walls, wall_count, rooms.size.x, links);
        open_walls(&rooms, walls, wall_count);
        rooms_finish(&rooms);
    }
    free(links);
    free(walls);
    return has_memory;
}
