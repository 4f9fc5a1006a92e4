#include "view/board/trail.h"

char trail_visits_symbol(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    int visits = marks_visits(marks);
    return (char)(marks_are_full(marks) || visits > 9 ? '+' : '0' + visits);
}

enum direction trail_heading(const struct layer *layer, struct point at)
{
    enum direction heading = NORTH;
    while (heading < WEST && !marks_entries(run_marks(layer->run, at), heading))
        heading++;
    return heading;
}

unsigned trail_arrivals(const struct layer *layer, struct point at)
{
    unsigned headings = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (marks_entries(run_marks(layer->run, at), way))
            headings |= side_bit(way);
    return headings;
}

unsigned trail_departures(const struct layer *layer, struct point at)
{
    unsigned headings = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (maze_is_open(run_maze(layer->run), at, way) &&
            marks_entries(run_marks(layer->run, neighbour(at, way)), way))
            headings |= side_bit(way);
    return headings;
}

uint32_t trail_move_count(const struct layer *layer)
{
    uint32_t count = run_step(layer->run);
    while (count > 0 && run_event_at(layer->run, count).kind != EVENT_MOVE)
        count--;
    return count;
}

struct trail_move trail_move(const struct layer *layer, uint32_t number)
{
    struct event event = run_event_at(layer->run, number);
    return (struct trail_move){event.at, event.facing};
}
