#include "view/explain/narrators/robot.h"

#include <inttypes.h>
#include <string.h>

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
    struct stride stride = stride_from(book->maze, book->hand, step - 1, from.at, from.facing);
    words_add(words, "departs from the %s-hand rule at ", hand_name(book->hand));
    add_place(words, book->maze, from.at);
    words_add(words, " by going %s, not %s: ", direction_name(book->steps[step].facing),
              direction_name(stride_side(stride, stride.looks - 1)));
    add_stride(words, stride);
}

void robot_add_step(struct words *words, const struct logbook *book, uint32_t number)
{
    struct robot_step step = book->steps[number];
    const char *facing = direction_name(step.facing);
    switch (step.kind) {
    case STEP_START:
        words_add(words, "starts facing %s at ", facing);
        break;
    case STEP_MOVE:
        words_add(words,
                  logbook_arrives_at(book, number) ? "moves %s and reaches the exit at "
                                                   : "moves %s to ",
                  facing);
        break;
    case STEP_CRASH:
        if (maze_is_open(book->maze, step.at, step.facing))
            words_add(words, "crashes by asking to move less than 1 cell from ");
        else
            words_add(words, "crashes into the wall %s of ", facing);
        break;
    case STEP_RESET:
        words_add(words, "resets, and is put back at ");
        break;
    case STEP_END:
        words_add(words, "%s.", book->ending.text);
        return;
    }
    add_place(words, book->maze, step.at);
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
}

static void sentence(const struct run *run, uint32_t timeline_step, struct words *words)
{
    (void)timeline_step;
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
    bool departs = step > 0 && step == book->alarms[ALARM_DEPARTURE];
    if (complains)
        words_add(words, "%s. Then: ", sketch_slot(sketch, SLOT_COMPLAINT));
    if (departs)
        robot_add_departure(words, book);
    else
        robot_add_step(words, book, step);
    if (book->steps[step].kind == STEP_END)
        add_earlier_alarm(words, book);
    /* Those two leave no room for the log, which the explanation still has. */
    if (!complains && !departs && sketch->shown[SLOT_LOG] > earlier_acts)
        words_add(words, " Log: %s", sketch_slot(sketch, SLOT_LOG));
}

static unsigned lines(const struct run *run)
{
    (void)run;
    return 0;
}

enum { ROW_WIDTH = PSEUDOCODE_WIDTH - 1 };

/* Where the next row of a line begins, which is never within a character. */
static const char *next_row(const char *text)
{
    const char *next = text + strnlen(text, ROW_WIDTH);
    while (next > text + 1 && (*next & 0xc0) == 0x80)
        next--;
    return next;
}

static int count_rows(const char *text)
{
    int rows = 1;
    while (*(text = next_row(text)))
        rows++;
    return rows;
}

/* The latest acts that fit, the newest last. */
static void state(const struct run *run, struct words *rows, int row_count)
{
    const struct logbook *book = robot_logbook(run);
    words_add(&rows[0], "Commands, and its log after #");
    uint32_t act = robot_sketch(run)->acts;
    for (int used = 1; act > 0 && (used += count_rows(logbook_line(book, act))) <= row_count;)
        act--;
    for (int row = 1; act < robot_sketch(run)->acts;) {
        const char *text = logbook_line(book, ++act);
        do {
            words_add(&rows[row++], "%c%.*s", book->acts[act].slot == SLOT_LOG ? '#' : ' ',
                      (int)(next_row(text) - text), text);
        } while (*(text = next_row(text)));
    }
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
    .state = state,
    .facts = facts,
    .knows_all_cells = true,
};
