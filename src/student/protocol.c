#include "student/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/array.h"
#include "base/span.h"

/* One command, as it is being carried out. */
struct order {
    struct mouse *mouse;
    const struct maze *maze;
    const char *line;
    struct span rest; /* of its words */
    int variant;
    struct act act;
    char reply[REPLY_SIZE - 1];
    enum { THEN_STAY, THEN_ADVANCE, THEN_RESET } then; /* once the act is written down */
    long cells;
};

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

/* From the middle of a cell, a diagonal look always meets a corner post. */
enum { DIAGONAL = -1 };

static bool look(struct order *order)
{
    long half_cells = 0;
    if (!take_distance(order, &half_cells))
        return false;
    long cells = half_cells > 1 ? (half_cells - 1) / 2 + 1 : 1;
    bool is_wall = order->variant == DIAGONAL ||
                   mouse_clear_run(order->mouse, (enum turn)order->variant, cells) < cells;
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
    order->then = THEN_ADVANCE;
    order->cells = units / order->variant;
    bool crashes =
        units < 1 || mouse_clear_run(order->mouse, TURN_AHEAD, order->cells) < order->cells;
    return answer(order, crashes ? "crash" : "ack");
}

static bool turn(struct order *order)
{
    if (!answer(order, "ack"))
        return false;
    mouse_turn(order->mouse, (enum turn)order->variant);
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
    order->act.slot = logbook_cell_slot(order->maze, cell, (enum sketch_layer)order->variant);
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
    order->then = THEN_RESET;
    return answer(order, "ack");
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

#define DISTANCE " at most a whole number"
#define CELL " X Y, a cell of the maze counted from 0 at the bottom left"

static const struct protocol_command {
    const char *name;
    bool (*perform)(struct order *order);
    int variant;
    const char *operands; /* NULL for none */
} commands[] = {
    {"wallFront", look, TURN_AHEAD, DISTANCE},
    {"wallLeft", look, TURN_LEFT, DISTANCE},
    {"wallRight", look, TURN_RIGHT, DISTANCE},
    {"wallBack", look, TURN_BACK, DISTANCE},
    {"wallFrontLeft", look, DIAGONAL, DISTANCE},
    {"wallFrontRight", look, DIAGONAL, DISTANCE},
    {"wallBackLeft", look, DIAGONAL, DISTANCE},
    {"wallBackRight", look, DIAGONAL, DISTANCE},
    {"moveForward", move, 1, DISTANCE},
    {"moveForwardHalf", move, 2, DISTANCE},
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

static const struct protocol_command *
find_command(struct span name, int (*compare)(const char *, const char *, size_t))
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (!compare(commands[i].name, name.text, name.length) && !commands[i].name[name.length])
            return &commands[i];
    return NULL;
}

static void complain(const struct order *order, struct span name,
                     const struct protocol_command *command)
{
    const struct protocol_command *alike = find_command(name, strncasecmp);
    struct error complaint;
    if (command)
        error_set(&complaint, "bad command '%.40s': it takes%s", order->line,
                  command->operands ? command->operands : " nothing after it");
    else if (alike)
        error_set(&complaint, "unknown command '%.40s': write %s", order->line, alike->name);
    else
        error_set(&complaint, "unknown command '%.40s': a log goes to standard error", order->line);
    mouse_add_act(order->mouse, (struct act){.slot = SLOT_COMPLAINT}, complaint.text);
}

void protocol_obey(struct mouse *mouse, const char *line, char reply[REPLY_SIZE])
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
    const struct protocol_command *command = find_command(name, strncmp);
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
    mouse_add_act(mouse, order.act, order.reply[0] ? with_reply : line);
    if (order.then == THEN_ADVANCE)
        mouse_advance(mouse, order.cells);
    else if (order.then == THEN_RESET)
        mouse_reset(mouse);
}
