/* Tells the mazes from the other arrays of a program. */
#include "format/text/members.h"
#include "format/text/page.h"
#include "format/text/series.h"

/* Fewer cells in a row make a point or a step. Fewer strings make a pair of arguments. */
enum { FEWEST_CELLS = 3, FEWEST_STRINGS = 3 };

enum likeness {
    NO_TABLE,
    ODD_TABLE,  /* of such as -1 or 255, which may be steps or colours as well as cells */
    MAZE_TABLE, /* of symbols */
};

struct series_survey {
    struct series mazes[MOST_ANSWERS];
    enum likeness likenesses[MOST_ANSWERS];
    size_t count;
    struct series longest; /* of all */
    size_t longest_table, longest_maze;
};

/* A character, a truth value, or a number that could be a room's walls. */
static bool is_symbol(struct span word)
{
    long number = 0;
    struct span whole = span_ends_in(word, ".") ? span_trim_end(word, ".") : word;
    if (span_starts_with(word, "0x"))
        return span_trim_start(span_after(word, 2), "0").length <= 1;
    if (word.length == 3 && span_starts_with(span_after(word, 1), ".0"))
        whole.length = 1;
    return span_count_characters(word) == 1 || span_starts_with(word, "true") ||
           span_starts_with(word, "false") ||
           (span_numbers(whole, &number, 1) && number <= CELL_SIDES);
}

static enum likeness likeness_of_cells(struct span row)
{
    bool has_commas = span_has(row, ',');
    bool has_symbols = true;
    int count = 0;
    for (struct span word; span_take_word(&row, SEPARATORS "'\n", &word); count++) {
        /* Without commas, only digits tell cells from an expression. */
        if (!has_commas && !span_begins_in(word, DIGITS "-#"))
            return NO_TABLE;
        has_symbols = has_symbols && is_symbol(word);
    }
    return count < FEWEST_CELLS ? NO_TABLE : has_symbols ? MAZE_TABLE : ODD_TABLE;
}

static enum likeness likeness_of(const struct series *series)
{
    struct series_rows rows = series_rows(series);
    struct span top;
    struct span next;
    if (!series->has_cells || !series_take_row(&rows, &top) || !series_take_row(&rows, &next))
        return NO_TABLE;
    if (series_has_strings(series)) {
        bool is_even = span_count_characters(top) == span_count_characters(next);
        for (int count = 2; count < FEWEST_STRINGS; count++)
            if (!series_take_row(&rows, &next))
                return NO_TABLE;
        return top.length < FEWEST_CELLS || span_is_prose(top) ? NO_TABLE
               : is_even                                       ? MAZE_TABLE
                                                               : ODD_TABLE;
    }
    enum likeness first = likeness_of_cells(top);
    enum likeness second = first == NO_TABLE ? NO_TABLE : likeness_of_cells(next);
    enum likeness likeness = first < second ? first : second;
    /* A block of code is a lone bracket too. */
    return series_is_flat(series) && likeness == ODD_TABLE && !span_begins_in(top, DIGITS "-")
               ? NO_TABLE
               : likeness;
}

/* Takes the `[4]` off the end of a declaration, and gives the number, or else 0. */
static long take_dimension(struct span *declaration)
{
    if (!span_ends_in(*declaration, "]"))
        return 0;
    struct span inside = {declaration->text, declaration->length - 1};
    struct span rest = span_trim_end(inside, DIGITS);
    long number = 0;
    if (span_ends_in(rest, "["))
        span_numbers(span_after(inside, rest.length), &number, 1);
    *declaration = span_trim_end(rest, "[");
    return number;
}

/* The bytes of a .maz file may be wrapped at any width. */
static long side_of_bytes(const struct series *series)
{
    size_t bytes = 0;
    struct series_rows rows = series_rows(series);
    for (struct span row; series_take_row(&rows, &row) && span_starts_with(row, "0x");)
        bytes += span_count_words(row);
    return bytes == (size_t)16 * 16 ? 16 : bytes == (size_t)32 * 32 ? 32 : 0;
}

/* As in `maze[3][4] = {`. */
static void find_declared_size(struct series *series)
{
    struct span declaration = span_trim_end(series->around[0], CODE_SPACE "=");
    long width = take_dimension(&declaration);
    series->width = span_ends_in(declaration, "]") ? width : 0;
    series->height = take_dimension(&declaration);
    if (!series->width)
        series->width = side_of_bytes(series);
}

static void add(struct series_survey *survey, const struct series *series, enum likeness likeness)
{
    size_t length = series->text.length;
    if (length > survey->longest_table)
        survey->longest_table = length;
    if (likeness == MAZE_TABLE && length > survey->longest_maze)
        survey->longest_maze = length;
    /* A full list gives up its shortest. */
    size_t place = survey->count;
    for (size_t i = 0; survey->count == MOST_ANSWERS && i < survey->count; i++)
        if (survey->mazes[i].text.length < length) {
            length = survey->mazes[i].text.length;
            place = i;
        }
    if (place == MOST_ANSWERS)
        return;
    survey->count -= place < survey->count;
    for (; place < survey->count; place++) {
        survey->mazes[place] = survey->mazes[place + 1];
        survey->likenesses[place] = survey->likenesses[place + 1];
    }
    survey->mazes[survey->count] = *series;
    survey->likenesses[survey->count++] = likeness;
}

/* An odd table stays if it is longer than each table of symbols, and half as long as any table. */
static void drop_odd_tables(struct series_survey *survey)
{
    size_t kept = 0;
    for (size_t i = 0; i < survey->count; i++) {
        size_t length = survey->mazes[i].text.length;
        if (survey->likenesses[i] == MAZE_TABLE ||
            (length > survey->longest_maze && 2 * length >= survey->longest_table))
            survey->mazes[kept++] = survey->mazes[i];
    }
    survey->count = kept;
}

/* Each maze's surroundings end at its neighbours. */
static void part_surroundings(struct series_survey *survey)
{
    for (size_t i = 1; i < survey->count; i++) {
        struct series *mazes = survey->mazes + i;
        mazes[0].around[0] = mazes[-1].around[1] =
            span_between(span_end(mazes[-1].text), mazes[0].text.text);
    }
}

static bool has_syntax(struct span text)
{
    for (const char *byte = CODE_OPENINGS CODE_QUOTES; *byte; byte++)
        if (span_has(text, *byte))
            return true;
    return false;
}

/* Of the series that have some rows in `part`. */
static void take_survey(struct series_survey *survey, struct span text, struct span part)
{
    struct series_scan scan = {.code.rest = text};
    long member_width = -1;
    for (struct series series; series_next(&scan, &series);) {
        if (span_end(series.text) <= part.text || series.text.text >= span_end(part) ||
            !series.count)
            continue;
        series.part = part;
        series.around[0] = span_between(text.text, series.text.text);
        series.around[1] = span_between(span_end(series.text), span_end(text));
        if (series_is_flat(&series) && series.before == ':' && member_width < 0)
            member_width = members_find_size(&text, 1).width;
        if (series_is_flat(&series) && series.before == ':')
            series.width = member_width;
        else if (series_is_flat(&series))
            find_declared_size(&series);
        if (series.text.length > survey->longest.text.length)
            survey->longest = series;
        enum likeness likeness = likeness_of(&series);
        if (likeness != NO_TABLE)
            add(survey, &series, likeness);
    }
    drop_odd_tables(survey);
    part_surroundings(survey);
}

static const struct series *longest_of(const struct series_survey *survey)
{
    const struct series *longest = survey->count ? survey->mazes : &survey->longest;
    for (size_t i = 1; i < survey->count; i++)
        if (survey->mazes[i].text.length > longest->text.length)
            longest = &survey->mazes[i];
    return longest;
}

/* So that a list of points is not taken in place of the grid above it. */
static bool is_all_there_is(const struct series *series, struct span text)
{
    return 2 * series->text.length > text.length &&
           !span_has(span_trim(series->around[0], CODE_SPACE CODE_OPENINGS), '\n') &&
           !span_has(span_trim(series->around[1], CODE_SPACE CODE_CLOSINGS ",;"), '\n');
}

bool series_find(struct span text, const struct reading *reading, struct series *series)
{
    struct span part = text;
    if (!has_syntax(text) || !page_crop(&part, reading, &(struct error){}))
        return false;
    struct series_survey survey = {};
    take_survey(&survey, text, part);
    *series = *longest_of(&survey);
    if (survey.longest_maze > 0)
        return true;
    /* The maze is then more likely in that string of several lines. */
    if (span_find(text, "\"\"\"\n"))
        return false;
    return survey.count > 0 || is_all_there_is(series, text);
}

/* It is always asked, so that one is never taken only because another has a slip. */
static bool fail_several(const struct series_survey *survey, struct span text,
                         struct reading *reading, struct error *error)
{
    reading->must_ask = true;
    for (const struct series *maze = survey->mazes; maze < survey->mazes + survey->count; maze++)
        page_offer_lines(&(struct sheet){.text = text}, reading, maze->text.text,
                         span_end(maze->text) - 1);
    for (size_t i = 0; i < survey->count; i++)
        if (!series_check_whole(&survey->mazes[i], text, error))
            return false;
    error_set(error, "a second maze, or another floor, seems to begin here%s",
              span_has(survey->mazes[1].around[0], '\n') ? "" : "; give each lines of its own");
    return span_place_error(text, 1, survey->mazes[1].text.text, error);
}

bool series_choose(struct span text, struct reading *reading, struct series *series,
                   struct error *error)
{
    struct span part = text;
    if (!page_crop(&part, reading, error))
        return false;
    struct series_survey survey = {};
    take_survey(&survey, text, part);
    if (survey.count > 1)
        return fail_several(&survey, text, reading, error);
    *series = *longest_of(&survey);
    if (!series->count)
        return error_set(error, "found no array in it, such as [[1, 0], [0, 1]]");
    return series_check_whole(series, text, error);
}
