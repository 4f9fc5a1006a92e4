#include "view/widgets/explanation_panel.h"

#include "base/number.h"
#include "view/explain/narrator.h"
#include "view/livery.h"
#include "view/presenter.h"
#include "view/text/glyph.h"
#include "view/text/text.h"

enum { INDENT = 2, POINTER_ROWS = 3 };

static const struct pen MUTED = {ROLE_MUTED, false};

static int count_code_rows(const struct run *run)
{
    int rows = 0;
    while (rows < PSEUDOCODE_LINES && explanation_of_run(run)->pseudocode[rows])
        rows++;
    return rows;
}

static void add_pointed(struct explanation_words *words, const struct run *run, struct point cell)
{
    int cost = maze_cost(run_maze(run), cell);
    words_add(&words->cell, "%d,%d", cell.x, cell.y);
    if (cost > 1)
        words_add(&words->cell, " (costs %d)", cost);
    words_add(&words->cell, ":");
    if (run_marks(run, cell) || presenter_of(run).narrator->knows_all_cells)
        presenter_of(run).narrator->facts(run, cell, &words->facts);
    else
        words_add(&words->facts,
                  maze_is_floor(run_maze(run), cell) ? "not reached yet." : "a wall.");
}

struct explanation_words explanation_words_of(const struct timeline *timeline,
                                              const struct point *pointer, bool asks_ahead,
                                              int state_rows)
{
    const struct run *run = &timeline->runs[timeline->focus];
    const struct narrator *narrator = presenter_of(run).narrator;
    struct explanation_words words = {
        .code = explanation_of_run(run)->pseudocode,
        .code_rows = count_code_rows(run),
        .lit = asks_ahead ? 0 : narrator->lines(run),
        .band = livery_role(livery_of(timeline, timeline->focus), SHADE_HEAD)};
    if (!asks_ahead || !run->source->follows_wall) {
        words.state_rows = min_int(state_rows, MOST_STATE_ROWS);
        narrator->state(run, words.state, words.state_rows);
    }
    if (pointer)
        add_pointed(&words, run, *pointer);
    else
        words_add(&words.facts, "h j k l or a click picks a cell");
    return words;
}

static void draw_pseudocode(struct canvas *canvas, struct box box,
                            const struct explanation_words *words)
{
    for (int row = 0; row < words->code_rows; row++) {
        bool is_lit = words->lit >> row & 1;
        struct pen pen = {is_lit ? palette_ink_on(words->band) : ROLE_PLAIN, is_lit};
        if (is_lit) {
            canvas_fill(canvas, box_in_pixels((struct box){box.x, box.y + row, box.width - 1, 1}),
                        words->band, ' ');
            canvas_put(canvas, box.x, box.y + row, glyph(canvas->look, GLYPH_FOCUS), pen);
        }
        text_write(canvas, box.x + INDENT, box.y + row, box.width - INDENT, words->code[row], pen);
    }
}

void explanation_panel_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                            const struct point *pointer, bool asks_ahead)
{
    struct box whole = canvas->clip;
    int bottom = box.y + box.height;
    canvas->clip = box_overlap(whole, box);
    for (int y = box.y; y < bottom; y++)
        canvas_put(canvas, box.x, y,
                   glyph_line(canvas->look, LINE_THIN, side_bit(NORTH) | side_bit(SOUTH)), MUTED);
    box = (struct box){box.x + 1, box.y, box.width - 1, box.height};
    int code_rows = count_code_rows(&timeline->runs[timeline->focus]);
    int y = box.y + code_rows + (code_rows > 0);
    int pointer_y = max_int(bottom - (pointer ? POINTER_ROWS : 1), y);
    struct explanation_words words =
        explanation_words_of(timeline, pointer, asks_ahead, pointer_y - y);
    draw_pseudocode(canvas, box, &words);
    box = (struct box){box.x + INDENT, pointer_y, box.width - INDENT, bottom - pointer_y};
    for (int row = 0; row < words.state_rows; row++)
        text_write(canvas, box.x, y + row, box.width, words.state[row].text,
                   (struct pen){ROLE_PLAIN, row == 0});
    if (pointer)
        text_wrap(canvas, box, words.cell.text, (struct pen){ROLE_ACCENT, true}, words.facts.text,
                  (struct pen){});
    else
        text_write(canvas, box.x, bottom - 1, box.width, words.facts.text, MUTED);
    canvas->clip = whole;
}
