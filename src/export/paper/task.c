#include "export/paper/task.h"

#include <inttypes.h>
#include <math.h>

#include "export/paper/expansions.h"
#include "export/paper/instructions.h"
#include "export/paper/paper.h"
#include "replay/sources/table.h"
#include "solve/walker.h"
#include "view/explain/explanation.h"
#include "view/shapes/lettering.h"
#include "view/shapes/render.h"
#include "view/shapes/rulers.h"

/* In points. */
enum { CAPTION = 26, INSTRUCTIONS = 64, GAP = 16, RULERS = 14, RULER_TYPE = 8, LARGEST_PITCH = 34 };
_Static_assert(CAPTION + INSTRUCTIONS < TASK_OVERHEAD, "and a gap below");

/* A pencil needs 3.5 mm for a line there and back, and 5.5 mm for a label. */
static const double least_for_trail = 10, least_for_label = 15.5;

static const struct event_source *source_at(const struct lineup *lineup, size_t index)
{
    return event_source_of(lineup->members[index].algorithm);
}

static bool has_table(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH;
}

struct task task_at(const struct lineup *lineup, size_t first)
{
    bool is_pair = first + 1 < lineup->count && source_at(lineup, first)->follows_wall &&
                   source_at(lineup, first + 1)->follows_wall;
    return (struct task){.lineup = lineup, .first = first, .count = 1 + (size_t)is_pair};
}

bool task_place(struct task *task, struct area area, long width, long height)
{
    bool is_search = has_table(task->lineup->members[task->first].algorithm);
    double across = (area.width + GAP) / (double)task->count - GAP -
                    (is_search ? EXPANSIONS_WIDTH + GAP + RULERS : 0);
    double down = area.height - TASK_OVERHEAD - (is_search ? RULERS : 0);
    task->pitch = fmin(LARGEST_PITCH, fmin(across / (double)width, down / (double)height));
    task->area = area;
    if (!is_search)
        task->area.height = TASK_OVERHEAD + task->pitch * (double)height;
    return task->pitch >=
           (source_at(task->lineup, task->first)->walks ? least_for_trail : least_for_label);
}

struct blanks task_blanks(const struct run *run)
{
    struct score score = run_score(run);
    bool is_solved = run_outcome(run) == OUTCOME_SOLVED;
    struct blanks blanks = {.names = {unit_name(run->options.unit)}, .count = 1};
    if (is_solved)
        words_add(blanks.answers, "%" PRIu32, length_in(run->options.unit, score.result.squares));
    else
        words_add(blanks.answers, run_outcome(run) == OUTCOME_LOOPS ? "loops" : "no route");
    if (!has_table(run_algorithm(run)))
        return blanks;
    if (run_maze(run)->costs || run->options.diagonal) {
        if (is_solved)
            words_add_figure(&blanks.answers[blanks.count], score.cost.total);
        blanks.names[blanks.count++] = "cost";
    }
    words_add(&blanks.answers[blanks.count], "%" PRIu32, score.examined);
    blanks.names[blanks.count++] = "expanded";
    return blanks;
}

/* The title, and the blanks, which the key fills in. */
static void draw_caption(struct surface *surface, struct position position, const struct run *run,
                         bool is_key)
{
    enum { BLANK = 56, LONGEST_TITLE = 190 };
    struct lettering bold = {.size = 12, .bold = true, .room = LONGEST_TITLE};
    position.x += surface_write(surface, position, title_of_run(run).text, bold) + 8;
    bold.alignment = ALIGN_CENTRE;
    struct blanks blanks = task_blanks(run);
    for (size_t i = 0; i < blanks.count; i++) {
        paper_draw_blank(surface, position, BLANK);
        if (is_key)
            surface_write(surface, shifted(position, EAST, BLANK / 2.0), blanks.answers[i].text,
                          bold);
        position.x += BLANK + 6;
        if (!is_key || i > 0 || run_outcome(run) == OUTCOME_SOLVED)
            position.x +=
                surface_write(surface, position, blanks.names[i], (struct lettering){.size = 11}) +
                10;
    }
}

static void draw_facing(struct surface *surface, const struct placement *placement,
                        const struct maze *maze)
{
    enum direction facing = walker_outset(maze).facing;
    struct position centre = placement_centre(placement, maze->start);
    surface_add_arrowhead(surface, shifted(centre, facing, 0.62 * placement->pitch), facing,
                          0.24 * placement->pitch);
    surface_fill(surface, ROLE_ON_LIGHT);
}

static void draw_instructions(struct surface *surface, const struct task *task,
                              const struct timeline *timeline)
{
    struct words text = instructions_for(&task->lineup->members[task->first], task->count,
                                         timeline->runs[task->first].options, timeline->maze);
    struct position corner = {task->area.x, task->area.y};
    struct lettering lettering = {.size = 9.5, .room = task->area.width};
    while (surface_write_paragraph(surface, corner, text.text, lettering, false) > INSTRUCTIONS)
        lettering.size *= 0.95;
    double height = surface_write_paragraph(surface, corner, text.text, lettering, false);
    surface_write_paragraph(surface, shifted(corner, SOUTH, INSTRUCTIONS - height), text.text,
                            lettering, true);
}

void task_draw(struct surface *surface, const struct task *task, const struct timeline *timeline,
               bool is_key)
{
    const struct maze *maze = timeline->maze;
    struct area area = task->area;
    draw_instructions(surface, task, timeline);
    for (size_t i = 0; i < task->count; i++) {
        const struct run *run = &timeline->runs[task->first + i];
        bool is_search = has_table(run_algorithm(run));
        struct position corner = {area.x + (double)i * (area.width + GAP) / 2,
                                  area.y + INSTRUCTIONS + CAPTION};
        draw_caption(surface, shifted(corner, NORTH, CAPTION / 2.0), run, is_key);
        if (is_search) {
            expansions_draw(surface,
                            (struct area){area.x + area.width - EXPANSIONS_WIDTH, corner.y,
                                          EXPANSIONS_WIDTH, area.height - TASK_OVERHEAD},
                            run, is_key);
            corner = (struct position){corner.x + RULERS, corner.y + RULERS};
        }
        struct board_options options = {CELL_SIZE_DETAILED,
                                        {.labels = is_search ? LABELS_ORDER : LABELS_USUAL},
                                        .routes_only = run->source->walks};
        struct board board = is_key ? board_of(timeline, task->first + i, options)
                                    : board_of_maze(maze, CELL_SIZE_DETAILED);
        board.highlights.count = 0;
        struct drawn drawn = {0};
        struct placement placement = {corner, task->pitch, &drawn};
        shapes_draw(surface, &placement, &board);
        if (is_search)
            rulers_write(surface, &placement, maze, RULER_TYPE);
        if (run->source->walks)
            draw_facing(surface, &placement, maze);
    }
}
