/* Tells a maze from the other arrays of a program. */
#include "format/text/series.h"

enum { FEWEST_CELLS = 3, SAMPLE_CELLS = 64, LONGEST_DECLARATION = 40 };

bool series_has_strings(const struct series *series)
{
    return is_one_of(*series->first, "\"'");
}

bool series_is_flat(const struct series *series)
{
    return series->count == 1 && !series_has_strings(series) && span_has(series->rows[0], ',');
}

long series_declared_width(const struct series *series, struct span text)
{
    struct span before = span_between(text.text, series->first);
    if (before.length > LONGEST_DECLARATION)
        before = span_after(before, before.length - LONGEST_DECLARATION);
    before = span_trim_end(before, BLANKS "\n=]");
    struct span name = span_trim_end(before, DIGITS);
    long width = 0;
    bool is_second_size = name.length >= 2 && !memcmp(span_end(name) - 2, "][", 2);
    return is_second_size && span_numbers(span_after(before, name.length), &width, 1) ? width : 0;
}

/* A list of single symbols or truth values, unlike the arguments of a call or a table of steps. */
static bool is_cell_list(struct span row)
{
    bool has_commas = span_has(row, ',');
    int count = 0;
    for (struct span word; count < SAMPLE_CELLS && span_take_word(&row, SEPARATORS "'\n", &word);
         count++) {
        bool is_symbol = has_commas ? span_count_characters(word) == 1 : is_digit(*word.text);
        if (!is_symbol && !span_starts_with(word, "true") && !span_starts_with(word, "false"))
            return false;
    }
    return count >= FEWEST_CELLS;
}

static bool is_number_list(struct span row)
{
    return span_prefix(row, DIGITS BLANKS ",.") == row.length && is_cell_list(row);
}

bool series_is_matrix(const struct series *series)
{
    struct span rest = series->rows[0];
    struct span top;
    struct span next;
    return series->count == 1 && *series->first == '[' && series_take_matrix_row(&rest, &top) &&
           series_take_matrix_row(&rest, &next) && is_number_list(top) && is_number_list(next) &&
           (!span_has(top, ',') || span_has(span_between(top.text, next.text), ';'));
}

bool series_looks_like_maze(const struct series *series, struct span text)
{
    struct span top = series->rows[0];
    struct span next = series->rows[1];
    if (series_is_matrix(series))
        return true;
    if (series_is_flat(series)) {
        struct span rest = series->rows[0];
        if (!series_take_flat_line(&rest, &top))
            return false;
        if (!series_take_flat_line(&rest, &next))
            return series_declared_width(series, text) && is_cell_list(top);
    } else if (series->count < 2) {
        return false;
    } else if (series_has_strings(series)) {
        return series->count >= 3 && top.length >= FEWEST_CELLS && !span_is_prose(top) &&
               span_count_characters(top) == span_count_characters(next);
    }
    return is_cell_list(top) && is_cell_list(next);
}

struct choice {
    struct series longest, mazes[2];
};

static void consider(struct choice *choice, const struct series *series, struct span text)
{
    if (series->size > choice->longest.size)
        choice->longest = *series;
    if (!choice->mazes[1].count && series->has_cells && series_looks_like_maze(series, text))
        choice->mazes[choice->mazes[0].count > 0] = *series;
}

static struct choice survey(struct span text)
{
    struct choice choice = {0};
    struct series series = {0};
    struct scanner scanner = {.text = text, .at = text.text};
    for (struct span row; series_next_row(&scanner, &row);) {
        if (!scanner.is_continued || !series.count) {
            consider(&choice, &series, text);
            series = (struct series){.first = scanner.opening, .list = scanner.append.list};
        }
        if (series.count < 2)
            series.rows[series.count] = row;
        series.count += row.length > 0;
        series.size += row.length;
        series.has_cells = series.has_cells || span_prefix(row, SEPARATORS "\n0.") < row.length;
    }
    consider(&choice, &series, text);
    return choice;
}

/* The longest series is the maze, even one of odd cells, unless it is a lone string or block of
 * code, a list of words, or a table of zeros that waits for a solution. */
struct series series_choose(struct span text, const char **rival)
{
    struct choice choice = survey(text);
    struct series chosen = choice.longest;
    const struct series *mazes = choice.mazes;
    if (mazes[0].count && (chosen.count < 2 || !chosen.has_cells ||
                           (series_has_strings(&chosen) && span_is_prose(chosen.rows[0]))))
        chosen = mazes[0];
    *rival = mazes[1].first;
    if (mazes[0].count && !*rival && mazes[0].first != chosen.first)
        *rival = mazes[0].first > chosen.first ? mazes[0].first : chosen.first;
    return chosen;
}
