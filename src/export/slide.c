#include "export/slide.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/shapes/labels.h"
#include "view/shapes/legend.h"
#include "view/shapes/lettering.h"
#include "view/shapes/mosaic.h"
#include "view/shapes/render.h"
#include "view/shapes/rulers.h"

enum {
    WIDEST = 1280,
    TALLEST = 720,
    NARROWEST = 640,
    MARGIN = 28,
    HEADING = 66,
    CAPTION = 54,
    GAP = 24,
    LEGEND = 44,
    RULER_TYPE = 14,
    QUEUE_ROWS = 8,
    QUEUE_LEADING = 19,
    NARROWEST_PANE = 230,
    LARGEST_PITCH = 72,
    SMALLEST_PITCH_FOR_SHAPES = 3,
};

/* With `rows` of panes, all of the height that is not maze. */
static int overhead(int rows)
{
    return HEADING + rows * (CAPTION + GAP) + LEGEND + MARGIN / 2;
}

/* Takes the number of columns that shows the maze largest. */
static void lay_out(struct slide *slide)
{
    const struct maze *maze = slide->request->maze;
    int count = (int)slide->request->lineup.count;
    int best_rows = 1;
    if (slide->request->has_rulers)
        slide->margin = rulers_margin(maze, RULER_TYPE);
    /* All of a pane that is not board. */
    struct position rest = slide->margin;
    rest.y += slide->request->has_queues ? (QUEUE_ROWS + 0.5) * QUEUE_LEADING : 0;
    for (int columns = count; columns > 0; columns--) {
        int rows = divide_up(count, columns);
        double width = (double)(WIDEST - 2 * MARGIN - (columns - 1) * GAP) / columns - rest.x;
        double height = (double)(TALLEST - overhead(rows)) / rows - rest.y;
        double pitch = fmin(LARGEST_PITCH, fmin(width / maze->width, height / maze->height));
        if (pitch > slide->pitch && divide_up(count, rows) == columns) {
            slide->pitch = pitch;
            slide->columns = columns;
            best_rows = rows;
        }
    }
    /* Whole pixels keep edges sharp. */
    double density = slide->request->medium->density;
    if (slide->pitch * density >= 2)
        slide->pitch = floor(slide->pitch * density) / density;
    slide->pane = (struct position){fmax(NARROWEST_PANE, ceil(slide->pitch * maze->width) + rest.x),
                                    ceil(slide->pitch * maze->height + rest.y)};
    slide->size = (struct position){
        fmax(NARROWEST, slide->columns * (slide->pane.x + GAP) - GAP + 2 * MARGIN),
        overhead(best_rows) + best_rows * slide->pane.y};
}

void slide_seek(struct slide *slide, uint32_t step)
{
    struct timeline *timeline = slide->timeline;
    bool is_solving = timeline_state(timeline) == RECORDING_OPEN;
    for (timeline_seek(timeline, step); timeline_is_travelling(timeline);) {
        timeline_work(timeline);
        if (is_solving)
            slide->request->progress("solving: step", timeline->step, 0);
    }
}

static bool check_arrival(const struct timeline *timeline, uint32_t step, struct error *error)
{
    if (timeline->step == step)
        return true;
    if (timeline_state(timeline) == RECORDING_NO_MEMORY)
        return error_no_memory(error);
    if (timeline_state(timeline) == RECORDING_FULL)
        return error_set(
            error,
            "the runs are too long to record; give fewer algorithms, or --step %" PRIu32 " or less",
            timeline->step);
    return step == TIMELINE_END ||
           error_set(error, "there is no step %" PRIu32 ": the last is step %" PRIu32, step,
                     timeline->step);
}

bool slide_begin(struct slide *slide, const struct picture_request *request, struct error *error)
{
    *slide = (struct slide){.request = request};
    lay_out(slide);
    slide->timeline =
        timeline_create(request->maze, &request->lineup, request->options, TIMELINE_MEMORY_CAP);
    if (!slide->timeline ||
        (slide->pitch < SMALLEST_PITCH_FOR_SHAPES && !(slide->census = census_take(request->maze))))
        return error_no_memory(error);
    slide_seek(slide, request->step);
    return check_arrival(slide->timeline, request->step, error);
}

void slide_finish(struct slide *slide)
{
    timeline_destroy(slide->timeline);
    free(slide->census);
}

static void draw_heading(const struct slide *slide, struct surface *surface)
{
    enum { ROOM_FOR_FACTS = 360, LEVEL = 36 };
    const struct picture_request *request = slide->request;
    struct words facts = {0};
    if (request->number)
        words_add(&facts, "maze %ld  ·  ", request->number);
    words_add(&facts, "%d × %d  ·  step %" PRIu32, request->maze->width, request->maze->height,
              slide->timeline->step);
    surface_write(surface, (struct position){MARGIN, LEVEL}, request->name,
                  (struct lettering){26, ROLE_PLAIN, true, ALIGN_LEFT,
                                     slide->size.x - 2 * MARGIN - ROOM_FOR_FACTS});
    surface_write(surface, (struct position){slide->size.x - MARGIN, LEVEL}, facts.text,
                  (struct lettering){18, ROLE_WALL, false, ALIGN_RIGHT, ROOM_FOR_FACTS - GAP});
}

static struct board board_for(const struct slide *slide, size_t index)
{
    const struct picture_request *request = slide->request;
    enum cell_size cell_size =
        slide->census ? mosaic_cell_size(request->maze, slide->pitch, request->medium->density)
                      : CELL_SIZE_DETAILED;
    return board_of(slide->timeline, index,
                    (struct board_options){.cell_size = cell_size, .display = request->display});
}

/* The title, what the labels mean if they can be read, and the count. */
static void draw_caption(const struct slide *slide, struct surface *surface,
                         const struct board *board, struct position corner)
{
    enum { SPACE = 12, LEAST_FOR_MEANING = 60 };
    const struct layer *lead = board_lead(board);
    const struct run *run = lead->run;
    double width = slide->pane.x - slide->margin.x;
    double used =
        SPACE + surface_write(
                    surface, shifted(corner, SOUTH, 12), title_of(run_algorithm(run)),
                    (struct lettering){20, layer_role(lead, SHADE_TEXT), true, ALIGN_LEFT, width});
    struct words words = {0};
    if (lead->labelling.meaning && !slide->census && labels_size(board, slide->pitch) > 0 &&
        used + LEAST_FOR_MEANING < width) {
        words_add(&words, "labels: %s", lead->labelling.meaning);
        surface_write(surface, (struct position){corner.x + used, corner.y + 13.5}, words.text,
                      (struct lettering){15, ROLE_WALL, false, ALIGN_LEFT, width - used});
    }
    words = (struct words){0};
    presenter_of(run).narrator->count(run, &words);
    enum outcome outcome = run_outcome(run);
    surface_write(surface, shifted(corner, SOUTH, 36), words.text,
                  (struct lettering){17, outcome > OUTCOME_SOLVED ? ROLE_ALARM : ROLE_PLAIN,
                                     outcome != OUTCOME_UNKNOWN, ALIGN_LEFT, width});
}

/* What the explanation in the player lists. The first word of a row has a column to itself. */
static void draw_queue(struct surface *surface, const struct run *run, struct position corner,
                       double width)
{
    enum { TYPE = 15, FIRST_COLUMN = 58 };
    struct words rows[QUEUE_ROWS] = {0};
    presenter_of(run).narrator->state(run, rows, QUEUE_ROWS);
    for (int i = 0; i < QUEUE_ROWS && rows[i].text[0]; i++) {
        struct position position = shifted(corner, SOUTH, (i + 1) * QUEUE_LEADING);
        char *rest = i > 0 ? strchr(rows[i].text, ' ') : NULL;
        if (rest)
            *rest++ = '\0';
        double used =
            surface_write(surface, position, rows[i].text,
                          (struct lettering){.size = TYPE, .bold = i == 0, .room = width});
        used = fmax(FIRST_COLUMN, used + TYPE / 2.0);
        if (rest)
            surface_write(surface, shifted(position, EAST, used), rest + strspn(rest, " "),
                          (struct lettering){.size = TYPE, .room = width - used});
    }
}

static void draw_pane(struct slide *slide, struct surface *surface, size_t index,
                      struct position corner)
{
    const struct picture_request *request = slide->request;
    struct board board = board_for(slide, index);
    corner.x += slide->margin.x;
    draw_caption(slide, surface, &board, corner);
    struct placement placement = {shifted(corner, SOUTH, CAPTION + slide->margin.y), slide->pitch,
                                  &slide->drawn};
    if (slide->census)
        mosaic_draw(surface, &placement, &board, slide->census, request->medium->density);
    else
        shapes_draw(surface, &placement, &board);
    if (request->has_rulers)
        rulers_write(surface, &placement, request->maze, RULER_TYPE);
    if (request->has_queues)
        draw_queue(surface, board_lead(&board)->run,
                   placement_post(&placement, (struct point){0, request->maze->height}),
                   slide->pane.x - slide->margin.x);
}

void slide_draw(struct slide *slide, struct surface *surface)
{
    surface_fill_area(surface, (struct area){0, 0, slide->size.x, slide->size.y}, ROLE_PLAIN);
    draw_heading(slide, surface);
    double left = floor((slide->size.x - slide->columns * (slide->pane.x + GAP) + GAP) / 2);
    for (int i = 0; i < (int)slide->timeline->count; i++) {
        div_t seat = div(i, slide->columns);
        draw_pane(slide, surface, (size_t)i,
                  (struct position){left + seat.rem * (slide->pane.x + GAP),
                                    HEADING + seat.quot * (CAPTION + slide->pane.y + GAP)});
    }
    legend_write(surface,
                 (struct area){MARGIN, slide->size.y - LEGEND - MARGIN / 2.0,
                               slide->size.x - 2 * MARGIN, LEGEND},
                 &slide->drawn,
                 legend_of(slide->timeline, slide->request->display, LEGEND_UNDER_PICTURE));
}
