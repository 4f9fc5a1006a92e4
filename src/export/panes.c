#include "export/panes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/shapes/labels.h"
#include "view/shapes/lettering.h"
#include "view/shapes/mosaic.h"
#include "view/shapes/render.h"
#include "view/shapes/rulers.h"

/* In points, at a scale of 1. */
enum {
    CAPTION = 54,
    GAP = 24,
    RULER_TYPE = 14,
    QUEUE_LEADING = 19,
    NARROWEST_PANE = 230,
    LARGEST_PITCH = 72
};
enum { QUEUE_ROWS = 8, SMALLEST_PITCH_FOR_SHAPES = 3 };

bool panes_lay_out(struct panes *panes, struct position room)
{
    const struct maze *maze = panes->timeline->maze;
    int count = (int)panes->timeline->count;
    double scale = panes->scale;
    double gap = scale * GAP;
    if (panes->has_rulers)
        panes->margin = rulers_margin(maze, scale * RULER_TYPE);
    /* All of a pane that is not board. */
    struct position rest = panes->margin;
    rest.y += panes->has_queues ? (QUEUE_ROWS + 0.5) * scale * QUEUE_LEADING : 0;
    panes->pitch = 0;
    for (int columns = count; columns > 0; columns--) {
        int rows = divide_up(count, columns);
        double width = (room.x + gap) / columns - gap - rest.x;
        double height = room.y / rows - scale * (CAPTION + GAP) - rest.y;
        double pitch =
            fmin(scale * LARGEST_PITCH, fmin(width / maze->width, height / maze->height));
        if (pitch > panes->pitch && divide_up(count, rows) == columns) {
            panes->pitch = pitch;
            panes->columns = columns;
        }
    }
    /* Whole pixels keep edges sharp. */
    if (panes->pitch * panes->density >= 2)
        panes->pitch = floor(panes->pitch * panes->density) / panes->density;
    panes->pane =
        (struct position){fmax(scale * NARROWEST_PANE, ceil(panes->pitch * maze->width) + rest.x),
                          ceil(panes->pitch * maze->height + rest.y)};
    panes->size = (struct position){panes->columns * (panes->pane.x + gap) - gap,
                                    divide_up(count, panes->columns) *
                                        (scale * (CAPTION + GAP) + panes->pane.y)};
    return panes->pitch >= SMALLEST_PITCH_FOR_SHAPES || (panes->census = census_take(maze));
}

void panes_destroy(struct panes *panes)
{
    free(panes->census);
}

static struct board board_for(const struct panes *panes, size_t index)
{
    enum cell_size cell_size =
        panes->census ? mosaic_cell_size(panes->timeline->maze, panes->pitch, panes->density)
                      : CELL_SIZE_DETAILED;
    return board_of(panes->timeline, index,
                    (struct board_options){.cell_size = cell_size, .display = panes->display});
}

/* The title, what the labels mean if they can be read, and the count. */
static void draw_caption(const struct panes *panes, struct surface *surface,
                         const struct board *board, struct position corner)
{
    enum { SPACE = 12, LEAST_FOR_MEANING = 60 };
    const struct layer *lead = board_lead(board);
    const struct run *run = lead->run;
    double scale = panes->scale;
    double width = panes->pane.x - panes->margin.x;
    double used = scale * SPACE +
                  surface_write(surface, shifted(corner, SOUTH, scale * 12), title_of_run(run).text,
                                (struct lettering){scale * 20, layer_role(lead, SHADE_TEXT), true,
                                                   ALIGN_LEFT, width});
    struct words words = {};
    if (lead->labelling.meaning && !panes->census && labels_size(board, panes->pitch) > 0 &&
        used + scale * LEAST_FOR_MEANING < width) {
        words_add(&words, "labels: %s", lead->labelling.meaning);
        surface_write(surface, (struct position){corner.x + used, corner.y + scale * 13.5},
                      words.text,
                      (struct lettering){scale * 15, ROLE_WALL, false, ALIGN_LEFT, width - used});
    }
    words = (struct words){};
    presenter_of(run).narrator->count(run, &words);
    enum outcome outcome = run_outcome(run);
    surface_write(surface, shifted(corner, SOUTH, scale * 36), words.text,
                  (struct lettering){scale * 17, outcome > OUTCOME_SOLVED ? ROLE_ALARM : ROLE_PLAIN,
                                     outcome != OUTCOME_UNKNOWN, ALIGN_LEFT, width});
}

/* What the explanation in the player lists. The first word of a row has a column to itself. */
static void draw_queue(const struct panes *panes, struct surface *surface, const struct run *run,
                       struct position corner)
{
    double type = 15 * panes->scale;
    double first_column = 58 * panes->scale;
    double width = panes->pane.x - panes->margin.x;
    struct words rows[QUEUE_ROWS] = {};
    presenter_of(run).narrator->state(run, rows, QUEUE_ROWS);
    for (int i = 0; i < QUEUE_ROWS && rows[i].text[0]; i++) {
        struct position position = shifted(corner, SOUTH, (i + 1) * panes->scale * QUEUE_LEADING);
        char *rest = i > 0 ? strchr(rows[i].text, ' ') : nullptr;
        if (rest)
            *rest++ = '\0';
        double used =
            surface_write(surface, position, rows[i].text,
                          (struct lettering){.size = type, .bold = i == 0, .room = width});
        used = fmax(first_column, used + type / 2);
        if (rest)
            surface_write(surface, shifted(position, EAST, used), rest + strspn(rest, " "),
                          (struct lettering){.size = type, .room = width - used});
    }
}

static void draw_pane(struct panes *panes, struct surface *surface, size_t index,
                      struct position corner)
{
    struct board board = board_for(panes, index);
    corner.x += panes->margin.x;
    draw_caption(panes, surface, &board, corner);
    struct placement placement = {shifted(corner, SOUTH, panes->scale * CAPTION + panes->margin.y),
                                  panes->pitch, &panes->drawn, board_cells(&board)};
    if (panes->census)
        mosaic_draw(surface, &placement, &board, panes->census, panes->density);
    else
        shapes_draw(surface, &placement, &board);
    if (panes->has_rulers)
        rulers_write(surface, &placement, board.maze, panes->scale * RULER_TYPE);
    if (panes->has_queues)
        draw_queue(panes, surface, board_lead(&board)->run,
                   placement_post(&placement, (struct point){0, board.maze->height}));
}

void panes_draw(struct panes *panes, struct surface *surface, struct position corner)
{
    for (int i = 0; i < (int)panes->timeline->count; i++) {
        div_t seat = div(i, panes->columns);
        draw_pane(panes, surface, (size_t)i,
                  (struct position){
                      corner.x + seat.rem * (panes->pane.x + panes->scale * GAP),
                      corner.y + seat.quot * (panes->pane.y + panes->scale * (CAPTION + GAP))});
    }
}
