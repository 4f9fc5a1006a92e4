#include "format/text/sheet.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/lanes.h"
#include "base/number.h"

enum { FIRST_LONG_SYMBOL = 128 };

#define PADDING " \t\n"
#define AS_EMOJI "\ufe0f" /* follows a character, and takes no room */

void sheet_finish(struct sheet *sheet)
{
    free(sheet->rows);
    free(sheet->store);
    free(sheet->mended);
}

bool sheet_add_row(struct sheet *sheet, struct span text, struct error *error)
{
    if (sheet->height > 4 * MAZE_MAX_SIDE)
        return error_set(error, "the maze is too tall; the limit is %d cells a side",
                         MAZE_MAX_SIDE);
    struct row *rows =
        array_reserve(sheet->rows, &sheet->row_capacity, (size_t)sheet->height + 1, sizeof *rows);
    if (!rows)
        return error_no_memory(error);
    sheet->rows = rows;
    rows[sheet->height++] = (struct row){.text = text};
    return true;
}

static struct span unquoted(struct span cell)
{
    if (cell.length >= 2 && is_one_of(cell.text[0], "\"'") &&
        cell.text[cell.length - 1] == cell.text[0])
        return span_trim((struct span){cell.text + 1, cell.length - 2}, BLANKS);
    return cell;
}

/* Moves the next cell out of `rest`, which is not empty. */
static inline struct span take_cell(const struct sheet *sheet, struct span *rest)
{
    struct span cell = {rest->text, 0};
    if (sheet->split == SPLIT_WORDS) {
        span_take_word(rest, PADDING, &cell);
        return unquoted(cell);
    }
    if (sheet->split == SPLIT_DELIMITED) {
        while (cell.length < rest->length && cell.text[cell.length] != sheet->delimiter)
            cell.length++;
        *rest = span_after(*rest, cell.length + (cell.length < rest->length));
        return unquoted(span_trim(cell, PADDING));
    }
    cell.length = character_size(*cell.text);
    *rest = span_after(*rest, cell.length);
    if (cell.length > 1 && rest->length >= 3 && !memcmp(rest->text, AS_EMOJI, 3))
        *rest = span_after(*rest, 3);
    return cell;
}

static bool is_named(const char *name, struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (name[i] != text.text[i])
            return false;
    return !name[text.length];
}

/* The digit that 1.0 or 0.000e+00 stands for, as spreadsheets and NumPy write them. */
static uint8_t whole_digit(struct span cell)
{
    bool is_whole = is_digit(cell.text[0]) && is_one_of(cell.text[1], ".eE") &&
                    span_prefix(span_after(cell, 2), "0eE+") == cell.length - 2;
    return is_whole ? (uint8_t)cell.text[0] : NO_SYMBOL;
}

static inline uint8_t known_symbol(const struct sheet *sheet, struct span cell)
{
    if (cell.length <= 1)
        return cell.length ? (uint8_t)*cell.text : ' ';
    for (int i = FIRST_LONG_SYMBOL; i < FIRST_LONG_SYMBOL + sheet->long_symbol_count; i++)
        if (is_named(sheet->names[i], cell))
            return (uint8_t)i;
    return is_named("\u00a0", cell) || is_named("\u3000", cell) ? ' ' : whole_digit(cell);
}

static uint8_t add_symbol(struct sheet *sheet, struct span cell)
{
    int symbol = FIRST_LONG_SYMBOL + sheet->long_symbol_count;
    if (symbol == SYMBOL_COUNT || cell.length >= sizeof sheet->names[0])
        return NO_SYMBOL;
    sheet->long_symbol_count++;
    memcpy(sheet->names[symbol], cell.text, cell.length);
    return (uint8_t)symbol;
}

static bool split_row(struct sheet *sheet, struct row *row, uint8_t *cells, struct error *error)
{
    int length = 0;
    struct span rest = row->text;
    /* The usual row of a matrix needs no search for the ends of its cells. */
    if (sheet->split != SPLIT_CHARACTERS &&
        span_alternates_with(rest, (char)(sheet->split == SPLIT_WORDS ? ' ' : sheet->delimiter))) {
        for (size_t i = 0; i < rest.length; i += 2)
            cells[length++] = (uint8_t)rest.text[i];
        rest.length = 0;
    }
    while (rest.length) {
        struct span cell = take_cell(sheet, &rest);
        uint8_t symbol = known_symbol(sheet, cell);
        if (symbol == NO_SYMBOL)
            symbol = add_symbol(sheet, cell);
        if (symbol == NO_SYMBOL) {
            error_set(error, "this does not look like a maze, whose cells are a few short "
                             "symbols; " SHEET_ADVICE);
            return span_place_error(sheet->text, 1, cell.text, error);
        }
        cells[length++] = symbol;
    }
    row->cells = cells;
    row->length = length;
    return true;
}

/* Sums sixteen lanes of 0 or 1. */
static size_t count_lanes(lanes ones)
{
    lane_words words = (lane_words)ones;
    return (words[0] + words[1]) * 0x0101010101010101 >> 56;
}

/* Most stretches of a maze have just two symbols. Any other takes the place of the rarer. */
static void count_symbols(struct sheet *sheet)
{
    uint8_t usual[2] = {0, 1};
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        for (int x = 0; x < row->length;) {
            int end = min_int(x + LANE_COUNT, row->length);
            if (end - x == LANE_COUNT) {
                lanes cells = lanes_load(row->cells + x);
                lanes is_first = lanes_equal(cells, usual[0]);
                if (!lanes_any(~(is_first | lanes_equal(cells, usual[1])))) {
                    size_t count = count_lanes(is_first & 1);
                    sheet->counts[usual[0]] += count;
                    sheet->counts[usual[1]] += LANE_COUNT - count;
                    x = end;
                    continue;
                }
                uint8_t other =
                    row->cells[x + lanes_find(~(is_first | lanes_equal(cells, usual[1])))];
                usual[sheet->counts[usual[1]] < sheet->counts[usual[0]]] = other;
            }
            for (; x < end; x++)
                sheet->counts[row->cells[x]]++;
        }
}

void sheet_measure(struct sheet *sheet)
{
    bool is_even = true;
    sheet->width = sheet->typed_width = 0;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        int typed = row->length + row->padding;
        is_even &= !row->length || !sheet->typed_width || typed == sheet->typed_width;
        sheet->typed_width = row->length ? typed : sheet->typed_width;
        sheet->width =
            max_int(sheet->width, sheet->keeps_padding && row->length ? typed : row->length);
    }
    sheet->typed_width *= is_even;
    memset(sheet->counts, 0, sizeof sheet->counts);
    count_symbols(sheet);
}

int sheet_usual_length(const struct sheet *sheet, int *count)
{
    /* If most rows have one length, it outlasts the others in a vote. */
    int usual = 0;
    int lead = 0;
    const struct row *end = sheet->rows + sheet->height;
    for (const struct row *row = sheet->rows; row < end; row++) {
        usual = lead == 0 && row->length ? row->length : usual;
        lead += !row->length ? 0 : row->length == usual ? 1 : -1;
    }
    *count = 0;
    for (const struct row *row = sheet->rows; row < end; row++)
        *count += row->length == usual;
    return usual;
}

struct span sheet_tail(const struct sheet *sheet, struct span piece)
{
    struct span rest = span_between(span_end(piece), span_end(sheet->text));
    size_t length = span_prefix(rest, piece.length ? BLANKS ",;" : SEPARATORS);
    return (struct span){rest.text,
                         length == rest.length || rest.text[length] == '\n' ? length : 0};
}

int sheet_padding(const struct sheet *sheet, struct span piece)
{
    if (sheet->split == SPLIT_WORDS)
        return 0;
    char blank = (char)(sheet->split == SPLIT_DELIMITED ? sheet->delimiter : ' ');
    return (int)span_count(sheet_tail(sheet, piece), (char[]){blank, '\0'});
}

bool sheet_split(struct sheet *sheet, struct error *error)
{
    for (int symbol = 0; symbol < FIRST_LONG_SYMBOL; symbol++)
        sheet->names[symbol][0] = (char)symbol;
    /* Enough for any split. The pages that are not written take no memory. */
    uint8_t *unused = sheet->store = malloc(sheet->text.length + 1);
    if (!unused)
        return error_no_memory(error);
    for (struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        if (sheet->split == SPLIT_CHARACTERS && span_is_ascii(row->text)) {
            row->cells = (const uint8_t *)row->text.text;
            row->length = (int)row->text.length;
        } else if (split_row(sheet, row, unused, error)) {
            unused += row->length;
        } else {
            return false;
        }
        row->padding = sheet_padding(sheet, row->text);
    }
    sheet->cell_width = 1;
    sheet_measure(sheet);
    return true;
}

void sheet_keep_rows(struct sheet *sheet, int first, int end, int step)
{
    sheet->height = 0;
    for (int y = first; y < end; y += step)
        sheet->rows[sheet->height++] = sheet->rows[y];
}

void sheet_drop_blank_rows(struct sheet *sheet)
{
    int kept = 0;
    for (int y = 0; y < sheet->height; y++)
        if (sheet->rows[y].text.length)
            sheet->rows[kept++] = sheet->rows[y];
    sheet->height = kept;
}

uint8_t sheet_symbol(const struct sheet *sheet, struct span name)
{
    uint8_t symbol = known_symbol(sheet, name);
    return name.length && sheet->counts[symbol] ? symbol : NO_SYMBOL;
}

bool sheet_is_among(const struct sheet *sheet, uint8_t symbol, const char *characters)
{
    struct span name = {sheet->names[symbol], strlen(sheet->names[symbol])};
    return name.length == character_size(*name.text) && span_is_among(name, characters);
}

int sheet_select(const struct sheet *sheet, const char *characters, bool selected[SYMBOL_COUNT])
{
    int count = 0;
    for (size_t size = 0; *characters; characters += size) {
        size = strnlen(characters, character_size(*characters));
        uint8_t symbol = sheet_symbol(sheet, (struct span){characters, size});
        if (symbol != NO_SYMBOL) {
            selected[symbol] = true;
            count++;
        }
    }
    return count;
}

struct point sheet_find(const struct sheet *sheet, uint8_t symbol, size_t skipped)
{
    for (struct point at = {0, 0}; at.y < sheet->height; at.y++)
        for (at.x = 0; at.x < sheet->rows[at.y].length; at.x++)
            if (sheet_at(sheet, at) == symbol && skipped-- == 0)
                return at;
    return (struct point){0, 0};
}

bool sheet_place_error(const struct sheet *sheet, struct point at, struct error *error)
{
    struct span rest = sheet->rows[at.y].text;
    for (int x = 0; x < at.x * sheet->cell_width && rest.length; x++)
        take_cell(sheet, &rest);
    const char *place = rest.length ? take_cell(sheet, &rest).text : rest.text;
    return span_place_error(sheet->text, 1, place, error);
}

static bool is_size(const long *pair, int width, int height)
{
    return (pair[0] == width && pair[1] == height) || (pair[0] == height && pair[1] == width);
}

int sheet_find_size_numbers(const struct sheet *sheet, int width, int height, int *first)
{
    const long *numbers = sheet->numbers;
    for (*first = 0; *first + 1 < sheet->number_count; ++*first) {
        const long *pair = numbers + *first;
        /* A generator may count the rooms, and not the blocks. */
        if (is_size(pair, width, height) ||
            is_size((long[]){2 * pair[0] + 1, 2 * pair[1] + 1}, width, height))
            return 2;
    }
    *first = 0;
    return sheet->header_number_count % 2 == 1 && numbers[0] == height;
}

long sheet_line_of(const struct sheet *sheet, const char *at)
{
    struct error place;
    span_place_error(sheet->text, 1, at, &place);
    return place.line;
}
