/* All that a student's robot has done in one run, written as it goes and never changed after.
 *
 * A step is a move into a cell or to its centre, a crash, a reset, the beginning of a wait for one,
 * or the ending. Whatever else the robot does is an act, and the acts that lead up to a step are
 * its details. */
#pragma once

#include "replay/sources/circling.h"
#include "replay/sources/pose.h"
#include "solve/lineup.h"
#include "solve/walker.h"

#define LOGBOOK_MEMORY_CAP ((size_t)500 * 1000 * 1000)

enum step_kind { STEP_START, STEP_MOVE, STEP_CENTRE, STEP_CRASH, STEP_WAIT, STEP_RESET, STEP_END };

/* A run from the start to an exit, or the return trip after one, as far as it has got. */
struct leg {
    uint32_t run; /* from 1 */
    bool is_return;
    enum { LEG_UNFINISHED, LEG_FINISHED, LEG_RESET } state;
    uint32_t squares, turns;
};

struct robot_step {
    enum step_kind kind;
    struct pose pose;
    enum direction entered; /* the way that it came into its cell */
    uint32_t turns;         /* since the step before */
    float score;            /* once the command is carried out; 0 until there is one */

    /* The logbook fills in the rest. */
    uint32_t squares, acts; /* how many so far */
    struct leg leg;
};

/* What the robot draws and says is kept as texts in numbered slots, and an act may put a new text
 * in one. Each cell has a slot on each of these layers, which come after the few slots below. */
enum sketch_layer { LAYER_COLOUR, LAYER_TEXT, LAYER_NORTH_WALL, LAYER_WEST_WALL, LAYER_COUNT };

enum {
    SLOT_COMMAND, /* one that has a reply; its text goes unused */
    SLOT_LOG,
    SLOT_COMPLAINT, /* about a command that was not understood */
    SLOT_WIPE,      /* one for each layer; it hides all that was put there before */
    SLOT_CELLS = SLOT_WIPE + LAYER_COUNT,
};

/* The letters of LAYER_COLOUR. */
#define ROBOT_COLOURS "kbacgorwyBCAGRYOV"

struct act {
    uint32_t line; /* where its text is: a command with its reply, or a line of the log */
    uint32_t slot;
    uint32_t replaced; /* the act that held the slot before, or 0 */
    uint16_t skip;     /* the rest of the line is what goes in the slot */
    uint8_t bearing;   /* afterwards */
};

/* The ways of going wrong that playing pauses at. */
enum alarm {
    ALARM_DEPARTURE, /* from the hand rule */
    ALARM_CRASH,
    ALARM_COMPLAINT,
    ALARM_FALSE_WALL,
    ALARM_CIRCLES,
    ALARM_EARLY_END, /* short of an exit */
    ALARM_COUNT,
};

enum ending {
    ENDING_PROGRAM_ENDED,
    ENDING_PROGRAM_FAILED,
    ENDING_CANNOT_START,
    ENDING_NO_REPLY, /* it waited for one that would never come */
    ENDING_UNREAD_REPLIES,
    ENDING_NO_RESET,
    ENDING_CIRCLES,
    ENDING_MAX_STEPS,
    ENDING_TIMEOUT,
    ENDING_MEMORY,
};

/* Zero it to begin with. */
struct logbook {
    const struct maze *maze; /* nullptr while no run is wanted */
    unsigned run_number;     /* changes whenever the logbook begins anew */
    bool has_rule;
    enum hand hand;  /* whose rule the robot is held to */
    bool has_lapsed; /* the rule has, by a crash or a reset on the way to the first exit */

    struct robot_step *steps;
    size_t step_count, step_capacity;
    struct act *acts; /* numbered from 1 */
    size_t act_count, act_capacity;
    char *text;
    size_t text_size, text_capacity;
    uint32_t *latest; /* the act in each slot */
    struct circling circling;

    uint32_t arrival;             /* the step that first reached an exit, plus 1; or 0 */
    uint32_t alarms[ALARM_COUNT]; /* the first step with each, or 0 */
    uint32_t complaint_count;
    struct robot_wall {
        struct point at;
        enum direction side;
    } false_wall;       /* the one of its alarm */
    uint32_t lap, laps; /* the circles of theirs */
    enum ending ending;
    struct error reason; /* for the ending, as a sentence without capital or full stop */
};

/* Empties it, and asks for a run on this maze, which may be nullptr. If the lineup has just one of
 * the two hands, that is the rule. Returns false when memory runs out. */
bool logbook_begin(struct logbook *book, const struct maze *maze, const struct lineup *lineup);
void logbook_destroy(struct logbook *book);

/* These two return false when the logbook is full. There is always room for logbook_end. */
bool logbook_add_act(struct logbook *book, struct act act, const char *line);
bool logbook_add_step(struct logbook *book, struct robot_step step);

/* Fill in `ending` and `reason` first. */
void logbook_end(struct logbook *book, struct robot_step step);

/* Hears of a wall that the robot has set, which may not be there. */
void logbook_check_wall(struct logbook *book, struct robot_wall wall);

static inline const struct robot_step *logbook_latest(const struct logbook *book)
{
    return &book->steps[book->step_count - 1];
}

static inline bool logbook_has_ended(const struct logbook *book)
{
    return logbook_latest(book)->kind == STEP_END;
}

/* Whether this is the step that first reaches an exit. */
static inline bool logbook_arrives_at(const struct logbook *book, uint32_t step)
{
    return step + 1 == book->arrival;
}

static inline const char *logbook_line(const struct logbook *book, uint32_t act)
{
    return book->text + book->acts[act].line;
}

/* What an act puts in its slot: nothing, for act 0. */
static inline const char *logbook_text(const struct logbook *book, uint32_t act)
{
    return act ? logbook_line(book, act) + book->acts[act].skip : "";
}

/* What is to be seen in a slot, where `holders` has the act in each. */
const char *logbook_slot_text(const struct logbook *book, const uint32_t *holders, uint32_t slot);

/* The first step after `step` that has an alarm, or 0. */
uint32_t logbook_next_alarm(const struct logbook *book, uint32_t step);

size_t logbook_slot_count(const struct maze *maze);
uint32_t logbook_cell_slot(const struct maze *maze, struct point at, enum sketch_layer layer);
uint32_t logbook_wall_slot(const struct maze *maze, struct point at, enum direction side);

/* The robot's own name for a cell, and the reverse: it counts rows upward. */
static inline struct point robot_point(const struct maze *maze, struct point at)
{
    return (struct point){at.x, maze->height - 1 - at.y};
}
