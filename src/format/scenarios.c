#include "format/scenarios.h"

#include <math.h>

#include "base/array.h"
#include "base/number.h"

/* A map's name may hold spaces, so a row is read from its end. */
static struct span take_last_word(struct span *line)
{
    *line = span_trim_end(*line, BLANKS);
    const char *end = span_end(*line);
    while (line->length > 0 && !span_ends_in(*line, BLANKS))
        line->length--;
    return span_between(span_end(*line), end);
}

static bool read_cost(struct scenario *scenario, struct span word)
{
    size_t whole = span_prefix(word, DIGITS);
    struct span fraction = span_after(word, whole + span_begins_in(span_after(word, whole), ".,"));
    if (whole == 0 || word.length > 30 || span_prefix(fraction, DIGITS) != fraction.length)
        return false;
    for (size_t i = 0; i < word.length; i++)
        scenario->cost = i == whole ? scenario->cost : scenario->cost * 10 + (word.text[i] - '0');
    scenario->decimals = (int)fraction.length;
    scenario->digits = (int)(whole + fraction.length);
    scenario->cost /= pow(10, scenario->decimals);
    return true;
}

static bool read_row(struct scenario *scenario, struct span line)
{
    enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, NUMBERS };
    long numbers[NUMBERS];
    if (!read_cost(scenario, take_last_word(&line)))
        return false;
    for (int i = NUMBERS; i-- > 0;) {
        struct span word = take_last_word(&line);
        if (word.length > 9 || span_prefix(word, DIGITS) != word.length ||
            !span_numbers(word, &numbers[i], 1))
            return false;
    }
    scenario->width = numbers[WIDTH];
    scenario->height = numbers[HEIGHT];
    scenario->start = (struct point){(int)numbers[START_X], (int)numbers[START_Y]};
    scenario->goal = (struct point){(int)numbers[GOAL_X], (int)numbers[GOAL_Y]};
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
        line = span_trim(line, BLANKS);
        has_version |= span_starts_with(line, "version");
        if (line.length == 0 || span_starts_with(line, "version") || *line.text == '#')
            continue;
        if (!read_row(&scenario, line))
            return error_set_at(error, number, 1, "%s",
                                has_version || scenarios->count > 0
                                    ? "a query has a bucket, a map, its width and height, x and y "
                                      "of the start and of the goal, and a cost"
                                    : "this is no scenario file, which begins with `version 1`; "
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
