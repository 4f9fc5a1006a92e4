#include "view/widgets/comparison.h"

#include "base/number.h"
#include "view/explain/explanation.h"
#include "view/text/glyph.h"

enum measure { MEASURE_SQUARES, MEASURE_COST, MEASURE_EXAMINED, MEASURE_FRONTIER, MEASURE_COUNT };
enum { NAME_WIDTH = 14, TABLE_WIDTH = 60 };

/* Where each column begins. The first two have room for a word after the figure. */
static const int columns[MEASURE_COUNT + 1] = {0, 18, 36, 46, TABLE_WIDTH};

static const double NONE = -1;
/* Sums of diagonals that are equal may differ in their last bits. */
static const double TOLERANCE = 1e-6;

static double value_of(const struct run *run, enum measure measure)
{
    struct score score = run_score(run);
    bool is_solved = score.result.outcome == OUTCOME_SOLVED;
    if (run_state(run) != RECORDING_WHOLE)
        return NONE;
    if (measure == MEASURE_EXAMINED)
        return score.examined;
    if (measure == MEASURE_FRONTIER)
        return score.largest_frontier ? score.largest_frontier : NONE;
    return !is_solved ? NONE : measure == MEASURE_COST ? score.cost.total : score.result.squares;
}

struct extremes {
    double least, most;
};

static struct extremes extremes_of(const struct timeline *timeline, enum measure measure)
{
    struct extremes extremes = {NONE, 0};
    for (size_t i = 0; i < timeline->count; i++) {
        double value = value_of(&timeline->runs[i], measure);
        if (value >= 0 && (extremes.least < 0 || value < extremes.least))
            extremes.least = value;
        extremes.most = value > extremes.most ? value : extremes.most;
    }
    return extremes;
}

static void draw_figure(struct canvas *canvas, const struct timeline *timeline,
                        const struct run *run, enum measure measure, struct box box)
{
    double value = value_of(run, measure);
    bool is_best = measure <= MEASURE_COST && value >= 0 &&
                   timeline_state(timeline) == RECORDING_WHOLE &&
                   value <= extremes_of(timeline, measure).least + TOLERANCE;
    struct words words = {0};
    if (value >= 0)
        words_add_figure(&words, value);
    else if (measure != MEASURE_SQUARES)
        words_add(&words, "-");
    else if (run_state(run) != RECORDING_WHOLE)
        words_add(&words, run_state(run) == RECORDING_OPEN ? "running" : "too long");
    else if (run->source->is_program)
        words_add(&words, "never out");
    else
        words_add(&words, run_score(run).result.outcome == OUTCOME_LOOPS ? "loops" : "no route");
    if (is_best)
        words_add(&words, measure == MEASURE_COST ? " cheapest" : " shortest");
    text_write(canvas, box.x, box.y, box.width, words.text, (struct pen){ROLE_PLAIN, is_best});
}

static void draw_bar(struct canvas *canvas, const struct timeline *timeline, const struct run *run,
                     enum measure measure, struct box box)
{
    double value = value_of(run, measure);
    int length =
        value > 0
            ? max_int((int)(value / extremes_of(timeline, measure).most * (box.width - 1) + 0.5), 1)
            : 0;
    for (int i = 0; i < length; i++)
        canvas_put(canvas, box.x + i, box.y, glyph(canvas->look, GLYPH_BAR),
                   (struct pen){role_of(run_algorithm(run), SHADE_TEXT), false});
}

/* After the headings, each run has a row of figures and a row of bars. */
static void draw_row(struct canvas *canvas, const void *context, size_t index, struct box box)
{
    static const char *const headings[] = {"Squares", "Cost", "Examined", "Peak frontier"};
    const struct timeline *timeline = context;
    const struct run *run = &timeline->runs[index ? (index - 1) / 2 : 0];
    if (index % 2)
        text_write(canvas, box.x, box.y, NAME_WIDTH, title_of(run_algorithm(run)),
                   (struct pen){role_of(run_algorithm(run), SHADE_TEXT), true});
    int width = box.width - NAME_WIDTH;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        int left = columns[measure] * width / TABLE_WIDTH;
        struct box cell = {box.x + NAME_WIDTH + left, box.y,
                           columns[measure + 1] * width / TABLE_WIDTH - left - 1, 1};
        if (index == 0)
            text_write(canvas, cell.x, cell.y, cell.width, headings[measure],
                       (struct pen){ROLE_MUTED, false});
        else
            (index % 2 ? draw_figure : draw_bar)(canvas, timeline, run, measure, cell);
    }
}

struct panel comparison_panel(const struct timeline *timeline)
{
    return (struct panel){.title = "The whole runs, and the best among them",
                          .row_count = 1 + 2 * timeline->count,
                          .draw_row = draw_row,
                          .context = timeline,
                          .label_width = NAME_WIDTH,
                          .text_width = TABLE_WIDTH};
}
