#include "export/paper/problem.h"

#include <inttypes.h>
#include <math.h>

#include "export/paper/expansions.h"
#include "export/paper/instructions.h"
#include "export/paper/paper.h"
#include "replay/sources/table.h"
#include "view/explain/explanation.h"
#include "view/shapes/lettering.h"
#include "view/shapes/render.h"
#include "view/shapes/rulers.h"

/* In points. */
enum { CAPTION = 26, INSTRUCTIONS = 64, GAP = 16, RULERS = 14, RULER_TYPE = 8, LARGEST_PITCH = 34 };
static_assert(CAPTION + INSTRUCTIONS < PROBLEM_OVERHEAD, "and a gap below");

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

struct problem problem_at(const struct lineup *lineup, size_t first)
{
    bool is_pair = first + 1 < lineup->count && source_at(lineup, first)->follows_wall &&
                   source_at(lineup, first + 1)->follows_wall;
    return (struct problem){.lineup = lineup, .first = first, .count = 1 + (size_t)is_pair};
}

bool problem_place(struct problem *problem, struct area area, long width, long height)
{
    bool is_search = has_table(problem->lineup->members[problem->first].algorithm);
    double across = (area.width + GAP) / (double)problem->count - GAP -
                    (is_search ? EXPANSIONS_WIDTH + GAP + RULERS : 0);
    double down = area.height - PROBLEM_OVERHEAD - (is_search ? RULERS : 0);
    problem->pitch = fmin(LARGEST_PITCH, fmin(across / (double)width, down / (double)height));
    problem->area = area;
    if (!is_search)
        problem->area.height = PROBLEM_OVERHEAD + problem->pitch * (double)height;
    return problem->pitch >=
           (source_at(problem->lineup, problem->first)->walks ? least_for_trail : least_for_label);
}

struct blanks problem_blanks(const struct run *run)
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
    struct blanks blanks = problem_blanks(run);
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

static void draw_instructions(struct surface *surface, const struct problem *problem,
                              const struct timeline *timeline)
{
    struct words text = instructions_for(&problem->lineup->members[problem->first], problem->count,
                                         timeline->runs[problem->first].options, timeline->maze);
    struct position corner = {problem->area.x, problem->area.y};
    struct lettering lettering = {.size = 9.5, .room = problem->area.width};
    while (surface_write_paragraph(surface, corner, text.text, lettering, false) > INSTRUCTIONS)
        lettering.size *= 0.95;
    double height = surface_write_paragraph(surface, corner, text.text, lettering, false);
    surface_write_paragraph(surface, shifted(corner, SOUTH, INSTRUCTIONS - height), text.text,
                            lettering, true);
}

void problem_draw(struct surface *surface, const struct problem *problem,
                  const struct timeline *timeline, bool is_key)
{
    const struct maze *maze = timeline->maze;
    struct area area = problem->area;
    draw_instructions(surface, problem, timeline);
    for (size_t i = 0; i < problem->count; i++) {
        const struct run *run = &timeline->runs[problem->first + i];
        bool is_search = has_table(run_algorithm(run));
        struct position corner = {area.x + (double)i * (area.width + GAP) / 2,
                                  area.y + INSTRUCTIONS + CAPTION};
        draw_caption(surface, shifted(corner, NORTH, CAPTION / 2.0), run, is_key);
        if (is_search) {
            expansions_draw(surface,
                            (struct area){area.x + area.width - EXPANSIONS_WIDTH, corner.y,
                                          EXPANSIONS_WIDTH, area.height - PROBLEM_OVERHEAD},
                            run, is_key);
            corner = (struct position){corner.x + RULERS, corner.y + RULERS};
        }
        struct board_options options = {CELL_SIZE_DETAILED,
                                        {.labels = is_search ? LABELS_ORDER : LABELS_USUAL},
                                        .routes_only = run->source->walks};
        struct board board = is_key ? board_of(timeline, problem->first + i, options)
                                    : board_of_maze(maze, CELL_SIZE_DETAILED);
        board.highlights.count = 0;
        struct drawn drawn = {};
        struct placement placement = {corner, problem->pitch, &drawn, board_cells(&board)};
        shapes_draw(surface, &placement, &board);
        if (is_search)
            rulers_write(surface, &placement, maze, RULER_TYPE);
        if (run->source->walks)
            draw_facing(surface, &placement, maze);
    }
}
