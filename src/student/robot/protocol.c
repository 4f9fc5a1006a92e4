#include "student/robot/protocol.h"

#include <ctype.h>
#include <limits.h>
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
    bool is_outside; /* it draws on a cell that the maze does not have */
    bool is_poll;
    enum { THEN_STAY, THEN_ADVANCE, THEN_RESET } then; /* once the act is written down */
    long halves;
};

/* Operands. */

static bool take_number(struct request *request, long *number)
{
    struct span word;
    if (!span_take_word(&request->rest, BLANKS, &word))
        return false;
    char *end = nullptr;
    *number = strtol(word.text, &end, 10);
    return end == span_end(word) && *number >= INT_MIN / 2 && *number <= INT_MAX / 2;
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

/* A cell outside the maze is no mistake: mms passes over it, and robots count on that. */
static bool take_cell(struct request *request, struct point *cell)
{
    long x = 0;
    long y = 0;
    if (!take_number(request, &x) || !take_number(request, &y))
        return false;
    *cell = robot_point(request->maze, (struct point){(int)x, (int)y});
    request->is_outside = !maze_contains(request->maze, *cell);
    if (request->is_outside)
        *cell = request->maze->start;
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

/* The variant is in eighths of a turn clockwise, here and for a turn. */
static bool look(struct request *request)
{
    long halves = 0;
    if (!take_distance(request, &halves))
        return false;
    halves = halves > 1 ? halves : 1;
    bool is_wall = body_open_halves(request->body, request->variant, halves) < halves;
    return answer(request, is_wall ? "true" : "false");
}

/* The variant is how many half steps make its unit. */
static bool move(struct request *request)
{
    long units = 0;
    if (!take_distance(request, &units))
        return false;
    request->then = THEN_ADVANCE;
    request->halves = units * request->variant;
    bool crashes =
        units < 1 || body_open_halves(request->body, 0, request->halves) < request->halves;
    return answer(request, crashes ? "crash" : "ack");
}

static bool turn(struct request *request)
{
    if (!answer(request, "ack"))
        return false;
    body_turn(request->body, request->variant);
    return true;
}

static bool mark_wall(struct request *request)
{
    struct point cell;
    uint16_t empty = request->act.skip;
    int side = take_cell(request, &cell) ? take_letter(request, "nesw") : -1;
    if (side < 0 || !is_complete(request))
        return false;
    request->act.slot = logbook_wall_slot(request->maze, cell, (enum direction)side);
    request->act.skip = request->variant ? request->act.skip : empty;
    if (request->variant && !request->is_outside)
        logbook_check_wall(request->body->book, (struct robot_wall){cell, (enum direction)side});
    return true;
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

static bool tell_of_reset(struct request *request)
{
    request->is_poll = !request->body->is_reset_pressed;
    return answer(request, request->is_poll ? "false" : "true");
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
#define CELL " X Y, a cell counted from 0 at the bottom left"

static const struct protocol_command {
    const char *name;
    bool (*perform)(struct request *request);
    int variant;
    const char *operands; /* nullptr for none */
} commands[] = {
    {"wallFront", look, 0, DISTANCE},
    {"wallLeft", look, -2, DISTANCE},
    {"wallRight", look, 2, DISTANCE},
    {"wallBack", look, 4, DISTANCE},
    {"wallFrontLeft", look, -1, DISTANCE},
    {"wallFrontRight", look, 1, DISTANCE},
    {"wallBackLeft", look, -3, DISTANCE},
    {"wallBackRight", look, 3, DISTANCE},
    {"moveForward", move, 2, DISTANCE},
    {"moveForwardHalf", move, 1, DISTANCE},
    {"turnLeft", turn, -2, nullptr},
    {"turnRight", turn, 2, nullptr},
    {"turnLeft90", turn, -2, nullptr},
    {"turnRight90", turn, 2, nullptr},
    {"turnLeft45", turn, -1, nullptr},
    {"turnRight45", turn, 1, nullptr},
    {"setText", set_text, LAYER_TEXT, CELL ", and a text"},
    {"setColor", set_colour, LAYER_COLOUR, CELL ", and one of " ROBOT_COLOURS},
    {"setWall", mark_wall, true, CELL ", and n, e, s or w"},
    {"clearText", clear_cell, LAYER_TEXT, CELL},
    {"clearColor", clear_cell, LAYER_COLOUR, CELL},
    {"clearWall", mark_wall, false, CELL ", and n, e, s or w"},
    {"clearAllText", wipe, LAYER_TEXT, nullptr},
    {"clearAllColor", wipe, LAYER_COLOUR, nullptr},
    {"mazeWidth", tell_size, false, nullptr},
    {"mazeHeight", tell_size, true, nullptr},
    {"wasReset", tell_of_reset, 0, nullptr},
    {"ackReset", reset, 0, nullptr},
    {"getStat", tell_statistic, 0, " a name such as score, total-turns or best-run-distance"},
};

static const struct protocol_command *
find_command(struct span name, int (*compare)(const char *, const char *, size_t))
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (!compare(commands[i].name, name.text, name.length) && !commands[i].name[name.length])
            return &commands[i];
    return nullptr;
}

/* A word that begins in lower case, with nothing after it but numbers. */
static bool is_shaped_like_command(struct span name, const char *rest)
{
    for (size_t i = 0; i < name.length; i++)
        if (!isalnum((unsigned char)name.text[i]) && name.text[i] != '_')
            return false;
    return islower((unsigned char)*name.text) && !rest[strspn(rest, " \t-.0123456789")];
}

static enum line_kind complain(const struct request *request, struct span name,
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
        error_set(&complaint, "unknown command '%.40s': %sa log goes to standard error",
                  request->line,
                  is_shaped_like_command(name, span_end(name))
                      ? "mazewave-robots(7) lists the commands, and "
                      : "");
    body_add_act(request->body, (struct act){.slot = SLOT_COMPLAINT}, complaint.text);
    bool draws = !strncasecmp(name.text, "set", 3) || !strncasecmp(name.text, "clear", 5);
    /* Any other may be a log, such as "done", which mms would let the robot get away with. */
    return alike && !draws ? LINE_MISTAKEN : LINE_STRAY;
}

/* Many robots draw the whole maze again for each cell that they think about, so only what changes
 * the picture is kept. A wall has two names, one from each side of it. */
static bool changes_picture(const struct request *request)
{
    const struct logbook *book = request->body->book;
    uint32_t slot = request->act.slot;
    if (request->is_outside || slot < SLOT_CELLS)
        return !request->is_outside;
    const char *before = logbook_slot_text(book, book->latest, slot);
    const char *after = request->line + request->act.skip;
    if ((slot - SLOT_CELLS) % LAYER_COUNT >= LAYER_NORTH_WALL)
        return !*before != !*after;
    return strcmp(before, after) != 0;
}

static enum line_kind finish_question(const struct request *request)
{
    struct body *body = request->body;
    /* It may wait for as long as the user likes, and that must not fill the logbook. */
    if (request->is_poll && body_awaits_reset(body))
        return LINE_POLL;
    char with_reply[LONGEST_LINE + 2 * REPLY_SIZE];
    snprintf(with_reply, sizeof with_reply, "%s: %s", request->line, request->reply);
    body_add_act(body, request->act, with_reply);
    body->polls += request->is_poll;
    if (request->then == THEN_ADVANCE)
        body_advance(body, request->halves);
    else if (request->then == THEN_RESET)
        body_reset(body);
    return request->is_poll ? LINE_POLL : LINE_QUESTION;
}

enum line_kind protocol_obey(struct body *body, const char *line, char reply[REPLY_SIZE])
{
    struct request request = {.body = body,
                              .maze = body->book->maze,
                              .line = line,
                              .rest = {line, strlen(line)},
                              .act.skip = (uint16_t)strlen(line)};
    *reply = '\0';
    struct span name;
    if (logbook_has_ended(body->book) || !span_take_word(&request.rest, BLANKS, &name))
        return LINE_BLANK;
    const struct protocol_command *command = find_command(name, strncmp);
    request.variant = command ? command->variant : 0;
    if (!command || !command->perform(&request))
        return complain(&request, name, command);
    if (request.reply[0]) {
        snprintf(reply, REPLY_SIZE, "%s\n", request.reply);
        return finish_question(&request);
    }
    if (changes_picture(&request))
        body_add_act(body, request.act, line);
    return LINE_DRAWING;
}
