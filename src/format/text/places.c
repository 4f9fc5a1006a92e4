#include "format/text/places.h"

#include "format/draft.h"
#include "format/ends.h"
#include "format/text/mention.h"

/* X first or the row first, from 0 or from 1. */
enum { CONVENTION_COUNT = 4 };

struct placing {
    struct point ends[END_COUNT];
};

struct placings {
    struct placing list[CONVENTION_COUNT];
    int count;
};

static bool place_by(const struct maze *maze, const struct mention *places, bool is_row_first,
                     int origin, struct placing *placing)
{
    *placing = (struct placing){};
    for (int end = START; end < END_COUNT; end++) {
        const struct mention *place = &places[end];
        if (!place->at)
            continue;
        int x = is_row_first && !place->is_x_first;
        placing->ends[end] =
            (struct point){(int)place->numbers[x] - origin, (int)place->numbers[!x] - origin};
        if (!maze_contains(maze, placing->ends[end]) || !maze_is_floor(maze, placing->ends[end]))
            return false;
    }
    return true;
}

/* A program counts from 0, unless that cannot be. */
static struct placings list_placings(const struct maze *maze, const struct mention *places,
                                     bool is_program)
{
    struct placings placings = {};
    for (int convention = 0; convention < CONVENTION_COUNT; convention++) {
        if (convention == 2 && is_program && placings.count > 0)
            break;
        struct placing placing;
        bool is_new = place_by(maze, places, convention % 2, convention / 2, &placing);
        for (int i = 0; i < placings.count; i++)
            is_new = is_new && memcmp(&placings.list[i], &placing, sizeof placing) != 0;
        if (is_new)
            placings.list[placings.count++] = placing;
    }
    return placings;
}

static void put_placing(struct resolution *answer, const struct mention *places,
                        struct placing placing)
{
    for (int end = START; end < END_COUNT; end++)
        if (places[end].at)
            resolution_set(answer, end == START ? READ_START : READ_EXIT, "%d,%d",
                           placing.ends[end].x, placing.ends[end].y);
}

static void take_placing(struct maze *maze, const struct mention *places, struct placing placing,
                         struct reading *reading)
{
    if (places[START].at)
        maze->start = placing.ends[START];
    if (places[EXIT].at)
        maze_add_exit(maze, placing.ends[EXIT]);
    for (int end = START; end < END_COUNT; end++)
        if (places[end].at)
            reading_note(reading, "took %s %d,%d from the numbers %ld %ld",
                         end == START ? "start" : "exit", placing.ends[end].x, placing.ends[end].y,
                         places[end].numbers[0], places[end].numbers[1]);
}

/* The lines of bare numbers, less the size, as the start and then the exit. Returns how many
 * numbers those are. */
static int read_spare_numbers(const struct sheet *sheet, const struct maze *maze,
                              struct mention *places)
{
    int first = 0;
    int used = sheet_find_size_numbers(sheet, maze->width, maze->height, &first);
    if (used == 0)
        used = sheet_find_size_numbers(sheet, sheet->width, sheet->height, &first);
    long spare[SHEET_MAX_NUMBERS];
    int count = 0;
    for (int i = 0; i < sheet->number_count; i++)
        if (i < first || i >= first + used)
            spare[count++] = sheet->numbers[i];
    for (size_t end = START; count == 2 * END_COUNT && end < END_COUNT; end++)
        places[end] =
            (struct mention){sheet->numbers_at, {spare[2 * end], spare[2 * end + 1]}, false};
    return count;
}

static bool check_size(const struct sheet *sheet, const struct maze *maze, int spare,
                       struct reading *reading, struct error *error)
{
    const long *numbers = sheet->numbers;
    if (sheet->header_number_count != 2 || spare < sheet->number_count)
        return true;
    if (reading->start.point_count || reading->exit.point_count) {
        reading_note(reading, "ignored the numbers %ld %ld", numbers[0], numbers[1]);
        return true;
    }
    error_set(error,
              "this says %ld by %ld, but the maze is %d wide and %d high; correct it, or remove it",
              numbers[0], numbers[1], maze->width, maze->height);
    return span_place_error(sheet->text, 1, sheet->numbers_at, error);
}

static bool keep_wanted(struct mention *places, const bool *is_wanted)
{
    for (int end = START; end < END_COUNT; end++)
        places[end].at = is_wanted[end] ? places[end].at : nullptr;
    return places[START].at || places[EXIT].at;
}

/* Ends under names that are not known are only ever offered. */
static void suggest_unnamed(const struct maze *maze, struct mention *places, const bool *is_wanted,
                            bool is_program, struct reading *reading)
{
    if (!places[EXIT].at || !keep_wanted(places, is_wanted))
        return;
    struct placings placings = list_placings(maze, places, is_program);
    for (int i = 0; i < placings.count; i++)
        put_placing(reading_rival(reading, READ_START, "%s", ""), places, placings.list[i]);
    if (placings.count > 0)
        ends_forbid_defaults(maze, reading);
}

bool places_settle(const struct sheet *sheet, struct maze *maze, struct reading *reading,
                   struct error *error)
{
    const bool is_wanted[END_COUNT] = {!draft_has_start(maze) && !end_is_given(&reading->start),
                                       !maze->exit_count && !end_is_given(&reading->exit)};
    struct mention bare[END_COUNT] = {};
    int spare = read_spare_numbers(sheet, maze, bare);
    if (!is_wanted[START] && !is_wanted[EXIT])
        return check_size(sheet, maze, spare, reading, error);

    struct mentioned mentioned = mention_find(sheet);
    bool is_named = keep_wanted(mentioned.named, is_wanted);
    if (!is_named && !check_size(sheet, maze, spare, reading, error))
        return false;
    bool is_program = span_count(sheet->around[0], "[{") > 0;
    struct mention *places = is_named ? mentioned.named : bare;
    if (!is_named && spare < 2) {
        if (mentioned.tells_of_an_end && !is_program)
            ends_forbid_defaults(maze, reading);
        suggest_unnamed(maze, mentioned.unnamed, is_wanted, is_program, reading);
        return true;
    }
    struct placings placings = {};
    if (keep_wanted(places, is_wanted) && !mentioned.has_more_exits)
        placings = list_placings(maze, places, is_program);
    if (placings.count == 1)
        take_placing(maze, places, placings.list[0], reading);
    if (placings.count == 0)
        ends_forbid_defaults(maze, reading);
    if (placings.count <= 1)
        return true;
    for (int i = 0; i < placings.count; i++)
        put_placing(reading_offer(reading, READ_START, "%s", ""), places, placings.list[i]);
    error_set(error, "these numbers do not say which is the row, or where counting begins");
    return span_place_error(sheet->text, 1, places[places[START].at ? START : EXIT].at, error);
}
