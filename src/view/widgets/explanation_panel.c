#include "view/widgets/explanation_panel.h"

#include "base/number.h"
#include "replay/frontier.h"
#include "view/explain/narrator.h"
#include "view/livery.h"
#include "view/presenter.h"
#include "view/text/glyph.h"
#include "view/text/text.h"

enum { INDENT = 2, POINTER_ROWS = 3 };

static const struct pen MUTED = {ROLE_MUTED, false};

/* Returns the rows used. */
static int draw_pseudocode(struct canvas *canvas, struct box box, const struct run *run,
                           struct livery livery, unsigned lit)
{
    const char *const *lines = explanation_of_run(run)->pseudocode;
    enum role band = livery_role(livery, SHADE_HEAD);
    int row = 0;
    for (; row < PSEUDOCODE_LINES && lines[row]; row++) {
        bool is_lit = lit >> row & 1;
        struct pen pen = {is_lit ? palette_ink_on(band) : ROLE_PLAIN, is_lit};
        if (is_lit) {
            canvas_fill(canvas, box_in_pixels((struct box){box.x, box.y + row, box.width - 1, 1}),
                        band, ' ');
            canvas_put(canvas, box.x, box.y + row, glyph(canvas->look, GLYPH_FOCUS), pen);
        }
        text_write(canvas, box.x + INDENT, box.y + row, box.width - INDENT, lines[row], pen);
    }
    return row;
}

static void draw_state(struct canvas *canvas, struct box box, const struct run *run)
{
    struct words rows[FRONTIER_LISTED + 1] = {};
    int count = min_int(box.height, FRONTIER_LISTED + 1);
    presenter_of(run).narrator->state(run, rows, count);
    for (int row = 0; row < count; row++)
        text_write(canvas, box.x, box.y + row, box.width, rows[row].text,
                   (struct pen){ROLE_PLAIN, row == 0});
}

static void draw_pointed(struct canvas *canvas, struct box box, const struct run *run,
                         const struct point *pointer)
{
    if (!pointer) {
        text_write(canvas, box.x, box.y + box.height - 1, box.width,
                   "h j k l or a click picks a cell", MUTED);
        return;
    }
    struct words lead = {};
    struct words facts = {};
    int cost = maze_cost(run_maze(run), *pointer);
    words_add(&lead, "%d,%d", pointer->x, pointer->y);
    if (cost > 1)
        words_add(&lead, " (costs %d)", cost);
    words_add(&lead, ":");
    if (run_marks(run, *pointer) || presenter_of(run).narrator->knows_all_cells)
        presenter_of(run).narrator->facts(run, *pointer, &facts);
    else
        words_add(&facts, maze_is_floor(run_maze(run), *pointer) ? "not reached yet." : "a wall.");
    text_wrap(canvas, box, lead.text, (struct pen){ROLE_ACCENT, true}, facts.text, (struct pen){});
}

void explanation_panel_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                            const struct point *pointer, bool asks_ahead)
{
    const struct run *run = &timeline->runs[timeline->focus];
    struct box whole = canvas->clip;
    canvas->clip = box_overlap(whole, box);
    for (int y = box.y; y < box.y + box.height; y++)
        canvas_put(canvas, box.x, y,
                   glyph_line(canvas->look, LINE_THIN, side_bit(NORTH) | side_bit(SOUTH)), MUTED);
    box = (struct box){box.x + 1, box.y, box.width - 1, box.height};
    int code_rows = draw_pseudocode(canvas, box, run, livery_of(timeline, timeline->focus),
                                    asks_ahead ? 0 : presenter_of(run).narrator->lines(run));
    int y = box.y + code_rows + (code_rows > 0);
    int pointer_y = max_int(box.y + box.height - (pointer ? POINTER_ROWS : 1), y);
    if (!asks_ahead || !run->source->follows_wall)
        draw_state(canvas, (struct box){box.x + INDENT, y, box.width - INDENT, pointer_y - y}, run);
    draw_pointed(
        canvas,
        (struct box){box.x + INDENT, pointer_y, box.width - INDENT, box.y + box.height - pointer_y},
        run, pointer);
    canvas->clip = whole;
}
