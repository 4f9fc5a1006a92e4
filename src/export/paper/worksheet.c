/* A student's sheet has a problem for each algorithm, two to a page. */
#include "export/paper/worksheet.h"

#include "export/paper/answers.h"
#include "export/paper/instructions.h"
#include "export/paper/problem.h"
#include "view/shapes/lettering.h"

enum { COUNTING_RULE = 12 }; /* its height */

/* Of the room for mazes on a page. Two hands have theirs side by side, and so need less. */
static const double share_of_pair = 0.4, share_of_one = 0.5;

struct sheet_page {
    struct problem problems[2];
    size_t problem_count;
    size_t next; /* the member of the lineup that begins the page after */
    bool is_usable;
};

static struct sheet_page page_at(const struct lineup *lineup, size_t first, long width, long height,
                                 enum paper paper)
{
    struct sheet_page page = {.next = first, .is_usable = true};
    for (; page.problem_count < 2 && page.next < lineup->count; page.problem_count++) {
        page.problems[page.problem_count] = problem_at(lineup, page.next);
        page.next += page.problems[page.problem_count].count;
    }
    struct area rest = paper_body(paper);
    rest.y += COUNTING_RULE;
    rest.height -= COUNTING_RULE;
    for (size_t i = 0; i < page.problem_count; i++) {
        struct problem *problem = &page.problems[i];
        struct area area = rest;
        if (i + 1 < page.problem_count)
            area.height =
                PROBLEM_OVERHEAD + (rest.height - 2 * PROBLEM_OVERHEAD) *
                                       (problem->count > 1 ? share_of_pair : share_of_one);
        page.is_usable &= problem_place(problem, area, width, height);
        rest.y += problem->area.height;
        rest.height -= problem->area.height;
    }
    return page;
}

static bool is_usable(const struct lineup *lineup, long width, long height, enum paper paper)
{
    struct sheet_page page = {.is_usable = true};
    while (page.is_usable && page.next < lineup->count)
        page = page_at(lineup, page.next, width, height, paper);
    return page.is_usable;
}

bool worksheet_fits(const struct lineup *lineup, long width, long height, enum paper paper,
                    struct error *error)
{
    long widest = 1;
    long tallest = 1;
    while (is_usable(lineup, widest + 1, 1, paper))
        widest++;
    while (is_usable(lineup, 1, tallest + 1, paper))
        tallest++;
    return (width <= widest && height <= tallest) ||
           error_set(error,
                     "%ld x %ld leaves no room for a pencil; this paper holds a maze of up to "
                     "%ld x %ld",
                     width, height, widest, tallest);
}

static void draw_sheet(struct surface *surface, const struct worksheet_request *request,
                       size_t sheet, const struct timeline *timeline)
{
    const struct maze *maze = timeline->maze;
    struct area body = paper_body(request->paper);
    for (struct sheet_page page = {}; page.next < request->lineup.count;) {
        struct words title = {};
        words_add(&title, "Sheet %zu%s", sheet + 1, page.next ? ", continued" : "");
        page = page_at(&request->lineup, page.next, maze->width, maze->height, request->paper);
        paper_draw_heading(surface, request->paper, title.text,
                           request->is_key ? "Answer key" : nullptr);
        paper_draw_footer(surface, request->paper, sheet_maze_of(request, sheet)->source.text);
        surface_write(surface, (struct position){body.x, body.y + COUNTING_RULE / 2.0},
                      instructions_for_counting(request->options.unit, maze).text,
                      (struct lettering){.size = 9.5, .room = body.width});
        for (size_t i = 0; i < page.problem_count; i++)
            problem_draw(surface, &page.problems[i], timeline, request->is_key);
        surface_end_page(surface, 0);
    }
}

bool worksheet_write(FILE *stream, void *content, struct error *error)
{
    const struct worksheet_request *request = content;
    struct surface surface;
    if (!surface_open(&surface, request->backend, stream, paper_size(request->paper), 1, error))
        return false;
    surface.monochrome = true;
    if (request->is_key)
        answers_draw(&surface, request);
    for (size_t sheet = 0; sheet < request->sheet_count && !surface.out_of_memory; sheet++) {
        request->progress(request->is_key ? "drawing answer" : "drawing sheet", (uint32_t)sheet + 1,
                          (uint32_t)request->sheet_count);
        struct timeline *timeline = sheet_solve(request, sheet);
        surface.out_of_memory = !timeline;
        if (timeline)
            draw_sheet(&surface, request, sheet, timeline);
        timeline_destroy(timeline);
    }
    return surface_close(&surface, error);
}
