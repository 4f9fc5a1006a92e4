#include "view/widgets/comparison.h"

#include <string.h>

#include "base/number.h"
#include "view/board/layer.h"
#include "view/explain/explanation.h"
#include "view/presenter.h"
#include "view/text/glyph.h"
#include "view/text/text.h"
#include "view/widgets/card.h"

enum measure { MEASURE_LENGTH, MEASURE_COST, MEASURE_EXAMINED, MEASURE_FRONTIER, MEASURE_COUNT };
enum { GAP = 2, PRAISE_WIDTH = 9, NARROWEST_COLUMN = 10, WIDEST_COLUMN = 26 };

static const double NONE = -1;
static const char OPTIMUM[] = "Best possible";

static double value_of(const struct run *run, enum measure measure)
{
    struct score score = run_score(run);
    if (run_state(run) != RECORDING_WHOLE)
        return NONE;
    if (measure == MEASURE_EXAMINED)
        return score.examined;
    if (measure == MEASURE_FRONTIER)
        return score.largest_frontier ? score.largest_frontier : NONE;
    if (score.result.outcome != OUTCOME_SOLVED)
        return NONE;
    return measure == MEASURE_COST ? score.cost.total
                                   : length_in(run->options.unit, score.result.squares);
}

static double best_possible(const struct timeline *timeline, enum measure measure)
{
    const struct optimum *optimum = &timeline->optimum;
    if (optimum->state != OPTIMUM_KNOWN || optimum->shortest.outcome != OUTCOME_SOLVED ||
        measure > MEASURE_COST)
        return NONE;
    return measure == MEASURE_COST
               ? optimum->cheapest.total
               : length_in(timeline->runs[0].options.unit, optimum->shortest.squares);
}

/* Why a run has no length. */
static const char *excuse_of(const struct run *run)
{
    if (run_state(run) != RECORDING_WHOLE)
        return run_state(run) == RECORDING_OPEN ? "running" : "too long";
    if (run->source->is_program)
        return "never out";
    return run_score(run).result.outcome == OUTCOME_LOOPS ? "loops" : "no route";
}

static bool is_all_searches(const struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++)
        if (!(presenter_of(&timeline->runs[i]).painter->topics & TOPIC_SEARCH))
            return false;
    return true;
}

struct bar_column {
    enum measure measure;
    struct box box; /* from its heading down */
    double most;
    int figure_width;
};

/* The figure, then its bar. Returns where the bar ends. */
static int draw_value(struct canvas *canvas, const struct bar_column *column, int y, double value,
                      struct pen bar_pen)
{
    struct words figure = {};
    words_add_figure(&figure, value);
    int x = column->box.x + column->figure_width - (int)strlen(figure.text);
    x = text_write(canvas, x, y, column->box.width, figure.text, (struct pen){ROLE_PLAIN, true});
    int room = column->box.width - column->figure_width - 1 -
               (column->measure <= MEASURE_COST ? PRAISE_WIDTH : 0);
    int length = value > 0 && room > 0 ? max_int((int)(value / column->most * room + 0.5), 1) : 0;
    for (int i = 0; i < length; i++)
        canvas_put(canvas, x + 1 + i, y, glyph(canvas->look, GLYPH_BAR), bar_pen);
    return x + (length > 0) + length;
}

static void draw_column(struct canvas *canvas, const struct timeline *timeline,
                        struct bar_column column)
{
    static const struct pen muted = {ROLE_MUTED, false};
    bool is_wide = column.box.width >= (int)strlen("Peak frontier");
    const char *const headings[] = {timeline->runs[0].options.unit ? "Moves" : "Squares", "Cost",
                                    is_all_searches(timeline) ? "Expanded" : "Examined",
                                    is_wide ? "Peak frontier" : "Frontier"};
    struct box box = column.box;
    double best = best_possible(timeline, column.measure);
    for (size_t i = 0; i <= timeline->count; i++) {
        double value = i < timeline->count ? value_of(&timeline->runs[i], column.measure) : best;
        struct words figure = {};
        words_add_figure(&figure, value);
        column.most = value > column.most ? value : column.most;
        if (value >= 0)
            column.figure_width = max_int(column.figure_width, (int)strlen(figure.text));
    }
    text_write(canvas, box.x, box.y, box.width, headings[column.measure], (struct pen){});
    for (size_t i = 0; i < timeline->count; i++) {
        const struct run *run = &timeline->runs[i];
        struct livery livery = livery_of(timeline, i);
        double value = value_of(run, column.measure);
        int y = box.y + 1 + (int)i;
        if (value < 0) {
            text_write(canvas, box.x, y, box.width, column.measure ? "-" : excuse_of(run),
                       (struct pen){});
            continue;
        }
        int end = draw_value(canvas, &column, y, value,
                             (struct pen){livery_role(livery, SHADE_TEXT), false});
        if (best >= 0 && !cost_exceeds(value, best))
            text_write(canvas, end + 1, y, box.x + box.width - end - 1,
                       column.measure ? "cheapest" : "shortest", (struct pen){});
    }
    int last = box.y + 1 + (int)timeline->count;
    if (best >= 0)
        draw_value(canvas, &column, last, best, muted);
    else if (column.measure == MEASURE_LENGTH)
        text_write(canvas, box.x, last, box.width,
                   timeline->optimum.state == OPTIMUM_KNOWN ? "no route" : "unknown yet", muted);
}

void comparison_draw(struct canvas *canvas, struct box box, const struct timeline *timeline)
{
    int name_width = max_int(card_needs_of(timeline).title_width, (int)strlen(OPTIMUM)) + GAP;
    name_width = min_int(name_width, box.width * 2 / 5);
    /* The length and the cost have a word of praise as well. Where every move costs 1, the cost
     * would only repeat the length in another unit. */
    enum measure measures[MEASURE_COUNT];
    int count = 0;
    int room = box.width - name_width + GAP;
    int praise = 0;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        int own = measure <= MEASURE_COST ? PRAISE_WIDTH : 0;
        bool is_news =
            measure != MEASURE_COST || timeline->maze->costs || timeline->optimum.moves.diagonal;
        if (is_news && (count + 1) * NARROWEST_COLUMN + praise + own <= room) {
            measures[count++] = measure;
            praise += own;
        }
    }
    int pitch = min_int((room - praise) / max_int(count, 1), WIDEST_COLUMN);
    int left = box.x + (room - praise - count * pitch) / 2;

    for (size_t i = 0; i < timeline->count; i++)
        text_write(canvas, left, box.y + 1 + (int)i, name_width - 1,
                   title_of_run(&timeline->runs[i]).text,
                   (struct pen){livery_role(livery_of(timeline, i), SHADE_TEXT), true});
    text_write(canvas, left, box.y + 1 + (int)timeline->count, name_width - 1, OPTIMUM,
               (struct pen){});
    for (int i = 0, x = left + name_width; i < count; i++) {
        int width = pitch + (measures[i] <= MEASURE_COST ? PRAISE_WIDTH : 0);
        draw_column(canvas, timeline,
                    (struct bar_column){.measure = measures[i],
                                        .box = {x, box.y, width - GAP, box.height}});
        x += width;
    }
}
