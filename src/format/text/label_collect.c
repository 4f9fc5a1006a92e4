/* Reads what is written outside the frame that most rows fill. */
#include <ctype.h>

#include "format/text/frame.h"
#include "format/text/label.h"
#include "format/text/mention.h"
#include "format/text/token.h"

#define POINTERS "<>^←→↑↓"
#define AROUND_LABELS POINTERS BLANKS "-=:()[]"
#define BLOCKS "#Xx*%@1"
#define USUAL_CELLS "SEFGABsefgab0123.*#"

enum { NAMES_NOTHING = END_COUNT, UNKNOWN_WORD };

/* The frame, and the first and the last line that fill it. */
struct outline {
    struct frame frame;
    int top, bottom;
};

/* START, EXIT or one of the two above. */
static int role_of(struct span word)
{
    if (word_is_among(word, end_names[START]) || word_is_among(word, "s a in"))
        return START;
    if (word_is_among(word, end_names[EXIT]) || word_is_among(word, "e f g b out"))
        return EXIT;
    return word_is_among(word, "v here") ? NAMES_NOTHING : UNKNOWN_WORD;
}

static bool has_arrow_head(struct span text)
{
    while (text.length) {
        struct span character = span_first_characters(text, 1);
        if (span_is_among(character, POINTERS))
            return true;
        text = span_after(text, character.length);
    }
    return false;
}

/* Whether the text has labels or arrows, and nothing else. */
static bool is_labelling(const struct frame *frame, struct span text)
{
    bool has_arrow = has_arrow_head(text);
    /* Without an arrow's head, dashes around a letter are floor. */
    bool allows_letters = frame->is_closed && (has_arrow || !span_count(text, "-="));
    int count = 0;
    struct span rest = text;
    for (struct span word; span_take_word(&rest, AROUND_LABELS, &word); count++)
        if (role_of(word) == UNKNOWN_WORD || (word.length == 1 && !allows_letters))
            return false;
    return count > 0 || has_arrow;
}

static void keep_labels(struct sheet *sheet, const struct frame *frame, struct span text,
                        enum direction side)
{
    struct span rest = text;
    for (struct span word; span_take_word(&rest, AROUND_LABELS, &word);) {
        int role = role_of(word);
        struct label *label = role == START ? &sheet->start_label : &sheet->exit_label;
        if (role == NAMES_NOTHING || label->text)
            continue;
        size_t column = span_count_characters(span_between(text.text, word.text));
        double middle = (double)column + (double)word.length / 2;
        *label =
            (struct label){word.text, side, (middle - frame->left) / (frame->right - frame->left)};
    }
}

/* A top wall of underscores stops a column short. Letters in both corners are a row. */
static bool fills(const struct frame *frame, struct span line)
{
    int shortfall = frame->right - (int)span_count_characters(line);
    bool reaches_right = shortfall == 0 || (shortfall == 1 && span_has(line, '_'));
    return reaches_right && line.length && !line_has_words(line) &&
           ((int)span_prefix(line, BLANKS) == frame->left || !is_labelling(frame, line));
}

static void find_top_and_bottom(struct outline *outline, const struct sheet *sheet)
{
    outline->top = 0;
    outline->bottom = sheet->height - 1;
    while (outline->top < outline->bottom &&
           !fills(&outline->frame, sheet->rows[outline->top].text))
        outline->top++;
    while (outline->top < outline->bottom &&
           !fills(&outline->frame, sheet->rows[outline->bottom].text))
        outline->bottom--;
}

/* Whether cutting here parts no letter from a cell that it touches. */
static bool is_break(const char *at)
{
    return is_one_of(at[-1], BLANKS ">") || is_one_of(*at, BLANKS "<") ||
           (!isalpha((uint8_t)at[-1]) && !isalpha((uint8_t)*at));
}

static bool has_only_cells(const struct frame *frame, struct span text)
{
    for (const char *at = text.text; at < span_end(text); at++)
        if (!frame->is_own[(uint8_t)*at] && !is_one_of(*at, USUAL_CELLS BLANKS))
            return false;
    return span_is_wordless(text);
}

/* Where rows keep their trailing blanks, a line as long with no word in it is one of them. */
static bool is_typed_as_row(const struct sheet *sheet, const struct frame *frame, struct span line)
{
    size_t blanks = span_prefix(sheet_tail(sheet, line), " ");
    return (int)(span_count_characters(line) + blanks) == frame->typed_right &&
           (int)blanks != frame->typed_right - frame->right && !span_is_prose(line) &&
           !has_arrow_head(line);
}

static void cut_right(struct sheet *sheet, const struct outline *outline, int y)
{
    const struct frame *frame = &outline->frame;
    struct span *line = &sheet->rows[y].text;
    bool has_words = (int)line->length > frame->right && span_is_prose(*line);
    struct span whole = span_first_characters(
        *line, (size_t)(has_words && frame->left > 0 ? frame->typed_right : frame->right));
    struct span note = span_after(*line, whole.length);
    if (!note.length || !is_break(note.text) || is_typed_as_row(sheet, frame, *line))
        return;
    struct span cells = span_trim_end(whole, BLANKS);
    bool is_label = is_labelling(frame, note);
    bool is_note = is_one_of(*note.text, SEPARATORS "<") && span_is_prose(note);
    bool is_row = (y > outline->top && y < outline->bottom) ||
                  (cells.length == whole.length &&
                   (frame->is_own[' '] || !span_has(span_trim(cells, BLANKS), ' ')));
    struct span inside =
        span_after(cells, span_first_characters(cells, (size_t)frame->left).length);
    if (!(is_label || is_note) || !is_row || !has_only_cells(frame, inside))
        return;
    if (is_label)
        keep_labels(sheet, frame, note, EAST);
    sheet->rows[y].touched_label = is_label && note.length == 1;
    *line = span_trim_end(cells, ",;");
}

/* The margin that labels stand in is then taken off every line, to keep the rows in line. */
static void cut_left(struct sheet *sheet, const struct outline *outline)
{
    const struct frame *frame = &outline->frame;
    bool is_cut = false;
    for (int pass = 0; pass <= is_cut; pass++)
        for (int y = 0; y < sheet->height; y++) {
            struct span *line = &sheet->rows[y].text;
            struct span margin = span_first_characters(*line, (size_t)frame->left);
            bool is_label = y > outline->top && y < outline->bottom &&
                            margin.length < line->length && is_labelling(frame, margin) &&
                            is_break(span_end(margin)) &&
                            (frame->typed_right == frame->right || span_is_prose(margin) ||
                             has_arrow_head(margin));
            if (is_label)
                keep_labels(sheet, frame, margin, WEST);
            is_cut = is_cut || is_label;
            if (pass == 1)
                *line = span_after(*line, is_label ? margin.length : span_prefix(margin, BLANKS));
        }
}

/* A lone letter is a label only if it faces a gap. Otherwise it is a mark in a row of floor. */
static bool faces_gaps(const struct frame *frame, struct span line, struct span wall)
{
    struct span rest = line;
    for (struct span word; span_take_word(&rest, AROUND_LABELS, &word);) {
        int column = (int)span_count_characters(span_between(line.text, word.text));
        struct span faced = span_after(wall, span_first_characters(wall, (size_t)column).length);
        if (word.length == 1 && (column < frame->left || column >= frame->right ||
                                 span_begins_in(faced, BLOCKS) || span_starts_with(faced, "█")))
            return false;
    }
    return true;
}

/* Returns the line at which labels and arrows stop, going outward from the one given. */
static int read_lines(struct sheet *sheet, const struct frame *frame, int y, enum direction side)
{
    int step = side == NORTH ? -1 : 1;
    struct span wall = sheet->rows[y].text;
    for (int next = y + step; next >= 0 && next < sheet->height; next += step) {
        struct span line = sheet->rows[next].text;
        if (!line.length)
            continue;
        bool heads_numbers = next + 1 < sheet->height &&
                             line_is_numbers(sheet->rows[next + 1].text) && !frame->has_digits;
        struct span beyond =
            next + step >= 0 && next + step < sheet->height ? sheet->rows[next + step].text : line;
        bool begins_a_maze = next != y + step && span_is_wordless(beyond) &&
                             !line_is_numbers(beyond) && !is_labelling(frame, beyond);
        if (!is_labelling(frame, line) || !faces_gaps(frame, line, wall) ||
            is_typed_as_row(sheet, frame, line) || heads_numbers || begins_a_maze)
            break;
        keep_labels(sheet, frame, line, side);
        y = next;
    }
    return y;
}

static void remove_lines(struct sheet *sheet, int first, int end)
{
    memmove(sheet->rows + first, sheet->rows + end,
            (size_t)(sheet->height - end) * sizeof *sheet->rows);
    sheet->height -= end - first;
}

void label_collect(struct sheet *sheet)
{
    struct outline outline = {.frame = frame_find(sheet)};
    if (outline.frame.row_count < 2 || outline.frame.typical.length < 2)
        return;
    find_top_and_bottom(&outline, sheet);
    for (int y = 0; y < sheet->height; y++)
        cut_right(sheet, &outline, y);
    find_top_and_bottom(&outline, sheet);
    int first = read_lines(sheet, &outline.frame, outline.top, NORTH);
    int last = read_lines(sheet, &outline.frame, outline.bottom, SOUTH);
    cut_left(sheet, &outline);
    remove_lines(sheet, outline.bottom + 1, last + 1);
    remove_lines(sheet, first, outline.top);
}
