#include "cli/option_table.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/parse.h"
#include "cli/example.h"
#include "format/format.h"

enum { MAX_COUNT = 100000000 };

/* A file's name runs to the next comma, so it may have spaces. */
static bool parse_lineup(struct options *options, const char *value, struct error *error)
{
    struct lineup *lineup = &options->lineup;
    options->has_lineup = true;
    lineup->count = 0;
    value += strspn(value, LINEUP_SEPARATORS);
    do {
        bool is_file = *value == '@' && lineup->count < MAX_ALGORITHMS_AT_ONCE;
        size_t length = strcspn(value, is_file ? "," : LINEUP_SEPARATORS);
        if (is_file && length == 1)
            return error_set(error, "give the answer's file after @, as in @answer.txt");
        if (is_file)
            lineup->members[lineup->count++] = (struct entrant){};
        else if (!lineup_add(lineup, value, length, error))
            return false;
        options->answer_files[lineup->count - 1] = (struct span){value, is_file ? length : 0};
        value += length + strspn(value + length, LINEUP_SEPARATORS);
    } while (*value);
    return true;
}

static bool parse_from(struct options *options, const char *value, struct error *error)
{
    options->solve.from_exit = !strcasecmp(value, "exit");
    return options->solve.from_exit || !strcasecmp(value, "start") ||
           error_set(error, "give start or exit, not '%s'", value);
}

/* An option that is a setting has the setting's name. */
#define SETTING_FUNCTIONS(name, setting)                                                           \
    static bool parse_##name(struct options *options, const char *value, struct error *error)      \
    {                                                                                              \
        return settings_parse(&options->solve.settings, setting, value, error);                    \
    }                                                                                              \
    static const char *name##_choice(size_t index)                                                 \
    {                                                                                              \
        return setting_choice(setting, index);                                                     \
    }

SETTING_FUNCTIONS(order, SETTING_ORDER)
SETTING_FUNCTIONS(ties, SETTING_TIES)
SETTING_FUNCTIONS(heuristic, SETTING_HEURISTIC)
SETTING_FUNCTIONS(weight, SETTING_WEIGHT)
SETTING_FUNCTIONS(mark, SETTING_MARK)
SETTING_FUNCTIONS(corners, SETTING_CORNERS)

static bool parse_maze_number(struct options *options, const char *value, struct error *error)
{
    uint64_t number = 0;
    bool valid = parse_number(value, 1, INT32_MAX, &number, error);
    options->maze_number = (long)number;
    return valid;
}

static bool parse_query(struct options *options, const char *value, struct error *error)
{
    uint64_t number = 0;
    bool valid = parse_number(value, 1, INT32_MAX, &number, error);
    options->query = (size_t)number;
    return valid;
}

static bool parse_kind(struct options *options, const char *value, struct error *error)
{
    options->has_recipe = true;
    options->recipe.generator = generator_named(value, error);
    return options->recipe.generator != nullptr;
}

static bool parse_maze_size(struct options *options, const char *value, struct error *error)
{
    options->has_size = true;
    return parse_size(value, &options->recipe.width, &options->recipe.height, error);
}

static bool parse_seed(struct options *options, const char *value, struct error *error)
{
    options->has_seed = true;
    return parse_number(value, 0, UINT64_MAX, &options->recipe.seed, error);
}

static bool parse_amount(size_t *amount, const char *value, struct error *error)
{
    uint64_t number = 0;
    bool valid = parse_number(value, 1, MAX_COUNT, &number, error);
    *amount = (size_t)number;
    return valid;
}

static bool parse_count(struct options *options, const char *value, struct error *error)
{
    options->has_count = true;
    return parse_amount(&options->count, value, error);
}

static bool parse_cases(struct options *options, const char *value, struct error *error)
{
    return parse_amount(&options->cases, value, error);
}

static bool parse_max_steps(struct options *options, const char *value, struct error *error)
{
    return parse_amount(&options->max_steps, value, error);
}

static bool parse_timeout(struct options *options, const char *value, struct error *error)
{
    return parse_seconds(value, &options->timeout, error);
}

static bool parse_braid(struct options *options, const char *value, struct error *error)
{
    options->has_recipe = true;
    return parse_percent(value, &options->recipe.braid_percent, error);
}

static bool parse_favour(struct options *options, const char *value, struct error *error)
{
    options->has_recipe = true;
    for (options->recipe.favour = FAVOUR_ANY; options->recipe.favour <= FAVOUR_NEITHER;
         options->recipe.favour++)
        if (!strcasecmp(value, favour_name(options->recipe.favour)))
            return true;
    return error_set(error, "give left, right or neither, not '%s'", value);
}

static bool parse_exit(struct options *options, const char *value, struct error *error)
{
    return read_options_add_exit(&options->read, value, error);
}

static bool parse_layout(struct options *options, const char *value, struct error *error)
{
    return read_options_add_layout(&options->read, value, error);
}

static bool parse_to(struct options *options, const char *value, struct error *error)
{
    options->to = format_named(value, FOR_WRITING, error);
    return options->to != nullptr;
}

static bool parse_step(struct options *options, const char *value, struct error *error)
{
    uint64_t number = 0;
    bool valid = parse_number(value, 0, INT32_MAX, &number, error);
    options->step = (uint32_t)number;
    return valid;
}

static bool parse_paper(struct options *options, const char *value, struct error *error)
{
    options->paper = strcasecmp(value, "letter") ? PAPER_A4 : PAPER_LETTER;
    return options->paper == PAPER_LETTER || !strcasecmp(value, "a4") ||
           error_set(error, "give a4 or letter, not '%s'", value);
}

static const char *algorithm_choice(size_t index)
{
    return index < algorithm_count ? algorithms[index]->name : nullptr;
}

static const char *file_choice(size_t index)
{
    return index == 0 ? ANY_FILE : nullptr;
}

static const char *from_choice(size_t index)
{
    return (const char *[]){"start", "exit", nullptr}[index];
}

static const char *kind_choice(size_t index)
{
    return index < generator_count ? generators[index].name : nullptr;
}

static const char *favour_choice(size_t index)
{
    return index < FAVOUR_NEITHER ? favour_name((enum favour)(index + 1)) : nullptr;
}

static const char *paper_choice(size_t index)
{
    return (const char *[]){"a4", "letter", nullptr}[index];
}

static const char *format_choice(size_t index)
{
    return format_name_at(index, FOR_READING);
}

static const char *to_choice(size_t index)
{
    return format_name_at(index, FOR_WRITING);
}

static const char *unit_choice(size_t index)
{
    return index < UNIT_COUNT ? unit_name((enum unit)index) : nullptr;
}

static const char *labels_choice(size_t index)
{
    return index + 1 < LABELS_NAMED_COUNT ? labels_name((enum label_kind)(index + 1)) : nullptr;
}

static bool parse_unit(struct options *options, const char *value, struct error *error)
{
    size_t index = 0;
    bool known = parse_choice(value, unit_choice, &index, error);
    options->has_unit = true;
    options->solve.unit = (enum unit)index;
    return known;
}

static bool parse_labels(struct options *options, const char *value, struct error *error)
{
    size_t index = 0;
    bool known = parse_choice(value, labels_choice, &index, error);
    options->display.labels = (enum label_kind)(index + 1);
    return known;
}

static bool parse_graphics(struct options *options, const char *value, struct error *error)
{
    size_t index = 0;
    bool known = parse_choice(value, graphics_name, &index, error);
    options->graphics = (enum graphics)index;
    return known;
}

static bool parse_route(struct options *options, const char *value, struct error *error)
{
    size_t index = 0;
    options->has_route_style = parse_choice(value, route_style_name, &index, error);
    options->route_style = (enum route_style)index;
    return options->has_route_style;
}

static const char *task_choice(size_t index)
{
    return index < task_count ? tasks[index].name : index == task_count ? ANY_FILE : nullptr;
}

#define FIELD(name) .field = offsetof(struct options, name)

const struct option_row option_rows[] = {
    {OPTIONS_TASK, 0, "task", "NAME|FILE", "the assignment, bundled or your own", FIELD(task),
     .choice = task_choice},
    {OPTIONS_GRADING, 0, "build", "COMMAND", "a shell command to run first in each folder",
     FIELD(build)},
    {OPTIONS_TASK, 0, "cases", "N", "how many mazes to try (the task has a default)",
     .parse = parse_cases},
    {OPTIONS_CHECKING, 0, "save", "FILE", "write the failing input to a file", FIELD(save),
     .choice = file_choice},
    {OPTIONS_CHECKING, 0, "gradescope", "FILE", "write the score as Gradescope's results.json",
     FIELD(gradescope), .choice = file_choice},
    {OPTIONS_WATCHING, 0, "watch", nullptr, "open the maze and the answer in the player",
     FIELD(watch)},
    {OPTIONS_JSON, 0, "json", nullptr, "print the result as JSON", FIELD(json)},
    {OPTIONS_ROBOT, 0, "report", nullptr, "print the outcome, with no screen", FIELD(report)},
    {OPTIONS_ROBOT, 0, "contest", nullptr, "report on all its runs, not only the first",
     FIELD(contest)},
    {OPTIONS_ROBOT, 0, "max-steps", "N", "stop it there (default 10000, more in large mazes)",
     .parse = parse_max_steps},
    {OPTIONS_PROGRAM, 0, "timeout", "SECONDS", "how long to wait for the program",
     .parse = parse_timeout},
    {OPTIONS_SOLVING, 'a', "algorithms", "LIST", "which to run, as in bfs or astar:weight=2,dfs",
     .parse = parse_lineup, .choice = algorithm_choice},
    {OPTIONS_SOLVING, 0, "from", "start|exit", "where the wave begins (default start)",
     .parse = parse_from, .choice = from_choice},
    {OPTIONS_SOLVING, 0, "diagonal", nullptr, "let the searches move diagonally",
     FIELD(solve.diagonal)},
    {OPTIONS_SOLVING, 0, "order", "nesw", "the order in which searches try neighbours",
     .parse = parse_order, .choice = order_choice},
    {OPTIONS_SOLVING, 0, "ties", "RULE", "among equal priorities: h, oldest or newest",
     .parse = parse_ties, .choice = ties_choice},
    {OPTIONS_SOLVING, 0, "heuristic", "NAME", "manhattan, octile, euclidean, chebyshev or zero",
     .parse = parse_heuristic, .choice = heuristic_choice},
    {OPTIONS_SOLVING, 0, "weight", "W", "A* goes by f = g + W * h (default 1)",
     .parse = parse_weight, .choice = weight_choice},
    {OPTIONS_SOLVING, 0, "mark", "taken|queued", "when dfs marks a cell (default taken)",
     .parse = parse_mark, .choice = mark_choice},
    {OPTIONS_SOLVING, 0, "corners", "HOW", "walls that a diagonal may pass: none, one or both",
     .parse = parse_corners, .choice = corners_choice},
    {OPTIONS_UNIT | OPTIONS_PLAYER, 0, "unit", "squares|moves",
     "how lengths are told (default squares)", .parse = parse_unit, .choice = unit_choice},
    {OPTIONS_LABELS | OPTIONS_PLAYER, 0, "labels", "WHAT", "g, h, f, g+h, order, parents or none",
     .parse = parse_labels, .choice = labels_choice},
    {OPTIONS_PICTURE | OPTIONS_PLAYER, 0, "fog", nullptr, "show only what each solver has seen",
     FIELD(display.fog)},
    {OPTIONS_TABLE, 0, "csv", nullptr, "a CSV row for each maze and algorithm", FIELD(csv)},
    {OPTIONS_TABLE, 0, "route", "FORM", "print each route: udlr, nesw, turns or cells",
     .parse = parse_route, .choice = route_style_name},
    {OPTIONS_PLAYER, 0, "paused", nullptr, "wait at step 0", FIELD(paused)},
    {OPTIONS_PLAYER, 0, "ascii", nullptr, "draw with ASCII characters only", FIELD(ascii)},
    {OPTIONS_PLAYER, 0, "graphics", "HOW", "auto, text, or pixels by sixel, kitty or iterm",
     .parse = parse_graphics, .choice = graphics_name, .variable = "MAZEWAVE_GRAPHICS"},
    {OPTIONS_MAKING, 0, "kind", "NAME", "how to make it (default backtracker)", .parse = parse_kind,
     .choice = kind_choice},
    {OPTIONS_SIZE, 0, "size", "WxH", "outer wall included (21x15; smaller on a worksheet)",
     .parse = parse_maze_size},
    {OPTIONS_SEED, 0, "seed", "N", "the same seed gives the same mazes", .parse = parse_seed},
    {OPTIONS_MAKING, 0, "count", "N", "that many mazes, from one seed after another",
     .parse = parse_count},
    {OPTIONS_MAKING, 0, "braid", "PERCENT", "open that share of the dead ends into loops",
     .parse = parse_braid},
    {OPTIONS_MAKING, 0, "favour", "HAND", "left or right wins widely; neither: both do badly",
     .parse = parse_favour, .choice = favour_choice},
    {OPTIONS_OUTPUT, 'o', "output", "OUT", "the file to write, or - for standard output",
     FIELD(output), .choice = file_choice},
    {OPTIONS_WRITING, 0, "to", "FORM", "poj, grid, matrix, rooms, movingai or png",
     .parse = parse_to, .choice = to_choice},
    {OPTIONS_PICTURE, 0, "step", "N", "the step to show or end at (default the last)",
     .parse = parse_step},
    {OPTIONS_PICTURE, 0, "queue", nullptr, "list each frontier under its maze", FIELD(queue)},
    {OPTIONS_PICTURE, 0, "rulers", nullptr, "number the rows and columns", FIELD(rulers)},
    {OPTIONS_SHEETS, 0, "key", "KEY", "write the teacher's copy, with answers, to this file",
     FIELD(key), .choice = file_choice},
    {OPTIONS_SHEETS, 0, "paper", "a4|letter", "the size of the pages (default a4)",
     .parse = parse_paper, .choice = paper_choice},
    {OPTIONS_QUERY, 0, "scenarios", "FILE", "a Moving AI file of queries on the map",
     FIELD(scenarios), .choice = file_choice},
    {OPTIONS_QUERY, 0, "query", "N", "take the ends from its Nth query", .parse = parse_query},
    {OPTIONS_READING, 0, "maze", "N", "the Nth maze of a file that holds several",
     .parse = parse_maze_number},
    {OPTIONS_READING, 0, "start", "X,Y|CHAR", "the start: from 0,0 at the top left, or its mark",
     FIELD(read.of[READ_START])},
    {OPTIONS_READING, 0, "exit", "X,Y|CHAR", "an exit, likewise; repeat it for more",
     .parse = parse_exit},
    {OPTIONS_READING, 0, "wall", "CHARS", "the wall's symbols; in a picture, dark or light",
     FIELD(read.of[READ_WALL])},
    {OPTIONS_READING, 0, "format", "NAME", "the file's form, if its content misleads",
     FIELD(read.of[READ_FORMAT]), .choice = format_choice},
    {OPTIONS_READING, 0, "layout", "KEY=VALUE", "how the cells lie, for a file in doubt",
     .parse = parse_layout},
    {OPTIONS_READING | OPTIONS_ENCODING, 0, "encoding", "NAME",
     "the file's encoding (default UTF-8)", FIELD(read.of[READ_ENCODING])},
    {OPTIONS_ALWAYS, 'h', "help", nullptr, "show this help", FIELD(help)},
    {OPTIONS_ALWAYS, 0, "version", nullptr, "show the version", FIELD(version)},
};
const size_t option_row_count = COUNT_OF(option_rows);

static_assert(COUNT_OF(option_rows) <= MOST_OPTIONS, "getopt_long is given a table of this size");
