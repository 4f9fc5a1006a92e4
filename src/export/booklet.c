/* A page has the rules, a copy of the maze for each hand, and a larger one for the wave. */
#include "export/booklet.h"

#include <inttypes.h>
#include <math.h>

#include "base/array.h"
#include "export/board.h"
#include "replay/sources/table.h"
#include "replay/timeline.h"
#include "solve/walker.h"
#include "view/explain/explanation.h"

/* In points. */
enum { MARGIN = 38, RULES_TOP = 82, LEADING = 12, BOARDS_TOP = 212, CAPTION = 32, GAP = 16 };
enum { FOOTER = 8, LARGEST_PITCH = 34 };

/* A pencil needs 3.5 mm for a line there and back, and 5.5 mm for a label. */
static const double least_for_trail = 10, least_for_label = 15.5;

static const struct place papers[] = {[PAPER_A4] = {595.28, 841.89}, [PAPER_LETTER] = {612, 792}};

static const struct {
    const char *lead, *text;
} rules[] = {
    {"Hands", "Start on S, facing the way of the arrow, and draw your path to E. On each square,"},
    {"", "the left hand takes the first open side of: left, ahead, right, back."},
    {"", "The right hand takes the first open side of: right, ahead, left, back."},
    {"", "If you come to a square a second time facing the same way, stop and write “loops”."},
    {"Wave", "Write 0 on S, then 1 on its open neighbours, 2 on theirs, and so on, ring by ring,"},
    {"", "until the ring that reaches E. Then circle a route from E back to S, through falling"},
    {"", "numbers. If the wave cannot reach E, write “no route”."},
    {"Count", "the squares of each route, with S, E and every square that you enter again."},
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

bool booklet_fits(long width, long height, enum paper paper, struct error *error)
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

static void draw_blank(struct easel *easel, struct place level, double width)
{
    struct place from = shifted(level, SOUTH, 6);
    easel_add_line(easel, from, shifted(from, EAST, width));
    easel_stroke(easel, ROLE_PLAIN, 0.6);
}

static void draw_heading(struct easel *easel, const struct booklet *booklet, size_t page)
{
    enum { LEVEL = MARGIN + 14, NAME_LINE = 250 };
    struct place paper = papers[booklet->paper];
    struct words title = {0};
    words_add(&title, "Sheet %zu", page + 1);
    easel_write(easel, (struct place){MARGIN, LEVEL}, title.text,
                (struct lettering){.size = 22, .bold = true});
    struct place right = {paper.x - MARGIN, LEVEL};
    if (booklet->is_key) {
        easel_write(easel, right, "Answer key",
                    (struct lettering){.size = 16, .bold = true, .alignment = ALIGN_RIGHT});
    } else {
        easel_write(easel, shifted(right, WEST, NAME_LINE + 6), "Name",
                    (struct lettering){.size = 11, .alignment = ALIGN_RIGHT});
        draw_blank(easel, shifted(right, WEST, NAME_LINE), NAME_LINE);
    }
    struct words footer = {0};
    words_add(&footer, "mazewave · %s", booklet->source);
    easel_write(easel, (struct place){MARGIN, paper.y - MARGIN + 4}, footer.text,
                (struct lettering){.size = 7.5, .room = paper.x - 2 * MARGIN});
}

static void draw_rules(struct easel *easel, const struct maze *maze, enum paper paper)
{
    enum { INDENT = 44 };
    struct lettering plain = {.size = 9.5, .room = papers[paper].x - 2 * MARGIN - INDENT};
    struct place place = {MARGIN, RULES_TOP};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        place.y += *rules[i].lead ? LEADING / 3.0 : 0;
        easel_write(easel, place, rules[i].lead, (struct lettering){.size = 9.5, .bold = true});
        easel_write(easel, shifted(place, EAST, INDENT), rules[i].text, plain);
        place.y += LEADING;
    }
    if (walker_outset(maze).approach > 0)
        easel_write(easel, shifted(place, EAST, INDENT), approach_rule, plain);
}

/* The title, and a blank for the count, which the key fills in. */
static void draw_caption(struct easel *easel, struct place place, const struct algorithm *algorithm,
                         const struct run *run)
{
    enum { BLANK = 62 };
    struct lettering bold = {.size = 12, .bold = true};
    place.x += easel_write(easel, place, title_of(algorithm), bold) + 8;
    draw_blank(easel, place, BLANK);
    struct words answer = {0};
    if (run && run_outcome(run) == OUTCOME_SOLVED)
        words_add(&answer, "%" PRIu32, run_score(run).result.squares);
    else if (run)
        words_add(&answer, "%s", run_outcome(run) == OUTCOME_LOOPS ? "loops" : "no route");
    bold.alignment = ALIGN_CENTRE;
    easel_write(easel, shifted(place, EAST, BLANK / 2.0), answer.text, bold);
    if (!run || run_outcome(run) == OUTCOME_SOLVED)
        easel_write(easel, shifted(place, EAST, BLANK + 6), "squares",
                    (struct lettering){.size = 11});
}

static void draw_facing(struct easel *easel, const struct board *board)
{
    enum direction facing = walker_outset(board->maze).facing;
    struct place centre = board_centre(board, board->maze->start);
    easel_add_arrowhead(easel, shifted(centre, facing, 0.62 * board->pitch), facing,
                        0.24 * board->pitch);
    easel_fill(easel, ROLE_ON_LIGHT);
}

/* `timeline` has the answers, or is NULL. */
static void draw_boards(struct easel *easel, const struct maze *maze, enum paper paper,
                        const struct lineup *lineup, const struct timeline *timeline)
{
    struct pitches pitches = pitches_for(maze->width, maze->height, paper);
    double middle = papers[paper].x / 2;
    const struct place corners[] = {
        {MARGIN, BOARDS_TOP + CAPTION / 2.0},
        {middle + GAP / 2.0, BOARDS_TOP + CAPTION / 2.0},
        {middle - pitches.wave * maze->width / 2,
         BOARDS_TOP + 1.5 * CAPTION + GAP + pitches.hand * maze->height},
    };
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        bool is_hand = event_source_of(lineup->members[i])->follows_wall;
        struct board board = {maze, timeline ? &timeline->runs[i] : NULL, corners[i],
                              is_hand ? pitches.hand : pitches.wave,
                              &(struct shown){.moves = false}};
        draw_caption(easel, shifted(corners[i], NORTH, CAPTION / 2.0), lineup->members[i],
                     board.run);
        board_draw(easel, &board);
        if (is_hand)
            draw_facing(easel, &board);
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

bool booklet_write(FILE *stream, void *content, struct error *error)
{
    const struct booklet *booklet = content;
    struct lineup lineup;
    if (!lineup_parse(&lineup, "left,right,wave", error))
        return false;
    struct easel easel;
    easel_open(&easel, MEDIUM_PDF, papers[booklet->paper], 1, stream);
    easel.monochrome = true;
    for (size_t page = 0; page < booklet->page_count && !easel.out_of_memory; page++) {
        booklet->progress(booklet->is_key ? "drawing answer" : "drawing sheet", (uint32_t)page + 1,
                          (uint32_t)booklet->page_count);
        const struct maze *maze = booklet->mazes[page % booklet->maze_count];
        struct timeline *timeline = booklet->is_key ? answers_for(maze, &lineup) : NULL;
        easel.out_of_memory = booklet->is_key && !timeline;
        draw_heading(&easel, booklet, page);
        draw_rules(&easel, maze, booklet->paper);
        draw_boards(&easel, maze, booklet->paper, &lineup, timeline);
        cairo_show_page(easel.cairo);
        timeline_destroy(timeline);
    }
    return easel_close(&easel, error);
}
