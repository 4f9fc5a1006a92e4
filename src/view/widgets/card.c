#include "view/widgets/card.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "view/board/layer.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/text/glyph.h"
#include "view/text/text.h"

enum { INDENT = 2, GAP = 2, LETTER_WIDTH = 2, MOST_ROWS = 3 };

static int count_width(const struct run *run)
{
    const struct maze *maze = run_maze(run);
    int figure = digit_count((long)maze->width * maze->height);
    int width = (int)strlen("crashed at square ") + figure;
    if (presenter_of(run).painter->topics & TOPIC_SEARCH)
        width = (int)strlen(" squares,  expanded") + 2 * figure;
    if (!run->source->walks && (maze->costs || run->options.diagonal))
        width += (int)strlen(", cost ") + figure + 2 * run->options.diagonal;
    return width;
}

struct card_needs card_needs_of(const struct timeline *timeline)
{
    struct card_needs needs = {};
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++) {
        needs.title_width = max_int(needs.title_width, text_columns(title_of_run(run).text));
        needs.count_width = max_int(needs.count_width, count_width(run));
    }
    return needs;
}

int card_rows(struct card_needs needs, int width)
{
    width -= INDENT;
    if (LETTER_WIDTH + needs.title_width + GAP + needs.count_width <= width)
        return 1;
    return needs.count_width <= width ? 2 : MOST_ROWS;
}

int card_width(struct card_needs needs, int rows)
{
    int title = needs.title_width + GAP + (int)strlen("labels: estimate h");
    if (rows == 1)
        return INDENT + LETTER_WIDTH + title + (needs.count_width ? GAP + needs.count_width : 0);
    return INDENT + max_int(title, needs.count_width) + GAP;
}

/* It breaks after its last comma that fits, or failing that between words. */
static void draw_count(struct canvas *canvas, struct box box, const char *count, struct pen pen)
{
    const char *rest = nullptr;
    for (const char *at = count; (at = strstr(at, ", ")) && at - count < box.width; at++)
        rest = at + 2;
    if (!rest || box.height == 1 || (int)strlen(count) <= box.width) {
        text_paragraph(canvas, box, count, pen);
        return;
    }
    struct words first = {};
    words_add(&first, "%.*s", (int)(rest - 1 - count), count);
    text_write(canvas, box.x, box.y, box.width, first.text, pen);
    text_write(canvas, box.x, box.y + 1, box.width, rest, pen);
}

/* As fully as there is room for. */
static void draw_meaning(struct canvas *canvas, int x, int y, int width, const char *meaning)
{
    struct words words = {};
    words_add(&words, "labels: %s", meaning);
    const char *text = (int)strlen(words.text) <= width ? words.text : meaning;
    if ((int)strlen(text) <= width)
        text_write(canvas, x, y, width, text, (struct pen){ROLE_MUTED, false});
}

struct card_words card_words_of(const struct run *run, enum label_kind labels)
{
    enum outcome outcome = run_outcome(run);
    struct card_words words = {
        .title = title_of_run(run),
        .count_pen = {outcome > OUTCOME_SOLVED ? ROLE_ALARM : ROLE_PLAIN,
                      outcome != OUTCOME_UNKNOWN},
        .meaning = painter_labelling(presenter_of(run).painter, run, labels).meaning};
    presenter_of(run).narrator->count(run, &words.count);
    return words;
}

void card_draw(struct canvas *canvas, struct box box, const struct timeline *timeline, size_t index,
               struct card_style style)
{
    struct card_words words = card_words_of(&timeline->runs[index], style.labels);
    struct livery livery = livery_of(timeline, index);
    struct pen title_pen = {livery_role(livery, SHADE_TEXT), true};
    int left = box.x + INDENT;
    int right = box.x + box.width;
    if (style.is_focused)
        canvas_put(canvas, box.x, box.y, glyph(canvas->look, GLYPH_FOCUS), title_pen);
    if (style.has_letter)
        canvas_put_on(canvas, left, box.y, (uint32_t)livery.letter,
                      livery_role(livery, SHADE_HEAD));
    int title_x = left + LETTER_WIDTH * style.has_letter;
    int x = text_write(canvas, title_x, box.y, right - title_x, words.title.text, title_pen);
    if (style.has_count && box.height > 1) {
        draw_count(canvas, (struct box){left, box.y + 1, right - left, box.height - 1},
                   words.count.text, words.count_pen);
    } else if (style.has_count) {
        x = GAP + (style.is_in_table ? title_x + card_needs_of(timeline).title_width : x);
        x = text_write(canvas, x, box.y, right - x, words.count.text, words.count_pen);
    }
    if (words.meaning)
        draw_meaning(canvas, x + GAP, box.y, right - x - GAP, words.meaning);
}
