#include "student/robot/body.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/span.h"

struct body body_at_start(struct logbook *book, uint32_t max_steps)
{
    return (struct body){.book = book,
                         .max_steps = max_steps,
                         .pose = book->steps[0].pose,
                         .entered = book->steps[0].entered};
}

static struct robot_step step_here(const struct body *body, enum step_kind kind)
{
    const struct statistics *statistics = &body->statistics;
    return (struct robot_step){kind, body->pose, body->entered, body->turns,
                               .score =
                                   statistics->has_best ? (float)statistics_score(statistics) : 0};
}

void body_end(struct body *body, enum ending ending, const char *format, ...)
{
    struct logbook *book = body->book;
    if (logbook_has_ended(book))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(book->reason.text, sizeof book->reason.text, format, arguments);
    va_end(arguments);
    book->ending = ending;
    /* It may be part of the way to a step that was not allowed. */
    struct robot_step step = step_here(body, STEP_END);
    step.pose = logbook_latest(book)->pose;
    step.pose.bearing = body->pose.bearing;
    logbook_end(book, step);
}

static void end_if_full(struct body *body, bool had_room)
{
    if (!had_room)
        body_end(body, ENDING_MEMORY,
                 "filled the %zu MB that a run may take, and was stopped; log and draw less",
                 LOGBOOK_MEMORY_CAP / 1000000);
}

void body_add_act(struct body *body, struct act act, const char *line)
{
    act.bearing = (uint8_t)body->pose.bearing;
    end_if_full(body, logbook_has_ended(body->book) || logbook_add_act(body->book, act, line));
}

static void end_for_steps(struct body *body)
{
    const struct circling *circling = &body->book->circling;
    uint32_t laps = circling_laps(circling);
    if (laps)
        body_end(body, ENDING_CIRCLES,
                 "goes in circles, and was stopped at step %" PRIu32
                 " after making the same %" PRIu32 " moves %" PRIu32 " times",
                 body->max_steps, circling->lap, laps);
    else
        body_end(body, ENDING_MAX_STEPS, "was stopped at step %" PRIu32 "; --max-steps allows more",
                 body->max_steps);
}

static void add_step(struct body *body, enum step_kind kind)
{
    if (body->book->step_count > body->max_steps)
        end_for_steps(body);
    end_if_full(body, logbook_has_ended(body->book) ||
                          logbook_add_step(body->book, step_here(body, kind)));
    body->turns = body->polls = 0;
}

void body_log(struct body *body, const char *line)
{
    /* A blank line would hide the one before it. */
    if (line[strspn(line, BLANKS)])
        body_add_act(body, (struct act){.slot = SLOT_LOG}, line);
}

int body_open_halves(const struct body *body, int eighths, long halves)
{
    struct pose pose = body->pose;
    pose.bearing = bearing_turned(pose.bearing, eighths);
    return pose_open_halves(pose, body->book->maze, halves);
}

/* For the statistics, a side belongs to the cell north or east of it, as in mms. */
static enum landmark landmark_at(const struct maze *maze, struct pose pose)
{
    if (pose.offset.x > 0 || pose.offset.y < 0)
        pose = pose_across(pose);
    if (maze_is_exit(maze, pose.at))
        return LANDMARK_GOAL;
    return same_point(pose.at, maze->start) ? LANDMARK_START : LANDMARK_NONE;
}

void body_turn(struct body *body, int eighths)
{
    body->pose.bearing = bearing_turned(body->pose.bearing, eighths);
    body->turns++;
    statistics_add_turn(&body->statistics, landmark_at(body->book->maze, body->pose));
}

/* Passes into the cell across the side that `edge` stands on. The step into a cell is written only
 * when the robot leaves it or comes to rest, so as to show how far into it the move went. */
static void cross(struct body *body, struct pose edge, bool *owes_step)
{
    if (*owes_step)
        add_step(body, STEP_MOVE);
    *owes_step = true;
    body->entered = pose_side(edge);
    body->pose = pose_across(edge);
}

/* A robot is in a cell as soon as it reaches its side, which is where a real one reads the walls.
 */
static void travel(struct body *body, int halves)
{
    bool owes_step = false;
    for (int i = 0; i < halves; i++) {
        if (pose_faces_out(body->pose))
            cross(body, body->pose, &owes_step);
        struct pose next = pose_ahead(body->pose);
        if (pose_is_on_side(next))
            cross(body, next, &owes_step);
        else
            body->pose = next;
    }
    add_step(body, owes_step ? STEP_MOVE : STEP_CENTRE);
}

void body_advance(struct body *body, long halves)
{
    const struct maze *maze = body->book->maze;
    int possible = body_open_halves(body, 0, halves);
    if (possible > 0) {
        struct pose end = body->pose;
        for (int i = 0; i < possible; i++)
            end = pose_ahead(end);
        statistics_add_move(&body->statistics, (double)halves, landmark_at(maze, body->pose),
                            landmark_at(maze, end));
        travel(body, possible);
    }
    if (possible == 0 || possible < halves)
        add_step(body, STEP_CRASH);
}

void body_begin_wait(struct body *body)
{
    add_step(body, STEP_WAIT);
}

void body_reset(struct body *body)
{
    body->pose = body->book->steps[0].pose;
    body->entered = body->book->steps[0].entered;
    body->is_reset_pressed = false;
    statistics_add_reset(&body->statistics);
    add_step(body, STEP_RESET);
}
