#include "view/explain/narrators/robot.h"

#include <inttypes.h>

#include "replay/sources/robot.h"
#include "view/explain/narrators/phrases.h"

/* As the rulers have it, and as the robot does. */
static void add_place(struct words *words, const struct maze *maze, struct point at)
{
    words_add(words, "%d,%d (its %d,%d)", at.x, at.y, at.x, robot_point(maze, at).y);
}

void robot_add_departure(struct words *words, const struct logbook *book)
{
    uint32_t step = book->alarms[ALARM_DEPARTURE];
    struct robot_step from = book->steps[step - 1];
    struct stride stride =
        stride_from(book->maze, book->hand, from.squares - 1, from.pose.at, from.entered);
    words_add(words, "departs from the %s-hand rule at ", hand_name(book->hand));
    add_place(words, book->maze, from.pose.at);
    words_add(words, " by going %s, not %s: ", direction_name(book->steps[step].entered),
              direction_name(stride_side(stride, stride.looks - 1)));
    add_stride(words, stride);
}

void robot_add_false_wall(struct words *words, const struct logbook *book)
{
    words_add(words, "sets a wall that is not there, %s of ",
              direction_name(book->false_wall.side));
    add_place(words, book->maze, book->false_wall.at);
    words_add(words, ".");
}

static void add_spot(struct words *words, const struct maze *maze, struct pose pose)
{
    if (pose_is_on_side(pose))
        words_add(words, "the %s side of ", direction_name(pose_side(pose)));
    add_place(words, maze, pose.at);
}

static void add_crash(struct words *words, const struct maze *maze, struct pose pose)
{
    struct pose hit = pose_ahead(pose);
    if (pose_open_halves(pose, maze, 1) > 0) {
        words_add(words, "crashes by asking for a distance under 1 at ");
        add_spot(words, maze, pose);
    } else if (pose_is_on_post(hit)) {
        words_add(words, "crashes into the post %s of ", bearing_name(pose.bearing));
        add_spot(words, maze, pose);
    } else {
        words_add(words, "crashes into the wall %s of ", direction_name(pose_side(hit)));
        add_place(words, maze, hit.at);
    }
}

void robot_add_step(struct words *words, const struct logbook *book, uint32_t number)
{
    struct robot_step step = book->steps[number];
    const char *bearing = bearing_name(step.pose.bearing);
    bool arrives = step.leg.state == LEG_FINISHED && !step.leg.is_return;
    switch (step.kind) {
    case STEP_START:
        words_add(words, "starts facing %s at ", bearing);
        break;
    case STEP_MOVE:
        words_add(words, arrives ? "moves %s and reaches the exit at " : "moves %s to ", bearing);
        break;
    case STEP_CENTRE:
        words_add(words, "moves %s to the centre of ", bearing);
        break;
    case STEP_CRASH:
        add_crash(words, book->maze, step.pose);
        words_add(words, ".");
        return;
    case STEP_WAIT:
        words_add(words, "waits for b, the reset button, at ");
        break;
    case STEP_RESET:
        words_add(words, "resets, and is put back at ");
        break;
    case STEP_END:
        words_add(words, "%s.", book->reason.text);
        return;
    }
    add_spot(words, book->maze, step.pose);
    words_add(words, ".");
}

static void count(const struct run *run, struct words *words)
{
    const struct logbook *book = robot_logbook(run);
    struct robot_step step = book->steps[run_step(run)];
    if (book->arrival && run_step(run) + 1 >= book->arrival) {
        words_add(words, "out in ");
        add_length(words, run, book->steps[book->arrival - 1].squares);
    } else if (step.kind == STEP_CRASH || step.kind == STEP_END) {
        words_add(words, "%s at ", step.kind == STEP_END ? "ended" : "crashed");
        words_add(words, "%s %" PRIu32, run->options.unit == UNIT_MOVES ? "move" : "square",
                  length_in(run->options.unit, step.squares));
    } else {
        add_length(words, run, step.squares);
        words_add(words, " so far");
    }
}

static void add_earlier_alarm(struct words *words, const struct logbook *book)
{
    if (book->alarms[ALARM_DEPARTURE])
        words_add(words, " It departed from the %s-hand rule at step %" PRIu32 ".",
                  hand_name(book->hand), book->alarms[ALARM_DEPARTURE]);
    else if (book->alarms[ALARM_CRASH])
        words_add(words, " It crashed into a wall at step %" PRIu32 ".", book->alarms[ALARM_CRASH]);
    else if (book->alarms[ALARM_COMPLAINT] && book->alarms[ALARM_COMPLAINT] + 1 < book->step_count)
        words_add(words, " It sent an unknown or bad command at step %" PRIu32 ".",
                  book->alarms[ALARM_COMPLAINT]);
    else if (book->alarms[ALARM_FALSE_WALL] &&
             book->alarms[ALARM_FALSE_WALL] + 1 < book->step_count)
        words_add(words, " It set a false wall at step %" PRIu32 ".",
                  book->alarms[ALARM_FALSE_WALL]);
}

static void add_progress(struct words *words, const struct run *run, struct robot_step step)
{
    if (step.leg.state == LEG_FINISHED) {
        if (step.leg.is_return)
            words_add(words, " The return trip took ");
        else
            words_add(words, " Run %" PRIu32 " took ", step.leg.run);
        add_length(words, run, step.leg.squares);
        words_add(words, ".");
    }
    if (step.score > 0 && (step.leg.state == LEG_FINISHED || step.kind == STEP_END))
        words_add(words, " Score: %g.", (double)step.score);
}

/* Returns whether there was one. */
static bool add_alarm(struct words *words, const struct logbook *book, uint32_t step)
{
    if (step == 0)
        return false;
    if (step == book->alarms[ALARM_DEPARTURE])
        robot_add_departure(words, book);
    else if (step == book->alarms[ALARM_CIRCLES])
        words_add(words,
                  "goes in circles: it has made the same %" PRIu32 " moves %" PRIu32 " times.",
                  book->lap, book->laps);
    else
        return false;
    return true;
}

/* A robot that was not understood may never make the step that would show it. */
static bool add_pending_complaint(struct words *words, const struct logbook *book, uint32_t step)
{
    uint32_t complaint = book->latest[SLOT_COMPLAINT];
    if (step + 1 < book->step_count || complaint <= book->steps[step].acts)
        return false;
    words_add(words, " Then: %s.", logbook_line(book, complaint));
    return true;
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    const struct sketch *sketch = robot_sketch(run);
    const struct logbook *book = sketch->book;
    uint32_t step = run_step(run);
    if (run->detail > 0) {
        uint32_t slot = book->acts[sketch->acts].slot;
        words_add(words, "%s%s",
                  slot == SLOT_LOG         ? "logs "
                  : slot == SLOT_COMPLAINT ? ""
                                           : "sends ",
                  logbook_line(book, sketch->acts));
        return;
    }
    uint32_t earlier_acts = step > 0 ? book->steps[step - 1].acts : 0;
    bool complains = sketch->shown[SLOT_COMPLAINT] > earlier_acts;
    bool errs = step > 0 && step == book->alarms[ALARM_FALSE_WALL];
    if (errs)
        robot_add_false_wall(words, book);
    else if (complains)
        words_add(words, "%s.", sketch_slot(sketch, SLOT_COMPLAINT));
    if (errs || complains)
        words_add(words, " Then: ");
    bool alarms = add_alarm(words, book, step);
    if (!alarms)
        robot_add_step(words, book, step);
    add_progress(words, run, book->steps[step]);
    if (book->steps[step].kind == STEP_END)
        add_earlier_alarm(words, book);
    /* Any of those leaves no room for the log, which the explanation still has. */
    if (!complains && !errs && !alarms && !add_pending_complaint(words, book, step) &&
        sketch->shown[SLOT_LOG] > earlier_acts)
        words_add(words, " Log: %s", sketch_slot(sketch, SLOT_LOG));
}

static unsigned lines(const struct run *)
{
    return 0;
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    const char *text = sketch_cell(robot_sketch(run), at, LAYER_TEXT);
    const char *colour = sketch_cell(robot_sketch(run), at, LAYER_COLOUR);
    words_add(words, "its %d,%d; ", at.x, robot_point(run_maze(run), at).y);
    add_visits(words, run_marks(run, at));
    if (*colour)
        words_add(words, "; colour %s", colour);
    if (*text)
        words_add(words, "; text %s", text);
    words_add(words, ".");
}

const struct narrator robot_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines,
    .state = robot_list_acts,
    .facts = facts,
    .knows_all_cells = true,
};
