#include "format/scenarios.h"

#include <limits.h>
#include <math.h>

#include "base/array.h"
#include "base/number.h"

enum field { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, COST, FIELD_COUNT };

/* A spreadsheet's separators will do too, but a lone comma is a decimal one. */
static const char *separators_of(struct span line)
{
    return span_count(line, ",") >= COST && span_count(line, "\t;") == 0 ? SEPARATORS
                                                                         : BLANKS ";\"";
}

/* A map's name may hold spaces, so a row is read from its end. */
static struct span take_last_word(struct span *line, const char *separators)
{
    *line = span_trim_end(*line, separators);
    const char *end = span_end(*line);
    while (line->length > 0 && !span_ends_in(*line, separators))
        line->length--;
    return span_between(span_end(*line), end);
}

/* Moves digits out of `rest` and onto the end of the value. Returns how many. */
static int take_digits(struct span *rest, double *value)
{
    int count = 0;
    for (; span_begins_in(*rest, DIGITS); *rest = span_after(*rest, 1), count++)
        *value = *value * 10 + (*rest->text - '0');
    return count;
}

static bool take_one_of(struct span *rest, const char *set)
{
    bool is_there = span_begins_in(*rest, set);
    *rest = span_after(*rest, is_there);
    return is_there;
}

struct figure {
    double value;
    int digits, decimals; /* that it is written with */
};

/* Such as 12, 8.41, 8,41 or 1.2e+01. */
static bool read_figure(struct figure *figure, struct span word)
{
    enum { LONGEST = 30 };
    *figure = (struct figure){};
    if (word.length > LONGEST || !span_begins_in(word, DIGITS))
        return false;
    figure->digits = take_digits(&word, &figure->value);
    if (take_one_of(&word, ".,"))
        figure->digits += figure->decimals = take_digits(&word, &figure->value);
    if (take_one_of(&word, "eE")) {
        int sign = span_begins_in(word, "-") ? -1 : 1;
        double exponent = 0;
        take_one_of(&word, "+-");
        if (!take_digits(&word, &exponent) || exponent > LONGEST)
            return false;
        figure->decimals -= sign * (int)exponent;
    }
    figure->value = figure->decimals < 0 ? figure->value * pow(10, -figure->decimals)
                                         : figure->value / pow(10, figure->decimals);
    return word.length == 0;
}

static bool fail_field(enum field field, struct span word, long line, struct error *error)
{
    static const char *const names[] = {"width",    "height",   "start's x", "start's y",
                                        "goal's x", "goal's y", "cost"};
    word = span_first_characters(word, 20);
    return error_set_at(
        error, line, 1,
        "a query has a bucket, a map, its width and height, x and y of the start and "
        "of the goal, and a cost; this has '%.*s' for the %s",
        (int)word.length, word.text, names[field]);
}

static bool read_row(struct scenario *scenario, struct span line, struct error *error)
{
    const char *separators = separators_of(line);
    struct figure figures[FIELD_COUNT];
    for (enum field field = FIELD_COUNT; field-- > 0;) {
        struct span word = take_last_word(&line, separators);
        if (!read_figure(&figures[field], word) ||
            (field != COST &&
             (fmod(figures[field].value, 1) > 0 || figures[field].value > INT_MAX)))
            return fail_field(field, word, scenario->line, error);
    }
    scenario->width = (long)figures[WIDTH].value;
    scenario->height = (long)figures[HEIGHT].value;
    scenario->start = (struct point){(int)figures[START_X].value, (int)figures[START_Y].value};
    scenario->goal = (struct point){(int)figures[GOAL_X].value, (int)figures[GOAL_Y].value};
    scenario->cost = figures[COST].value;
    scenario->digits = figures[COST].digits;
    scenario->decimals = figures[COST].decimals;
    return true;
}

bool scenarios_read(struct scenarios *scenarios, struct span text, struct error *error)
{
    *scenarios = (struct scenarios){};
    size_t capacity = 0;
    long number = 0;
    bool has_version = false;
    for (struct span line; span_take_line(&text, &line);) {
        struct scenario scenario = {.line = ++number};
        line = span_trim(line, SEPARATORS);
        has_version |= span_starts_with(line, "version");
        if (line.length == 0 || span_starts_with(line, "version") || *line.text == '#')
            continue;
        if (!read_row(&scenario, line, error))
            return has_version || scenarios->count > 0 || span_count_words(line) >= FIELD_COUNT
                       ? false
                       : error_set_at(error, number, 1,
                                      "this is no scenario file, which begins with `version 1`; "
                                      "the map comes after it");
        struct scenario *items =
            array_reserve(scenarios->items, &capacity, scenarios->count + 1, sizeof *items);
        if (!items)
            return error_no_memory(error);
        scenarios->items = items;
        items[scenarios->count++] = scenario;
        scenarios->most_decimals = max_int(scenarios->most_decimals, scenario.decimals);
        scenarios->most_digits = max_int(scenarios->most_digits, scenario.digits);
    }
    return scenarios->count > 0 || error_set(error, "it holds no queries");
}

static bool end_fits(const struct maze *map, struct point at, const char *name, long line,
                     struct error *error)
{
    return (maze_contains(map, at) && maze_is_floor(map, at)) ||
           error_set_at(error, line, 1, "its %s, %d,%d, is %s", name, at.x, at.y,
                        maze_contains(map, at) ? "a wall" : "outside the map");
}

bool scenarios_fit(const struct scenarios *scenarios, const struct maze *map, struct error *error)
{
    for (const struct scenario *row = scenarios->items; row < scenarios->items + scenarios->count;
         row++) {
        if (row->width != map->width || row->height != map->height)
            return error_set_at(error, row->line, 1,
                                "this query is for a map of %ld x %ld, and the map is %d x %d",
                                row->width, row->height, map->width, map->height);
        if (!end_fits(map, row->start, "start", row->line, error) ||
            !end_fits(map, row->goal, "goal", row->line, error))
            return false;
    }
    return true;
}

bool scenarios_agree(const struct scenarios *scenarios, size_t index, double cost)
{
    /* The published files round the root of 2 to nine decimals. */
    constexpr double DRIFT = 1e-9;
    const struct scenario *row = &scenarios->items[index];
    if (isinf(cost))
        return row->cost == 0; /* as those files have it */
    /* Some files keep so many digits and drop zeros, so that 746.1 stands for 746.100. */
    int room = scenarios->most_digits - (row->digits - row->decimals);
    int decimals = max_int(row->decimals, min_int(scenarios->most_decimals, room));
    return fabs(cost - row->cost) <= pow(10, -decimals) + DRIFT * cost;
}
