#include "cli/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/parse.h"
#include "format/format.h"
#include "replay/timeline.h"

enum { MAX_COUNT = 100000000 };

struct option_row {
    enum option_group group;
    char letter; /* or 0 */
    const char *name;
    const char *value; /* its name in the help, or NULL for a flag */
    const char *help;
    /* Where a flag or a plain text goes; other values have a parser. */
    size_t field;
    bool (*parse)(struct options *options, const char *value, struct error *error);
};

static bool parse_lineup(struct options *options, const char *value, struct error *error)
{
    options->has_lineup = true;
    return lineup_parse(&options->lineup, value, error);
}

static bool parse_from(struct options *options, const char *value, struct error *error)
{
    options->solve.from_exit = !strcasecmp(value, "exit");
    return options->solve.from_exit || !strcasecmp(value, "start") ||
           error_set(error, "give start or exit, not '%s'", value);
}

static bool parse_heuristic(struct options *options, const char *value, struct error *error)
{
    return heuristic_parse(value, &options->solve.heuristic, error);
}

static bool parse_maze_number(struct options *options, const char *value, struct error *error)
{
    uint64_t number = 0;
    bool valid = parse_number(value, 1, INT32_MAX, &number, error);
    options->maze_number = (long)number;
    return valid;
}

static bool parse_kind(struct options *options, const char *value, struct error *error)
{
    options->recipe.generator = generator_named(value, error);
    return options->recipe.generator != NULL;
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
    return parse_percent(value, &options->recipe.braid_percent, error);
}

static bool parse_favour(struct options *options, const char *value, struct error *error)
{
    for (options->recipe.favour = FAVOUR_ANY; options->recipe.favour <= FAVOUR_NEITHER;
         options->recipe.favour++)
        if (!strcasecmp(value, favour_name(options->recipe.favour)))
            return true;
    return error_set(error, "give left, right or neither, not '%s'", value);
}

static bool parse_to(struct options *options, const char *value, struct error *error)
{
    options->to = format_named(value, FOR_WRITING, error);
    return options->to != NULL;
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

#define FIELD(name) .field = offsetof(struct options, name)

static const struct option_row rows[] = {
    {OPTIONS_CHECKING, 0, "cases", "N", "how many mazes to try (default 1000)",
     .parse = parse_cases},
    {OPTIONS_CHECKING, 0, "save", "FILE", "write the failing input as a POJ file", FIELD(save)},
    {OPTIONS_CHECKING, 0, "watch", NULL, "open the failing input in the player", FIELD(watch)},
    {OPTIONS_CHECKING, 0, "json", NULL, "print the result as one JSON object", FIELD(json)},
    {OPTIONS_ROBOT, 0, "report", NULL, "print the outcome, with no screen", FIELD(report)},
    {OPTIONS_ROBOT, 0, "max-steps", "N", "stop it there (default 10000, more in large mazes)",
     .parse = parse_max_steps},
    {OPTIONS_PROGRAM, 0, "timeout", "SECONDS", "how long to wait for the program",
     .parse = parse_timeout},
    {OPTIONS_SOLVING, 'a', "algorithms", "LIST", "which to run (default " DEFAULT_LINEUP ")",
     .parse = parse_lineup},
    {OPTIONS_SOLVING, 0, "from", "start|exit", "where the wave begins (default start)",
     .parse = parse_from},
    {OPTIONS_SOLVING, 0, "diagonal", NULL, "let the searches move diagonally",
     FIELD(solve.diagonal)},
    {OPTIONS_SOLVING, 0, "heuristic", "NAME", "manhattan, octile, euclidean or zero",
     .parse = parse_heuristic},
    {OPTIONS_TABLE, 0, "csv", NULL, "a CSV row for each maze and algorithm", FIELD(csv)},
    {OPTIONS_PLAYER, 0, "paused", NULL, "wait at step 0", FIELD(paused)},
    {OPTIONS_PLAYER, 0, "ascii", NULL, "draw with ASCII characters only", FIELD(ascii)},
    {OPTIONS_MAKING, 0, "kind", "NAME", "how to make it (default backtracker)",
     .parse = parse_kind},
    {OPTIONS_SIZE, 0, "size", "WxH", "outer wall included (21x15; on a worksheet 15x11)",
     .parse = parse_maze_size},
    {OPTIONS_SEED, 0, "seed", "N", "the same seed gives the same mazes", .parse = parse_seed},
    {OPTIONS_MAKING, 0, "count", "N", "that many mazes, from one seed after another",
     .parse = parse_count},
    {OPTIONS_MAKING, 0, "braid", "PERCENT", "open that share of the dead ends into loops",
     .parse = parse_braid},
    {OPTIONS_MAKING, 0, "favour", "HAND", "left or right wins widely; neither: both do badly",
     .parse = parse_favour},
    {OPTIONS_OUTPUT, 'o', "output", "OUT", "the file to write, or - for standard output",
     FIELD(output)},
    {OPTIONS_WRITING, 0, "to", "FORM", "poj, grid, matrix, rooms, movingai or png",
     .parse = parse_to},
    {OPTIONS_PICTURE, 0, "step", "N", "the step to show or end at (default the last)",
     .parse = parse_step},
    {OPTIONS_SHEETS, 0, "key", "KEY", "write the answers to this PDF file", FIELD(key)},
    {OPTIONS_SHEETS, 0, "paper", "a4|letter", "the size of the pages (default a4)",
     .parse = parse_paper},
    {OPTIONS_READING, 0, "maze", "N", "the Nth maze of a file that holds several",
     .parse = parse_maze_number},
    {OPTIONS_READING, 0, "start", "X,Y|CHAR", "the start: from 0,0 at the top left, or its mark",
     FIELD(read.start)},
    {OPTIONS_READING, 0, "exit", "X,Y|CHAR", "the exit, likewise", FIELD(read.exit)},
    {OPTIONS_READING, 0, "wall", "CHARS", "the symbols that are wall; in a PNG, dark or light",
     FIELD(read.wall)},
    {OPTIONS_READING, 0, "format", "NAME", "the file's form, if its content misleads",
     FIELD(read.format)},
    {OPTIONS_READING | OPTIONS_ENCODING, 0, "encoding", "NAME",
     "the file's encoding (default UTF-8)", FIELD(read.encoding)},
    {OPTIONS_ALWAYS, 'h', "help", NULL, "show this help", FIELD(help)},
    {OPTIONS_ALWAYS, 0, "version", NULL, "show the version", FIELD(version)},
};

/* What getopt_long returns for a row. */
static int code_of(const struct option_row *row)
{
    return row->letter ? row->letter : UCHAR_MAX + 1 + (int)(row - rows);
}

static const struct option_row *row_of(int code)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (code_of(&rows[i]) == code)
            return &rows[i];
    return NULL;
}

static bool store(struct options *options, const struct option_row *row, const char *value,
                  struct error *error)
{
    struct error cause;
    if (row->parse)
        return row->parse(options, value, &cause) ||
               error_set(error, "--%s: %s", row->name, cause.text);
    void *field = (char *)options + row->field;
    if (row->value)
        *(const char **)field = value;
    else
        *(bool *)field = true;
    return true;
}

static bool fail_option(const char *argument, struct error *error)
{
    const struct option_row *row = row_of(optopt);
    if (row && row->value)
        return error_set(error, "--%s needs a value: --%s %s", row->name, row->name, row->value);
    if (row)
        return error_set(error, "--%s takes no value", row->name);
    if (optopt)
        return error_set(error, "there is no option -%c; --help lists the options", optopt);
    return error_set(error, "there is no option %s; --help lists the options", argument);
}

bool options_parse(struct options *options, unsigned groups, int count, char **arguments,
                   struct error *error)
{
    struct option names[COUNT_OF(rows) + 1] = {0};
    char letters[2 * COUNT_OF(rows) + 2] = ":";
    for (size_t i = 0, used = 1; i < COUNT_OF(rows); i++) {
        const struct option_row *row = &rows[i];
        names[i] = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                   code_of(row)};
        if (row->letter)
            letters[used++] = row->letter;
        if (row->letter && row->value)
            letters[used++] = ':';
    }

    *options = (struct options){.recipe = default_recipe(), .count = 1, .step = TIMELINE_END};
    if (!lineup_parse(&options->lineup, DEFAULT_LINEUP, error))
        return false;
    for (int i = 1; groups & OPTIONS_PROGRAM && i < count; i++)
        if (!strcmp(arguments[i], "--")) {
            options->program = arguments + i + 1;
            count = i;
        }
    for (int code; (code = getopt_long(count, arguments, letters, names, NULL)) != -1;) {
        const struct option_row *row = row_of(code);
        if (!row)
            return fail_option(arguments[optind - 1], error);
        if (!(row->group & (groups | OPTIONS_ALWAYS)))
            return error_set(error, "--%s does not go with this command; --help lists what does",
                             row->name);
        if (!store(options, row, optarg, error))
            return false;
    }
    options->files = arguments + optind;
    options->file_count = (size_t)(count - optind);
    return true;
}

const char *options_first_file(const struct options *options)
{
    return options->file_count > 0 ? options->files[0] : "-";
}

void options_print_help(unsigned groups)
{
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (!(row->group & (groups | OPTIONS_ALWAYS)))
            continue;
        char form[64];
        snprintf(form, sizeof form, "--%s %s", row->name, row->value ? row->value : "");
        if (row->letter)
            printf("  -%c, %-20s %s\n", row->letter, form, row->help);
        else
            printf("      %-20s %s\n", form, row->help);
    }
}
