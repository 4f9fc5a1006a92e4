#include "student/robot/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/array.h"
#include "base/span.h"

/* One command, as it is being carried out. */
struct request {
    struct body *body;
    const struct maze *maze;
    const char *line;
    struct span rest; /* of its words */
    int variant;      /* from the row of its command */
    struct act act;
    char reply[REPLY_SIZE - 1];
    enum { THEN_STAY, THEN_ADVANCE, THEN_RESET } then; /* once the act is written down */
    long cells;
};

/* Operands. */

static bool take_number(struct request *request, long *number)
{
    struct span word;
    if (!span_take_word(&request->rest, BLANKS, &word))
        return false;
    char *end = NULL;
    *number = strtol(word.text, &end, 10);
    return end == span_end(word);
}

static bool is_complete(const struct request *request)
{
    return span_trim(request->rest, BLANKS).length == 0;
}

/* A distance that is left out is 1. */
static bool take_distance(struct request *request, long *distance)
{
    *distance = 1;
    return is_complete(request) || take_number(request, distance);
}

static bool take_cell(struct request *request, struct point *cell)
{
    long x = -1;
    long y = -1;
    if (!take_number(request, &x) || !take_number(request, &y) || x < 0 || y < 0 ||
        x >= request->maze->width || y >= request->maze->height)
        return false;
    *cell = robot_point(request->maze, (struct point){(int)x, (int)y});
    return true;
}

/* Returns the next word's place among `letters`, or -1. The word becomes the act's text. */
static int take_letter(struct request *request, const char *letters)
{
    struct span word;
    if (!span_take_word(&request->rest, BLANKS, &word) || word.length != 1 ||
        !is_one_of(*word.text, letters))
        return -1;
    request->act.skip = (uint16_t)(word.text - request->line);
    return (int)(strchr(letters, *word.text) - letters);
}

/* Commands. Each returns whether its operands are sound. If not, it changes only the request. */

static bool answer(struct request *request, const char *reply)
{
    snprintf(request->reply, sizeof request->reply, "%s", reply);
    return is_complete(request);
}

static bool tell_size(struct request *request)
{
    snprintf(request->reply, sizeof request->reply, "%d",
             request->variant ? request->maze->height : request->maze->width);
    return is_complete(request);
}

/* From the middle of a cell, a diagonal look always meets a corner post. */
enum { DIAGONAL = -1 };

static bool look(struct request *request)
{
    long half_cells = 0;
    if (!take_distance(request, &half_cells))
        return false;
    long cells = half_cells > 1 ? (half_cells - 1) / 2 + 1 : 1;
    bool is_wall = request->variant == DIAGONAL ||
                   body_open_cells(request->body, (enum turn)request->variant, cells) < cells;
    return answer(request, is_wall ? "true" : "false");
}

static bool refuse(struct request *request)
{
    body_end(request->body,
             "sent %.40s, which is unsupported: here a robot moves by whole cells and turns by 90 "
             "degrees",
             request->line);
    return true;
}

/* The variant is how many of its units make a cell. */
static bool move(struct request *request)
{
    long units = 0;
    if (!take_distance(request, &units) || !is_complete(request))
        return false;
    if (units > 0 && units % request->variant)
        return refuse(request);
    request->then = THEN_ADVANCE;
    request->cells = units / request->variant;
    bool crashes =
        units < 1 || body_open_cells(request->body, TURN_AHEAD, request->cells) < request->cells;
    return answer(request, crashes ? "crash" : "ack");
}

static bool turn(struct request *request)
{
    if (!answer(request, "ack"))
        return false;
    body_turn(request->body, (enum turn)request->variant);
    return true;
}

static bool mark_wall(struct request *request)
{
    struct point cell;
    uint16_t empty = request->act.skip;
    int side = take_cell(request, &cell) ? take_letter(request, "nesw") : -1;
    if (side < 0)
        return false;
    request->act.slot = logbook_wall_slot(request->maze, cell, (enum direction)side);
    request->act.skip = request->variant ? request->act.skip : empty;
    return is_complete(request);
}

static bool choose_cell(struct request *request)
{
    struct point cell;
    if (!take_cell(request, &cell))
        return false;
    request->act.slot = logbook_cell_slot(request->maze, cell, (enum sketch_layer)request->variant);
    return true;
}

static bool set_colour(struct request *request)
{
    return choose_cell(request) && take_letter(request, ROBOT_COLOURS) >= 0 && is_complete(request);
}

static bool set_text(struct request *request)
{
    if (!choose_cell(request))
        return false;
    request->act.skip = (uint16_t)(request->rest.text - request->line + (request->rest.length > 0));
    return true;
}

static bool clear_cell(struct request *request)
{
    return choose_cell(request) && is_complete(request);
}

static bool wipe(struct request *request)
{
    request->act.slot = SLOT_WIPE + (uint32_t)request->variant;
    return is_complete(request);
}

/* There is no reset button: the timeline rewinds instead. */
static bool deny_reset(struct request *request)
{
    return answer(request, "false");
}

static bool reset(struct request *request)
{
    request->then = THEN_RESET;
    return answer(request, "ack");
}

static bool tell_statistic(struct request *request)
{
    struct span name = span_trim(request->rest, BLANKS);
    char text[LONGEST_LINE + 1];
    snprintf(text, sizeof text, "%.*s", (int)name.length, name.text);
    double value = 0;
    bool is_known = statistics_look_up(&request->body->statistics, text, &value);
    snprintf(request->reply, sizeof request->reply, "%.10g", value);
    return is_known;
}

#define DISTANCE " at most a whole number"
#define CELL " X Y, a cell of the maze counted from 0 at the bottom left"

static const struct protocol_command {
    const char *name;
    bool (*perform)(struct request *request);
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

static void complain(const struct request *request, struct span name,
                     const struct protocol_command *command)
{
    const struct protocol_command *alike = find_command(name, strncasecmp);
    struct error complaint;
    if (command)
        error_set(&complaint, "bad command '%.40s': it takes%s", request->line,
                  command->operands ? command->operands : " nothing after it");
    else if (alike)
        error_set(&complaint, "unknown command '%.40s': write %s", request->line, alike->name);
    else
        error_set(&complaint, "unknown command '%.40s': a log goes to standard error",
                  request->line);
    body_add_act(request->body, (struct act){.slot = SLOT_COMPLAINT}, complaint.text);
}

void protocol_obey(struct body *body, const char *line, char reply[REPLY_SIZE])
{
    struct request request = {.body = body,
                              .maze = body->book->maze,
                              .line = line,
                              .rest = {line, strlen(line)},
                              .act.skip = (uint16_t)strlen(line)};
    *reply = '\0';
    struct span name;
    if (logbook_has_ended(body->book) || !span_take_word(&request.rest, BLANKS, &name))
        return;
    const struct protocol_command *command = find_command(name, strncmp);
    request.variant = command ? command->variant : 0;
    if (!command || !command->perform(&request)) {
        complain(&request, name, command);
        return;
    }
    char with_reply[LONGEST_LINE + 2 * REPLY_SIZE];
    if (request.reply[0]) {
        snprintf(reply, REPLY_SIZE, "%s\n", request.reply);
        snprintf(with_reply, sizeof with_reply, "%s: %s", line, request.reply);
    }
    body_add_act(body, request.act, request.reply[0] ? with_reply : line);
    if (request.then == THEN_ADVANCE)
        body_advance(body, request.cells);
    else if (request.then == THEN_RESET)
        body_reset(body);
}
