#include "format/json/cell.h"

#include "format/text/token.h"
#include "maze/maze.h"

/* The words for each thing, as keys or as the value of a "type". */
#define WALL_KEYS "wall blocked obstacle solid"
#define FLOOR_KEYS "walkable passable open floor path empty free passage"
#define START_WORDS "start entrance entry"
#define EXIT_WORDS "end exit goal finish target"

static const char *const side_words[DIRECTION_COUNT] = {
    [NORTH] = "n north top up",
    [EAST] = "e east right",
    [SOUTH] = "s south bottom down",
    [WEST] = "w west left",
};

/* The `start` of `isStartNode`, or the `top` of `has_top_wall`. It is empty if there are two such
 * words. */
static struct span main_word(const char *key)
{
    struct span rest = {key, strlen(key)};
    struct span word = {key, 0};
    for (struct token token; (token = token_take(&rest)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_SIGN || word_is_among(token.text, "is has node cell point"))
            continue;
        if (!word.length || word_is_among(word, "wall"))
            word = token.text;
        else if (!word_is_among(token.text, "wall"))
            return (struct span){key, 0};
    }
    return word;
}

/* 1 for true, 0 for false, and -1 for anything else. */
static int truth_of(const json_t *value)
{
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    return json_is_boolean(value)       ? json_is_true(value)
           : number == 0 || number == 1 ? (int)number
                                        : -1;
}

static void set_side(struct json_cell *cell, enum direction side, int truth)
{
    cell->named_sides |= truth >= 0 ? side_bit(side) : 0;
    cell->true_sides |= truth > 0 ? side_bit(side) : 0;
}

static void read_side(struct json_cell *cell, struct span word, const json_t *value)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (word_is_among(word, side_words[side]))
            set_side(cell, side, truth_of(value));
}

/* By name, or clockwise from the top. */
static void read_sides(struct json_cell *cell, json_t *sides)
{
    for (void *member = json_object_iter(sides); member;
         member = json_object_iter_next(sides, member))
        read_side(cell, main_word(json_object_iter_key(member)), json_object_iter_value(member));
    for (enum direction side = NORTH;
         json_array_size(sides) == DIRECTION_COUNT && side < DIRECTION_COUNT; side++)
        set_side(cell, side, truth_of(json_array_get(sides, side)));
}

static void read_type(struct json_cell *cell, struct span type)
{
    cell->is_wall |= word_is_among(type, WALL_KEYS);
    cell->is_start |= word_is_among(type, START_WORDS);
    cell->is_exit |= word_is_among(type, EXIT_WORDS);
    cell->is_block |= word_is_among(type, WALL_KEYS " " FLOOR_KEYS " " START_WORDS " " EXIT_WORDS);
}

/* A "path" that is false is no wall, but a cell off the route. */
static void read_flag(struct json_cell *cell, struct span word, bool truth)
{
    bool names_wall = word_is_among(word, WALL_KEYS);
    if (names_wall || word_is_among(word, "walkable passable")) {
        cell->is_block = true;
        cell->is_wall |= truth == names_wall;
    }
    cell->is_start |= truth && word_is_among(word, START_WORDS);
    cell->is_exit |= truth && word_is_among(word, EXIT_WORDS);
}

static void read_number(struct json_cell *cell, struct span word, const json_t *value)
{
    double number = json_number_value(value);
    int whole = number >= 0 && number <= MAZE_MAX_SIDE && number == (int)number ? (int)number : -1;
    if (word_is_among(word, "x col column"))
        cell->at.x = whole;
    else if (word_is_among(word, "y row"))
        cell->at.y = whole;
    else if (word_is_among(word, "cost weight"))
        cell->cost = whole;
}

struct json_cell json_cell_of(json_t *object)
{
    struct json_cell cell = {.at = {-1, -1}};
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member)) {
        struct span word = main_word(json_object_iter_key(member));
        json_t *value = json_object_iter_value(member);
        if (json_is_string(value) && word_is_among(word, "type kind state"))
            read_type(&cell, (struct span){json_string_value(value), json_string_length(value)});
        if (word_is_among(word, "wall walls sides"))
            read_sides(&cell, value);
        if (json_is_number(value))
            read_number(&cell, word, value);
        if (truth_of(value) >= 0) {
            read_flag(&cell, word, truth_of(value));
            read_side(&cell, word, value);
        }
    }
    return cell;
}
