#include "replay/sources/pose.h"

const char *bearing_name(int bearing)
{
    static const char *const names[BEARING_COUNT] = {"north", "north-east", "east", "south-east",
                                                     "south", "south-west", "west", "north-west"};
    return names[bearing];
}

struct point bearing_way(int bearing)
{
    enum direction direction = bearing_direction(bearing);
    struct point way = neighbour((struct point){0, 0}, direction);
    return bearing_is_diagonal(bearing) ? neighbour(way, turned(direction, TURN_RIGHT)) : way;
}

enum direction pose_side(struct pose pose)
{
    if (pose.offset.x != 0)
        return pose.offset.x > 0 ? EAST : WEST;
    return pose.offset.y > 0 ? SOUTH : NORTH;
}

struct pose pose_across(struct pose pose)
{
    return (struct pose){
        neighbour(pose.at, pose_side(pose)), {-pose.offset.x, -pose.offset.y}, pose.bearing};
}

bool pose_faces_out(struct pose pose)
{
    struct point way = bearing_way(pose.bearing);
    return way.x * pose.offset.x + way.y * pose.offset.y > 0;
}

struct pose pose_ahead(struct pose pose)
{
    struct point way = bearing_way(pose.bearing);
    if (pose_faces_out(pose))
        pose = pose_across(pose);
    pose.offset = (struct point){pose.offset.x + way.x, pose.offset.y + way.y};
    return pose;
}

int pose_open_halves(struct pose pose, const struct maze *maze, long most)
{
    int count = 0;
    for (; count < most; count++) {
        pose = pose_ahead(pose);
        if (pose_is_on_post(pose) ||
            (pose_is_on_side(pose) && !maze_is_open(maze, pose.at, pose_side(pose))))
            break;
    }
    return count;
}
