#include "solve/rover.h"

#include "solve/walker.h"

void rover_begin(struct rover *rover, const struct maze *maze, void (*rule)(struct rover *))
{
    *rover = (struct rover){.rule = rule,
                            .maze = maze,
                            .at = maze->start,
                            .facing = walker_outset(maze).facing,
                            .reason = ROVER_STARTS};
    if (maze_is_exit(maze, rover->at))
        rover_end(rover, OUTCOME_SOLVED, ROVER_ARRIVES);
    else if (!(maze_cell(maze, rover->at) & CELL_SIDES))
        rover_end(rover, OUTCOME_NO_ROUTE, ROVER_IS_SHUT_IN);
}

void rover_move(struct rover *rover, enum direction way, unsigned reason)
{
    rover->at = neighbour(rover->at, way);
    rover->facing = way;
    rover->reason = reason;
    rover->moves++;
    if (maze_is_exit(rover->maze, rover->at))
        rover_end(rover, OUTCOME_SOLVED, ROVER_ARRIVES);
}

void rover_end(struct rover *rover, enum outcome outcome, unsigned reason)
{
    rover->ended = true;
    rover->outcome = outcome;
    rover->ending = reason;
}

bool rover_next(void *state, struct event *event)
{
    struct rover *rover = state;
    uint32_t moves = rover->moves;
    enum event_kind kind = EVENT_START;
    if (rover->announced) {
        if (!rover->ended)
            rover->rule(rover);
        kind = rover->moves > moves ? EVENT_MOVE : EVENT_END;
    }
    rover->announced = true;
    *event = (struct event){.kind = kind,
                            .step = rover->moves,
                            .at = rover->at,
                            .facing = rover->facing,
                            .reason = (uint8_t)(kind == EVENT_END ? rover->ending : rover->reason),
                            .turns = rover->turns};
    return true;
}

bool rovers_finish(void *const *states, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (struct rover *rover = states[i]; !rover->ended;)
            rover->rule(rover);
    return true;
}

uint32_t rover_examined(const void *state)
{
    return ((const struct rover *)state)->moves + 1;
}

struct result rover_result(const void *state)
{
    enum outcome outcome = ((const struct rover *)state)->outcome;
    return (struct result){outcome, outcome == OUTCOME_SOLVED ? rover_examined(state) : 0};
}
