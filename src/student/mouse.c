#include "student/mouse.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/array.h"
#include "format/span.h"

/* One command, as it is being carried out. */
struct order {
    struct mouse *mouse;
    const struct maze *maze;
    const char *line;
    struct span rest; /* of its words */
    int variant;
    struct act act;
    char reply[REPLY_SIZE - 1];
    int cells;           /* to move once the act is written down */
    enum step_kind then; /* a step after those; STEP_START for none */
};

struct mouse mouse_at_start(struct logbook *book, uint32_t max_steps)
{
    return (struct mouse){.book = book, .max_steps = max_steps, .facing = book->steps[0].facing};
}

void mouse_end(struct mouse *mouse, const char *format, ...)
{
    if (logbook_has_ended(mouse->book))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mouse->book->ending.text, sizeof mouse->book->ending.text, format, arguments);
    va_end(arguments);
    logbook_end(mouse->book, mouse->facing);
}

static void end_if_full(struct mouse *mouse, bool had_room)
{
    if (!had_room)
        mouse_end(mouse,
                  "filled the %zu MB that a run may take, and was stopped; log and draw less",
                  LOGBOOK_MEMORY_CAP / 1000000);
}

static void add_act(struct mouse *mouse, struct act act, const char *line)
{
    act.facing = (uint8_t)mouse->facing;
    end_if_full(mouse, logbook_has_ended(mouse->book) || logbook_add_act(mouse->book, act, line));
}

static void add_step(struct mouse *mouse, enum step_kind kind, struct point at)
{
    if (mouse->book->step_count > mouse->max_steps)
        mouse_end(mouse, "was stopped after %" PRIu32 " steps; --max-steps allows more",
                  mouse->max_steps);
    end_if_full(mouse, logbook_has_ended(mouse->book) ||
                           logbook_add_step(mouse->book, kind, at, mouse->facing));
}

void mouse_log(struct mouse *mouse, const char *line)
{
    add_act(mouse, (struct act){.slot = SLOT_LOG}, line);
}

/* Operands. */

static bool take_number(struct order *order, long *number)
{
    struct span word;
    if (!span_take_word(&order->rest, BLANKS, &word))
        return false;
    char *end = NULL;
    *number = strtol(word.text, &end, 10);
    return end == span_end(word);
}

static bool is_complete(const struct order *order)
{
    return span_trim(order->rest, BLANKS).length == 0;
}

/* 1 if it is left out. */
static bool take_distance(struct order *order, long *distance)
{
    *distance = 1;
    return is_complete(order) || take_number(order, distance);
}

static bool take_cell(struct order *order, struct point *cell)
{
    long x = -1;
    long y = -1;
    if (!take_number(order, &x) || !take_number(order, &y) || x < 0 || y < 0 ||
        x >= order->maze->width || y >= order->maze->height)
        return false;
    *cell = robot_point(order->maze, (struct point){(int)x, (int)y});
    return true;
}

/* Its place among `letters`, or -1. It becomes the text for the act's slot. */
static int take_letter(struct order *order, const char *letters)
{
    struct span word;
    if (!span_take_word(&order->rest, BLANKS, &word) || word.length != 1 ||
        !is_one_of(*word.text, letters))
        return -1;
    order->act.skip = (uint16_t)(word.text - order->line);
    return (int)(strchr(letters, *word.text) - letters);
}

/* Commands. Each returns whether its operands are sound, and changes nothing but the order if not.
 */

static bool answer(struct order *order, const char *reply)
{
    snprintf(order->reply, sizeof order->reply, "%s", reply);
    return is_complete(order);
}

static bool tell_size(struct order *order)
{
    snprintf(order->reply, sizeof order->reply, "%d",
             order->variant ? order->maze->height : order->maze->width);
    return is_complete(order);
}

/* How many of so many cells that way it could pass. */
static int clear_run(const struct order *order, enum direction way, long cells)
{
    int count = 0;
    for (struct point at = logbook_latest(order->mouse->book)->at;
         count < cells && maze_is_open(order->maze, at, way); at = neighbour(at, way))
        count++;
    return count;
}

/* From the middle of a cell, a diagonal look always meets a corner post. */
enum { DIAGONAL = -1 };

static bool look(struct order *order)
{
    long half_cells = 0;
    if (!take_distance(order, &half_cells))
        return false;
    long cells = half_cells > 1 ? (half_cells - 1) / 2 + 1 : 1;
    bool is_wall =
        order->variant == DIAGONAL ||
        clear_run(order, turned(order->mouse->facing, (enum turn)order->variant), cells) < cells;
    return answer(order, is_wall ? "true" : "false");
}

static bool refuse(struct order *order)
{
    mouse_end(order->mouse,
              "sent %.40s, which is unsupported: here a robot moves by whole cells and turns by 90 "
              "degrees",
              order->line);
    return true;
}

/* The variant is how many of its units make a cell. */
static bool move(struct order *order)
{
    long units = 0;
    if (!take_distance(order, &units) || !is_complete(order))
        return false;
    if (units > 0 && units % order->variant)
        return refuse(order);
    order->cells = clear_run(order, order->mouse->facing, units / order->variant);
    bool crashes = units < 1 || order->cells < units / order->variant;
    order->then = crashes ? STEP_CRASH : STEP_START;
    return answer(order, crashes ? "crash" : "ack");
}

static bool turn(struct order *order)
{
    if (!answer(order, "ack"))
        return false;
    order->mouse->facing = turned(order->mouse->facing, (enum turn)order->variant);
    statistics_add_turn(&order->mouse->statistics);
    return true;
}

static bool mark_wall(struct order *order)
{
    struct point cell;
    uint16_t empty = order->act.skip;
    int side = take_cell(order, &cell) ? take_letter(order, "nesw") : -1;
    if (side < 0)
        return false;
    order->act.slot = logbook_wall_slot(order->maze, cell, (enum direction)side);
    order->act.skip = order->variant ? order->act.skip : empty;
    return is_complete(order);
}

static bool choose_cell(struct order *order)
{
    struct point cell;
    if (!take_cell(order, &cell))
        return false;
    order->act.slot = logbook_cell_slot(order->maze, cell, (enum layer)order->variant);
    return true;
}

static bool set_colour(struct order *order)
{
    return choose_cell(order) && take_letter(order, ROBOT_COLOURS) >= 0 && is_complete(order);
}

static bool set_text(struct order *order)
{
    if (!choose_cell(order))
        return false;
    order->act.skip = (uint16_t)(order->rest.text - order->line + (order->rest.length > 0));
    return true;
}

static bool clear_cell(struct order *order)
{
    return choose_cell(order) && is_complete(order);
}

static bool wipe(struct order *order)
{
    order->act.slot = SLOT_WIPE + (uint32_t)order->variant;
    return is_complete(order);
}

/* There is no reset button: the timeline rewinds instead. */
static bool deny_reset(struct order *order)
{
    return answer(order, "false");
}

static bool reset(struct order *order)
{
    if (!answer(order, "ack"))
        return false;
    order->mouse->facing = order->mouse->book->steps[0].facing;
    statistics_add_reset(&order->mouse->statistics);
    order->then = STEP_RESET;
    return true;
}

static bool tell_statistic(struct order *order)
{
    struct span name = span_trim(order->rest, BLANKS);
    char text[LONGEST_LINE + 1];
    snprintf(text, sizeof text, "%.*s", (int)name.length, name.text);
    double value = 0;
    bool is_known = statistics_look_up(&order->mouse->statistics, text, &value);
    snprintf(order->reply, sizeof order->reply, "%.10g", value);
    return is_known;
}

#define CELL " X Y, a cell of the maze counted from 0 at the bottom left"

static const struct command {
    const char *name;
    bool (*perform)(struct order *order);
    int variant;
    const char *operands; /* NULL for none */
} commands[] = {
    {"wallFront", look, TURN_AHEAD, " at most a number"},
    {"wallLeft", look, TURN_LEFT, " at most a number"},
    {"wallRight", look, TURN_RIGHT, " at most a number"},
    {"wallBack", look, TURN_BACK, " at most a number"},
    {"wallFrontLeft", look, DIAGONAL, " at most a number"},
    {"wallFrontRight", look, DIAGONAL, " at most a number"},
    {"wallBackLeft", look, DIAGONAL, " at most a number"},
    {"wallBackRight", look, DIAGONAL, " at most a number"},
    {"moveForward", move, 1, " at most a whole number"},
    {"moveForwardHalf", move, 2, " at most a whole number"},
    {"turnLeft", turn, TURN_LEFT, NULL},
    {"turnRight", turn, TURN_RIGHT, NULL},
    {"turnLeft90", turn, TURN_LEFT, NULL},
    {"turnRight90", turn, TURN_RIGHT, NULL},
    {"turnLeft45", refuse, 0, NULL},
    {"turnRight45", refuse, 0, NULL},
    {"setText", set_text, LAYER_TEXT, CELL ", and a text"},
    {"setColor", set_colour, LAYER_COLOUR, CELL ", and one of " ROBOT_COLOURS},
    {"setWall", mark_wall, true, CELL ", and n, e, s or w"},
    {"clearText", clear_cell, LAYER_TEXT, CELL},
    {"clearColor", clear_cell, LAYER_COLOUR, CELL},
    {"clearWall", mark_wall, false, CELL ", and n, e, s or w"},
    {"clearAllText", wipe, LAYER_TEXT, NULL},
    {"clearAllColor", wipe, LAYER_COLOUR, NULL},
    {"mazeWidth", tell_size, false, NULL},
    {"mazeHeight", tell_size, true, NULL},
    {"wasReset", deny_reset, 0, NULL},
    {"ackReset", reset, 0, NULL},
    {"getStat", tell_statistic, 0, " a name such as score, total-turns or best-run-distance"},
};

static const struct command *find_command(struct span name,
                                          int (*compare)(const char *, const char *, size_t))
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (!compare(commands[i].name, name.text, name.length) && !commands[i].name[name.length])
            return &commands[i];
    return NULL;
}

static void complain(const struct order *order, struct span name, const struct command *command)
{
    const struct command *alike = find_command(name, strncasecmp);
    struct error complaint;
    if (command)
        error_set(&complaint, "bad command '%.40s': it takes%s", order->line,
                  command->operands ? command->operands : " nothing after it");
    else if (alike)
        error_set(&complaint, "unknown command '%.40s': write %s", order->line, alike->name);
    else
        error_set(&complaint, "unknown command '%.40s': a log goes to standard error", order->line);
    add_act(order->mouse, (struct act){.slot = SLOT_COMPLAINT}, complaint.text);
}

static enum landmark landmark_at(const struct maze *maze, struct point at)
{
    if (maze_is_exit(maze, at))
        return LANDMARK_GOAL;
    return same_point(at, maze->start) ? LANDMARK_START : LANDMARK_NONE;
}

static void travel(const struct order *order)
{
    struct mouse *mouse = order->mouse;
    struct point from = logbook_latest(mouse->book)->at;
    struct point at = from;
    for (int i = 0; i < order->cells; i++) {
        at = neighbour(at, mouse->facing);
        add_step(mouse, STEP_MOVE, at);
    }
    if (order->cells > 0)
        statistics_add_move(&mouse->statistics, order->cells, landmark_at(order->maze, from),
                            landmark_at(order->maze, at));
    if (order->then != STEP_START)
        add_step(mouse, order->then, order->then == STEP_RESET ? order->maze->start : at);
}

void mouse_obey(struct mouse *mouse, const char *line, char reply[REPLY_SIZE])
{
    struct order order = {.mouse = mouse,
                          .maze = mouse->book->maze,
                          .line = line,
                          .rest = {line, strlen(line)},
                          .act.skip = (uint16_t)strlen(line)};
    *reply = '\0';
    struct span name;
    if (logbook_has_ended(mouse->book) || !span_take_word(&order.rest, BLANKS, &name))
        return;
    const struct command *command = find_command(name, strncmp);
    order.variant = command ? command->variant : 0;
    if (!command || !command->perform(&order)) {
        complain(&order, name, command);
        return;
    }
    char with_reply[LONGEST_LINE + 2 * REPLY_SIZE];
    if (order.reply[0]) {
        snprintf(reply, REPLY_SIZE, "%s\n", order.reply);
        snprintf(with_reply, sizeof with_reply, "%s: %s", line, order.reply);
    }
    add_act(mouse, order.act, order.reply[0] ? with_reply : line);
    travel(&order);
}
