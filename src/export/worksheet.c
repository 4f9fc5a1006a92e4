/* A page has the rules, a copy of the maze for each hand, and a larger one for the wave. */
#include "export/worksheet.h"

#include <inttypes.h>
#include <math.h>

#include "base/array.h"
#include "replay/sources/table.h"
#include "replay/timeline.h"
#include "solve/walker.h"
#include "view/explain/explanation.h"
#include "view/shapes/lettering.h"
#include "view/shapes/render.h"

/* In points. */
enum { MARGIN = 38, RULES_TOP = 82, LEADING = 12, BOARDS_TOP = 212, CAPTION = 32, GAP = 16 };
enum { FOOTER = 8, LARGEST_PITCH = 34 };

/* A pencil needs 3.5 mm for a line there and back, and 5.5 mm for a label. */
static const double least_for_trail = 10, least_for_label = 15.5;

static const struct position papers[] = {
    [PAPER_A4] = {595.28, 841.89}, [PAPER_LETTER] = {612, 792}};

static const struct rule {
    const char *lead, *text;
} rules[] = {
    {"Hands", "Start on S, facing the way of the arrow, and draw your path to E. On each square,"},
    {"", "the left hand takes the first open side of: left, ahead, right, back."},
    {"", "The right hand takes the first open side of: right, ahead, left, back."},
    {"", "If you come to a square a second time facing the same way, stop and write “loops”."},
    {"Wave", "Write 0 on S, then 1 on its open neighbours, 2 on theirs, and so on, ring by ring,"},
    {"", "until the ring that reaches E. Then circle a route from E back to S, through falling"},
    {"", "numbers. If the wave cannot reach E, write “no route”."},
};

static const char *const counting_rules[] = {
    [UNIT_SQUARES] = "the squares of each route, with S, E and every square that you enter again.",
    [UNIT_MOVES] = "the moves of each route, from S to E, with every one that you make again.",
};

static const char approach_rule[] =
    "With no wall beside S, a hand first walks up the page to a wall and turns round.";

struct pitches {
    double hand, wave;
};

static struct pitches pitches_for(double width, double height, enum paper paper)
{
    double across = papers[paper].x - 2 * MARGIN;
    double down = papers[paper].y - BOARDS_TOP - 2 * CAPTION - GAP / 2.0 - FOOTER - MARGIN;
    double hand = fmin(LARGEST_PITCH, fmin((across - GAP) / 2 / width, 0.4 * down / height));
    return (struct pitches){hand, fmin(LARGEST_PITCH, fmin(across / width, down / height - hand))};
}

static bool is_usable(long width, long height, enum paper paper)
{
    struct pitches pitches = pitches_for((double)width, (double)height, paper);
    return pitches.hand >= least_for_trail && pitches.wave >= least_for_label;
}

bool worksheet_fits(long width, long height, enum paper paper, struct error *error)
{
    long widest = 1;
    long tallest = 1;
    while (is_usable(widest + 1, 1, paper))
        widest++;
    while (is_usable(1, tallest + 1, paper))
        tallest++;
    return (width <= widest && height <= tallest) ||
           error_set(error,
                     "%ld x %ld leaves no room for a pencil; this paper holds a maze of up to "
                     "%ld x %ld",
                     width, height, widest, tallest);
}

static void draw_blank(struct surface *surface, struct position level, double width)
{
    struct position from = shifted(level, SOUTH, 6);
    surface_add_line(surface, from, shifted(from, EAST, width));
    surface_stroke(surface, ROLE_PLAIN, 0.6);
}

static void draw_heading(struct surface *surface, const struct worksheet_request *request,
                         size_t page)
{
    enum { LEVEL = MARGIN + 14, NAME_LINE = 250 };
    struct position paper = papers[request->paper];
    struct words title = {0};
    words_add(&title, "Sheet %zu", page + 1);
    surface_write(surface, (struct position){MARGIN, LEVEL}, title.text,
                  (struct lettering){.size = 22, .bold = true});
    struct position right = {paper.x - MARGIN, LEVEL};
    if (request->is_key) {
        surface_write(surface, right, "Answer key",
                      (struct lettering){.size = 16, .bold = true, .alignment = ALIGN_RIGHT});
    } else {
        surface_write(surface, shifted(right, WEST, NAME_LINE + 6), "Name",
                      (struct lettering){.size = 11, .alignment = ALIGN_RIGHT});
        draw_blank(surface, shifted(right, WEST, NAME_LINE), NAME_LINE);
    }
    struct words footer = {0};
    words_add(&footer, "mazewave · %s", request->source);
    surface_write(surface, (struct position){MARGIN, paper.y - MARGIN + 4}, footer.text,
                  (struct lettering){.size = 7.5, .room = paper.x - 2 * MARGIN});
}

static void draw_rules(struct surface *surface, const struct maze *maze,
                       const struct worksheet_request *request)
{
    enum { INDENT = 44 };
    struct lettering plain = {.size = 9.5, .room = papers[request->paper].x - 2 * MARGIN - INDENT};
    struct position position = {MARGIN, RULES_TOP};
    for (size_t i = 0; i <= COUNT_OF(rules); i++) {
        struct rule rule =
            i < COUNT_OF(rules) ? rules[i] : (struct rule){"Count", counting_rules[request->unit]};
        position.y += *rule.lead ? LEADING / 3.0 : 0;
        surface_write(surface, position, rule.lead, (struct lettering){.size = 9.5, .bold = true});
        surface_write(surface, shifted(position, EAST, INDENT), rule.text, plain);
        position.y += LEADING;
    }
    if (walker_outset(maze).approach > 0)
        surface_write(surface, shifted(position, EAST, INDENT), approach_rule, plain);
}

/* The title, and a blank for the count, which the key fills in. */
static void draw_caption(struct surface *surface, struct position position,
                         const struct algorithm *algorithm, const struct run *run, enum unit unit)
{
    enum { BLANK = 62 };
    struct lettering bold = {.size = 12, .bold = true};
    position.x += surface_write(surface, position, title_of(algorithm), bold) + 8;
    draw_blank(surface, position, BLANK);
    struct words answer = {0};
    if (run && run_outcome(run) == OUTCOME_SOLVED)
        words_add(&answer, "%" PRIu32, length_in(unit, run_score(run).result.squares));
    else if (run)
        words_add(&answer, "%s", run_outcome(run) == OUTCOME_LOOPS ? "loops" : "no route");
    bold.alignment = ALIGN_CENTRE;
    surface_write(surface, shifted(position, EAST, BLANK / 2.0), answer.text, bold);
    if (!run || run_outcome(run) == OUTCOME_SOLVED)
        surface_write(surface, shifted(position, EAST, BLANK + 6), unit_name(unit),
                      (struct lettering){.size = 11});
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

/* `timeline` has the answers, or is NULL. */
static void draw_boards(struct surface *surface, const struct maze *maze,
                        const struct worksheet_request *request, const struct lineup *lineup,
                        const struct timeline *timeline)
{
    enum paper paper = request->paper;
    struct pitches pitches = pitches_for(maze->width, maze->height, paper);
    double middle = papers[paper].x / 2;
    const struct position corners[] = {
        {MARGIN, BOARDS_TOP + CAPTION / 2.0},
        {middle + GAP / 2.0, BOARDS_TOP + CAPTION / 2.0},
        {middle - pitches.wave * maze->width / 2,
         BOARDS_TOP + 1.5 * CAPTION + GAP + pitches.hand * maze->height},
    };
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        bool is_hand = event_source_of(lineup->members[i])->follows_wall;
        const struct run *run = timeline ? &timeline->runs[i] : NULL;
        struct board board =
            run ? board_of(timeline, i, (struct board_options){.cell_size = CELL_SIZE_DETAILED})
                : board_of_maze(maze, CELL_SIZE_DETAILED);
        struct drawn drawn = {0};
        struct placement placement = {corners[i], is_hand ? pitches.hand : pitches.wave, &drawn};
        draw_caption(surface, shifted(corners[i], NORTH, CAPTION / 2.0), lineup->members[i], run,
                     request->unit);
        shapes_draw(surface, &placement, &board);
        if (is_hand)
            draw_facing(surface, &placement, maze);
    }
}

static struct timeline *answers_for(const struct maze *maze, const struct lineup *lineup)
{
    struct timeline *timeline =
        timeline_create(maze, lineup, (struct solve_options){0}, TIMELINE_MEMORY_CAP);
    if (!timeline)
        return NULL;
    timeline_arrive(timeline, TIMELINE_END);
    if (timeline_state(timeline) == RECORDING_WHOLE)
        return timeline;
    timeline_destroy(timeline);
    return NULL;
}

bool worksheet_write(FILE *stream, void *content, struct error *error)
{
    const struct worksheet_request *request = content;
    struct lineup lineup;
    if (!lineup_parse(&lineup, "left,right,wave", error))
        return false;
    struct surface surface;
    if (!surface_open(&surface, request->backend, stream, papers[request->paper], 1, error))
        return false;
    surface.monochrome = true;
    for (size_t page = 0; page < request->page_count && !surface.out_of_memory; page++) {
        request->progress(request->is_key ? "drawing answer" : "drawing sheet", (uint32_t)page + 1,
                          (uint32_t)request->page_count);
        const struct maze *maze = request->mazes[page % request->maze_count];
        struct timeline *timeline = request->is_key ? answers_for(maze, &lineup) : NULL;
        surface.out_of_memory = request->is_key && !timeline;
        draw_heading(&surface, request, page);
        draw_rules(&surface, maze, request);
        draw_boards(&surface, maze, request, &lineup, timeline);
        surface_end_page(&surface, 0);
        timeline_destroy(timeline);
    }
    return surface_close(&surface, error);
}
