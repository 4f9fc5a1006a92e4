#include "replay/sources/robot.h"

#include <stdlib.h>

/* The events. */

struct logbook_reader {
    const struct logbook *book;
    uint32_t steps_read;
};

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *,
                  struct solve_options)
{
    *(struct logbook_reader *)state = (struct logbook_reader){.book = algorithm->data};
    return true;
}

/* The work that is left is the robot's. */
static bool work_ahead(void *state)
{
    const struct logbook_reader *reader = state;
    return reader->steps_read == reader->book->step_count;
}

static bool next(void *state, struct event *event)
{
    static const enum event_kind kinds[] = {[STEP_START] = EVENT_START,  [STEP_MOVE] = EVENT_MOVE,
                                            [STEP_CENTRE] = EVENT_STAND, [STEP_CRASH] = EVENT_STAND,
                                            [STEP_WAIT] = EVENT_STAND,   [STEP_RESET] = EVENT_STAND,
                                            [STEP_END] = EVENT_END};
    struct logbook_reader *reader = state;
    uint32_t number = reader->steps_read++;
    struct robot_step step = reader->book->steps[number];
    *event = (struct event){
        .kind = kinds[step.kind], .step = number, .at = step.pose.at, .facing = step.entered};
    return true;
}

static struct result result(const void *state)
{
    const struct logbook *book = ((const struct logbook_reader *)state)->book;
    return book->arrival ? (struct result){OUTCOME_SOLVED, book->steps[book->arrival - 1].squares}
                         : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    return logbook_latest(((const struct logbook_reader *)state)->book)->squares;
}

/* What the events leave out. */

static uint32_t steps_ready(const struct algorithm *algorithm)
{
    const struct logbook *book = algorithm->data;
    return (uint32_t)book->step_count;
}

/* A robot may walk on after it has reached an exit. */
static bool is_past_route(const struct algorithm *algorithm, uint32_t step)
{
    const struct logbook *book = algorithm->data;
    return book->arrival && step >= book->arrival;
}

static uint32_t acts_ahead(const struct run *run)
{
    const struct robot_step *step = &robot_logbook(run)->steps[run_step(run)];
    return step[1].acts > step[0].acts ? step[1].acts - step[0].acts : 1;
}

struct pose robot_pose(const struct run *run)
{
    const struct logbook *book = robot_logbook(run);
    struct pose pose = book->steps[run_step(run)].pose;
    if (run->detail)
        pose.bearing = book->acts[robot_sketch(run)->acts].bearing;
    return pose;
}

static enum direction facing(const struct run *run)
{
    return bearing_direction(robot_pose(run).bearing);
}

static uint32_t next_alarm(const struct run *run, uint32_t step)
{
    return logbook_next_alarm(robot_logbook(run), step);
}

/* Every step is one, but for an ordinary move. */
static bool is_moment(const struct run *run)
{
    const struct logbook *book = robot_logbook(run);
    uint32_t step = run_step(run);
    enum step_kind kind = book->steps[step].kind;
    return step > 0 && (book->steps[step].leg.state != LEG_UNFINISHED ||
                        (kind != STEP_MOVE && kind != STEP_CENTRE) ||
                        logbook_next_alarm(book, step - 1) == step);
}

static void *create_sketch(const struct run *run)
{
    return sketch_create(robot_logbook(run));
}

static void follow_cursor(void *sketch, const struct run *run)
{
    sketch_seek(sketch, robot_logbook(run)->steps[run_step(run)].acts + run->detail);
}

static const struct event_source robot_source = {
    .title = "Your robot",
    .walks = true,
    .is_program = true,
    .draws = true,
    .steps_ready = steps_ready,
    .is_past_route = is_past_route,
    .details_ahead = acts_ahead,
    .facing = facing,
    .is_moment = is_moment,
    .next_alarm = next_alarm,
    .create_state = create_sketch,
    .follow_cursor = follow_cursor,
    .destroy_state = free,
};

struct algorithm robot_algorithm(const struct logbook *book)
{
    static const struct method method = {
        .family = FAMILY_ROBOT,
        .state_size = sizeof(struct logbook_reader),
        .begin = begin,
        .next = next,
        .result = result,
        .examined = examined,
        .work_ahead = work_ahead,
    };
    return (struct algorithm){
        .name = "your robot", .method = &method, .data = book, .source = &robot_source};
}
