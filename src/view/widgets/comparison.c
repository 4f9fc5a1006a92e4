#include "view/widgets/comparison.h"

#include <string.h>

#include "base/number.h"
#include "view/board/layer.h"
#include "view/explain/explanation.h"
#include "view/presenter.h"
#include "view/text/glyph.h"
#include "view/text/text.h"
#include "view/widgets/card.h"

enum { GAP = 2, PRAISE_WIDTH = 9, NARROWEST_COLUMN = 10, WIDEST_COLUMN = 26 };

static const double NONE = -1;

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

/* Where every move costs 1, the cost would only repeat the length in another unit. */
bool comparison_has(const struct timeline *timeline, enum measure measure)
{
    return measure != MEASURE_COST || timeline->maze->costs || timeline->optimum.moves.diagonal;
}

struct words comparison_title(const struct timeline *timeline, size_t row)
{
    return row < timeline->count ? title_of_run(&timeline->runs[row])
                                 : (struct words){"Best possible"};
}

enum role comparison_ink(const struct timeline *timeline, size_t row)
{
    return row < timeline->count ? livery_role(livery_of(timeline, row), SHADE_TEXT) : ROLE_MUTED;
}

struct comparison_column comparison_column_of(const struct timeline *timeline, enum measure measure,
                                              bool is_wide)
{
    const char *const headings[] = {timeline->runs[0].options.unit ? "Moves" : "Squares", "Cost",
                                    is_all_searches(timeline) ? "Expanded" : "Examined",
                                    is_wide ? "Peak frontier" : "Frontier"};
    struct comparison_column column = {.heading = headings[measure]};
    double best = best_possible(timeline, measure);
    for (size_t i = 0; i < timeline->count; i++) {
        struct comparison_cell *cell = &column.cells[i];
        cell->value = value_of(&timeline->runs[i], measure);
        if (cell->value < 0)
            cell->remark = measure ? "-" : excuse_of(&timeline->runs[i]);
        else if (best >= 0 && !cost_exceeds(cell->value, best))
            cell->remark = measure ? "cheapest" : "shortest";
    }
    column.cells[timeline->count].value = best;
    if (best < 0 && measure == MEASURE_LENGTH)
        column.cells[timeline->count].remark =
            timeline->optimum.state == OPTIMUM_KNOWN ? "no route" : "unknown yet";
    for (size_t i = 0; i <= timeline->count; i++)
        column.most = column.cells[i].value > column.most ? column.cells[i].value : column.most;
    return column;
}

static struct words figure_of(struct comparison_cell cell)
{
    struct words figure = {};
    if (cell.value >= 0)
        words_add_figure(&figure, cell.value);
    return figure;
}

/* `box` is from the heading down. Each row has its figure, then its bar, then its remark. */
static void draw_column(struct canvas *canvas, const struct timeline *timeline,
                        enum measure measure, struct box box)
{
    struct comparison_column column =
        comparison_column_of(timeline, measure, box.width >= (int)strlen("Peak frontier"));
    int figure_width = 0;
    for (size_t i = 0; i <= timeline->count; i++)
        figure_width = max_int(figure_width, (int)strlen(figure_of(column.cells[i]).text));
    int room = box.width - figure_width - 1 - (measure <= MEASURE_COST ? PRAISE_WIDTH : 0);
    text_write(canvas, box.x, box.y, box.width, column.heading, (struct pen){});
    for (size_t i = 0; i <= timeline->count; i++) {
        struct comparison_cell cell = column.cells[i];
        struct words figure = figure_of(cell);
        int x = box.x;
        int y = box.y + 1 + (int)i;
        if (cell.value >= 0)
            x = 1 + text_write(canvas, x + figure_width - (int)strlen(figure.text), y, box.width,
                               figure.text, (struct pen){ROLE_PLAIN, true});
        int length = cell.value > 0 && room > 0
                         ? max_int((int)(cell.value / column.most * room + 0.5), 1)
                         : 0;
        for (int part = 0; part < length; part++)
            canvas_put(canvas, x + part, y, glyph(canvas->look, GLYPH_BAR),
                       (struct pen){comparison_ink(timeline, i), false});
        x += length + (length > 0);
        if (cell.remark)
            text_write(canvas, x, y, box.x + box.width - x, cell.remark,
                       (struct pen){i < timeline->count ? ROLE_PLAIN : ROLE_MUTED, false});
    }
}

void comparison_draw(struct canvas *canvas, struct box box, const struct timeline *timeline)
{
    int optimum_width = (int)strlen(comparison_title(timeline, timeline->count).text);
    int name_width = max_int(card_needs_of(timeline).title_width, optimum_width) + GAP;
    name_width = min_int(name_width, box.width * 2 / 5);
    /* The length and the cost have a word of praise as well. */
    enum measure measures[MEASURE_COUNT];
    int count = 0;
    int room = box.width - name_width + GAP;
    int praise = 0;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        int own = measure <= MEASURE_COST ? PRAISE_WIDTH : 0;
        if (comparison_has(timeline, measure) &&
            (count + 1) * NARROWEST_COLUMN + praise + own <= room) {
            measures[count++] = measure;
            praise += own;
        }
    }
    int pitch = min_int((room - praise) / max_int(count, 1), WIDEST_COLUMN);
    int left = box.x + (room - praise - count * pitch) / 2;

    for (size_t i = 0; i <= timeline->count; i++)
        text_write(
            canvas, left, box.y + 1 + (int)i, name_width - 1, comparison_title(timeline, i).text,
            i < timeline->count ? (struct pen){comparison_ink(timeline, i), true} : (struct pen){});
    for (int i = 0, x = left + name_width; i < count; i++) {
        int width = pitch + (measures[i] <= MEASURE_COST ? PRAISE_WIDTH : 0);
        draw_column(canvas, timeline, measures[i], (struct box){x, box.y, width - GAP, box.height});
        x += width;
    }
}
