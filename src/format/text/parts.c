#include "format/text/parts.h"

#include "base/number.h"
#include "format/border.h"
#include "format/candidate.h"
#include "format/text/alphabet.h"
#include "format/text/page.h"

/* The rows from `first` up to `end`, of which the outer two are not blank. */
struct part {
    const struct sheet *sheet;
    int first, end;
    int cell_width;
    int width; /* in cells; this and the next once it is measured */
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

static bool is_open(const void *context, struct point at, enum direction)
{
    const struct part *part = context;
    at = (struct point){at.x * part->cell_width, part->first + at.y};
    return part->sheet->rows[at.y].length > 0 && sheet_at(part->sheet, at) != part->wall;
}

/* The walls are not known yet, so the symbol at the top right corner stands for them. */
static struct part measured(struct part part)
{
    const struct row *top = &part.sheet->rows[part.first];
    for (int y = part.first; y < part.end; y++)
        part.width = max_int(part.width, divide_up(part.sheet->rows[y].length, part.cell_width));
    part.wall = top->cells[(ptrdiff_t)(top->length - 1) / part.cell_width * part.cell_width];
    part.wall = part.wall == '.' ? NO_SYMBOL : part.wall;
    return part;
}

static struct border border_of_part(const struct part *part)
{
    return border_survey(part->width, part->end - part->first, is_open, part);
}

/* With one opening at most. */
static bool is_solid(const struct part *part, int y)
{
    int open = 0;
    for (struct point at = {0, y - part->first}; at.x < part->width; at.x++)
        open += is_open(part, at, NORTH);
    return open <= 1;
}

static bool is_walled(struct part part)
{
    part = measured(part);
    struct border border = border_of_part(&part);
    return part.end - part.first > 2 && border_is_wall(&border) &&
           (part.first == 0 || is_solid(&part, part.first)) &&
           (part.end == part.sheet->height || is_solid(&part, part.end - 1));
}

struct part_survey {
    int count, filled_rows;
    bool has_words, are_all_walled, are_all_tall, are_alike;
    bool has_second_start;
    bool parts_the_ends; /* the start is in one part, and the exit in another */
};

static struct part_survey take_survey(const struct sheet *sheet, const struct alphabet *marks,
                                      int cell_width)
{
    struct part_survey survey = {.are_all_walled = true,
                                 .are_all_tall = true,
                                 .are_alike = true,
                                 .has_second_start = marks->has_second_start && cell_width == 1};
    struct point start = {0, 0};
    struct point exit = {0, 0};
    bool is_marked = alphabet_locate(marks, sheet, MEANS_START, &start) &&
                     alphabet_locate(marks, sheet, MEANS_EXIT, &exit) && !survey.has_second_start;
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
    size_t count = 0;
    for (struct part part = {.sheet = sheet}; count < MOST_CANDIDATES && next_part(&part);) {
        bool is_last = part.end == sheet->height;
        if (part.end - part.first > 1) {
            page_offer_lines(sheet, reading, first,
                             is_last ? span_end(sheet->text) - 1
                                     : sheet->rows[part.end - 1].text.text);
            count++;
        }
        first = is_last ? first : sheet->rows[part.end].text.text;
    }
    reading->must_ask = true;
    error_set(error, "a second maze seems to begin here");
    return span_place_error(sheet->text, 1, second_part_of(sheet), error);
}

bool parts_check_no_words(const struct sheet *sheet, struct error *error)
{
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        if (row->is_break) {
            error_set(error, "there are words between the rows; keep them above or below the maze");
            return span_place_error(sheet->text, 1, row->text.text, error);
        }
    return true;
}

/* A header such as `2 5 7`, in any order. */
static bool header_counts_floors(const struct sheet *sheet, struct part_survey survey, int width)
{
    const long *numbers = sheet->numbers;
    long height = survey.filled_rows / max_int(survey.count, 1);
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
static bool check_single(const struct sheet *sheet, struct part_survey survey, bool may_be_floor,
                         bool is_enclosed, struct reading *reading, struct error *error)
{
    bool stand_alone = survey.has_words || survey.are_all_walled ||
                       (survey.has_second_start && survey.are_all_tall);
    bool may_be_floors = survey.parts_the_ends && survey.are_alike && survey.are_all_tall;
    if (stand_alone && may_be_floors)
        return fail_floors(sheet, survey.count, error);
    if (survey.has_words && survey.filled_rows <= 2 * survey.count && !survey.are_all_tall)
        return error_set(
            error, "found no maze in it, only words and a few lines of symbols; " SHEET_ADVICE);
    if (survey.has_words && (survey.parts_the_ends || reading_setting(reading, READ_LINES)))
        return parts_check_no_words(sheet, error);
    if (reading_setting(reading, READ_LINES))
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

/* Where rows keep their trailing blanks, an empty line was not typed as one of them. Returns
 * whether that is so. */
static bool drop_untyped_rows(struct sheet *sheet)
{
    bool is_padded = false;
    for (int y = 0; y < sheet->height; y++)
        is_padded |= sheet->rows[y].padding > 0;
    if (!is_padded || !sheet->typed_width)
        return false;
    int kept = 0;
    for (int y = 0; y < sheet->height; y++)
        if (sheet->rows[y].length > 0 ||
            sheet->rows[y].padding >= max_int(sheet->typed_width - 1, 1))
            sheet->rows[kept++] = sheet->rows[y];
    sheet->height = kept;
    return true;
}

static bool keep_as_floor(struct sheet *sheet, struct part_survey survey, bool is_enclosed,
                          struct reading *reading, struct error *error)
{
    if (drop_untyped_rows(sheet))
        return true;
    reading_note(reading, "took a blank line as floor");
    if (survey.count == 2 || !is_enclosed)
        return true;
    error_set(
        error,
        "cannot tell which of the blank lines are rows; remove the others, and mark the ends");
    return span_place_error(sheet->text, 1, second_part_of(sheet), error);
}

/* From the first row that is not blank to the last. */
static struct part whole_of(const struct sheet *sheet, int cell_width, int *part_count)
{
    struct part whole = {.sheet = sheet, .cell_width = cell_width};
    *part_count = 0;
    for (struct part part = whole; next_part(&part); whole.end = part.end)
        whole.first = (*part_count)++ ? whole.first : part.first;
    return whole;
}

bool parts_settle(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                  struct error *error)
{
    int count;
    struct part whole = whole_of(sheet, pattern->cell_width, &count);
    if (count < 2)
        return true;
    whole = measured(whole);
    struct alphabet marks = {};
    alphabet_find_marks(&marks, sheet, reading, &(struct error){});
    struct part_survey survey = take_survey(sheet, &marks, pattern->cell_width);
    if (header_counts_floors(sheet, survey, whole.width))
        return fail_floors(sheet, survey.count, error);
    if (!survey.has_words && sheet_find_size_numbers(sheet, whole.width, sheet->height, &(int){}))
        return true;

    bool has_size = !survey.has_words &&
                    sheet_find_size_numbers(sheet, whole.width, survey.filled_rows, &(int){});
    bool may_be_floor = alphabet_floor_may_be_blank(&marks, sheet, pattern->kind == PATTERN_SPACED);
    struct border border = border_of_part(&whole);
    bool is_enclosed = border_is_wall(&border);
    if (!has_size && !check_single(sheet, survey, may_be_floor, is_enclosed, reading, error))
        return false;
    /* A row of floor would open the outer wall, which is no use to a maze that has its ends. */
    bool is_complete = is_enclosed && border.gap_count + marks.has_start + marks.has_exit >= 2;
    if (may_be_floor && !has_size && !is_complete)
        return keep_as_floor(sheet, survey, is_enclosed, reading, error);
    sheet_drop_blank_rows(sheet);
    return true;
}
