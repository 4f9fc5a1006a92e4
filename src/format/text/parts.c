#include "format/text/parts.h"

#include "base/number.h"
#include "format/border.h"
#include "format/candidate.h"
#include "format/text/legend.h"
#include "format/text/page.h"

/* The rows from `first` up to `end`, of which the outer two are not blank. */
struct part {
    const struct sheet *sheet;
    int first, end;
    int cell_width;
    uint8_t wall;
};

/* Begin with a zeroed part that has its sheet. */
static bool next_part(struct part *part)
{
    const struct sheet *sheet = part->sheet;
    for (part->first = part->end;
         part->first < sheet->height && !sheet->rows[part->first].text.length;)
        part->first++;
    for (part->end = part->first; part->end < sheet->height && sheet->rows[part->end].text.length;)
        part->end++;
    return part->first < sheet->height;
}

static bool is_open(const void *context, struct point at, enum direction side)
{
    (void)side;
    const struct part *part = context;
    at = (struct point){at.x * part->cell_width, part->first + at.y};
    return part->sheet->rows[at.y].length > 0 && sheet_at(part->sheet, at) != part->wall;
}

/* The walls are not known yet, so the symbol at the top right corner stands for them. */
static struct border border_of_part(struct part part)
{
    const struct row *top = &part.sheet->rows[part.first];
    int width = 0;
    for (int y = part.first; y < part.end; y++)
        width = max_int(width, part.sheet->rows[y].length);
    part.wall = top->cells[(top->length - 1) / part.cell_width * part.cell_width];
    part.wall = part.wall == '.' ? NO_SYMBOL : part.wall;
    return border_survey(divide_up(width, part.cell_width), part.end - part.first, is_open, &part);
}

static bool is_walled(struct part part)
{
    struct border border = border_of_part(part);
    return part.end - part.first >= 3 && border_is_wall(&border);
}

struct survey {
    int count, filled_rows;
    bool has_words, are_all_walled, are_all_tall, are_alike;
    bool parts_the_ends; /* the start is in one part, and the exit in another */
};

static struct survey take_survey(const struct sheet *sheet, const struct legend *marks,
                                 int cell_width)
{
    struct survey survey = {.are_all_walled = true, .are_all_tall = true, .are_alike = true};
    struct point start = {0, 0};
    struct point exit = {0, 0};
    bool is_marked = legend_locate(marks, sheet, MEANS_START, &start) &&
                     legend_locate(marks, sheet, MEANS_EXIT, &exit) && !marks->has_second_start;
    for (struct part part = {.sheet = sheet, .cell_width = cell_width}; next_part(&part);
         survey.count++) {
        int height = part.end - part.first;
        survey.are_alike &= survey.filled_rows == survey.count * height;
        survey.filled_rows += height;
        survey.are_all_walled = survey.are_all_walled && is_walled(part);
        survey.are_all_tall &= height > 1;
        survey.parts_the_ends |= is_marked && (start.y < part.end) != (exit.y < part.end);
    }
    for (int y = 0; y < sheet->height; y++)
        survey.has_words |= sheet->rows[y].is_break;
    return survey;
}

static const char *second_part_of(const struct sheet *sheet)
{
    struct part part = {.sheet = sheet};
    next_part(&part);
    return sheet->rows[next_part(&part) ? part.first : 0].text.text;
}

bool parts_offer(const struct sheet *sheet, struct reading *reading, struct error *error)
{
    const char *first = sheet->text.text;
    struct part part = {.sheet = sheet};
    for (int count = 0; count < MOST_CANDIDATES && next_part(&part); count++) {
        const char *last = part.end < sheet->height ? sheet->rows[part.end - 1].text.text
                                                    : span_end(sheet->text) - 1;
        page_offer_lines(sheet, reading, first, last);
        first = part.end < sheet->height ? sheet->rows[part.end].text.text : first;
    }
    reading->must_ask = true;
    error_set(error, "a second maze seems to begin here");
    return span_place_error(sheet->text, 1, second_part_of(sheet), error);
}

/* A header such as `2 5 7`, in any order. */
static bool header_counts_floors(const struct sheet *sheet, struct survey survey, int width)
{
    const long *numbers = sheet->numbers;
    long height = survey.filled_rows / survey.count;
    return sheet->header_number_count == 3 && survey.are_alike && numbers[0] <= MAZE_MAX_SIDE &&
           numbers[1] <= MAZE_MAX_SIDE &&
           numbers[0] + numbers[1] + numbers[2] == survey.count + height + width &&
           numbers[0] * numbers[1] * numbers[2] == survey.count * height * width;
}

static bool fail_floors(const struct sheet *sheet, int count, struct error *error)
{
    error_set(error, "this seems to be a 3-D maze of %d floors, and mazewave solves flat ones",
              count);
    return span_place_error(sheet->text, 1, second_part_of(sheet), error);
}

/* Whether the parts are one maze. */
static bool check_single(const struct sheet *sheet, struct survey survey, bool may_be_floor,
                         bool is_enclosed, struct reading *reading, struct error *error)
{
    bool stand_alone = survey.has_words || survey.are_all_walled;
    bool may_be_floors = survey.parts_the_ends && survey.are_alike && survey.are_all_tall;
    if (stand_alone && may_be_floors)
        return fail_floors(sheet, survey.count, error);
    if (survey.has_words && (survey.parts_the_ends || reading_setting(reading, SETTING_LINES))) {
        error_set(error, "there are words between the rows; keep them above or below the maze");
        int y = 0;
        while (!sheet->rows[y].is_break)
            y++;
        return span_place_error(sheet->text, 1, sheet->rows[y].text.text, error);
    }
    if (reading_setting(reading, SETTING_LINES))
        return true;
    bool is_loose = survey.are_all_tall && !may_be_floor && !is_enclosed;
    if (survey.parts_the_ends ? !(is_loose && may_be_floors) : !stand_alone && !is_loose)
        return true;
    if (!stand_alone)
        page_offer_lines(sheet, reading, sheet->text.text, span_end(sheet->text) - 1);
    reading->must_ask = true;
    return survey.parts_the_ends ? fail_floors(sheet, survey.count, error)
                                 : parts_offer(sheet, reading, error);
}

/* An empty line among rows that all keep their trailing blanks was not typed as one of them. */
static bool blank_rows_are_floor(const struct sheet *sheet, const struct legend *marks,
                                 const struct border *border)
{
    bool is_padded = false;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        is_padded |= row->length > 0 && row->padding > 0;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        if (sheet->typed_width && is_padded && !row->length && !row->padding)
            return false;
    return !border_is_wall(border) || !sheet->counts[' '] ||
           border->gap_count + marks->has_start + marks->has_exit < 2;
}

bool parts_settle(struct sheet *sheet, int cell_width, struct reading *reading, struct error *error)
{
    struct part whole = {.sheet = sheet, .cell_width = cell_width};
    next_part(&whole);
    struct part last = whole;
    while (next_part(&last))
        whole.end = last.end;
    int width = divide_up(sheet->width, cell_width);
    struct part second = {.sheet = sheet};
    if (!next_part(&second) || !next_part(&second) ||
        sheet_find_size_numbers(sheet, width, sheet->height, &(int){0}))
        return true;

    struct legend marks = {0};
    legend_find_marks(&marks, sheet, reading, &(struct error){0});
    struct survey survey = take_survey(sheet, &marks, cell_width);
    if (header_counts_floors(sheet, survey, width))
        return fail_floors(sheet, survey.count, error);
    bool has_size =
        !survey.has_words && sheet_find_size_numbers(sheet, width, survey.filled_rows, &(int){0});
    bool may_be_floor = legend_floor_may_be_blank(sheet);
    struct border border = border_of_part(whole);
    if (!has_size &&
        !check_single(sheet, survey, may_be_floor, border_is_wall(&border), reading, error))
        return false;
    if (may_be_floor && !has_size && blank_rows_are_floor(sheet, &marks, &border))
        reading_note(reading, "took a blank line as floor");
    else
        sheet_drop_blank_rows(sheet);
    return true;
}
