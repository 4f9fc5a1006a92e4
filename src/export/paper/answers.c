#include "export/paper/answers.h"

#include <math.h>

#include "export/paper/problem.h"
#include "view/explain/explanation.h"
#include "view/shapes/lettering.h"

/* In points. */
enum { ROW_HEIGHT = 14, HEADING_ROWS = 3, TYPE = 10, NUMBER_WIDTH = 36, GAP = 12 };
enum { NARROWEST_ANSWER = 60, WIDEST_ANSWER = 140 };

static void write_entry(struct surface *surface, struct area row, size_t columns, size_t column,
                        const char *text, struct lettering lettering)
{
    lettering.room = fmin((row.width - NUMBER_WIDTH) / (double)columns, WIDEST_ANSWER);
    lettering.alignment = ALIGN_CENTRE;
    surface_write(
        surface,
        (struct position){row.x + NUMBER_WIDTH + ((double)column + 0.5) * lettering.room, row.y},
        text, lettering);
}

/* A row at the top of its list has the headings above it. */
static void draw_row(struct surface *surface, struct area row, size_t sheet,
                     const struct timeline *timeline, bool is_top)
{
    struct lettering bold = {.size = TYPE, .bold = true};
    struct area titles = {row.x, row.y - (HEADING_ROWS - 0.5) * ROW_HEIGHT, row.width, 0};
    struct area units = {row.x, titles.y + ROW_HEIGHT, row.width, 0};
    struct words number = {};
    words_add(&number, "%zu", sheet + 1);
    surface_write(surface, (struct position){row.x, row.y}, number.text, bold);
    if (is_top)
        surface_write(surface, (struct position){row.x, titles.y}, "Sheet", bold);
    for (size_t column = 0; column < timeline->count; column++) {
        struct blanks blanks = problem_blanks(&timeline->runs[column]);
        struct words names = {};
        struct words answers = {};
        for (size_t i = 0; i < blanks.count; i++) {
            words_add(&names, "%s%s", i ? " / " : "", blanks.names[i]);
            words_add(&answers, "%s%s", i ? " / " : "", blanks.answers[i].text);
        }
        if (is_top) {
            write_entry(surface, titles, timeline->count, column,
                        title_of_run(&timeline->runs[column]).text, bold);
            write_entry(surface, units, timeline->count, column, names.text,
                        (struct lettering){.size = 0.8 * TYPE});
        }
        write_entry(surface, row, timeline->count, column, answers.text,
                    (struct lettering){.size = TYPE});
    }
}

void answers_draw(struct surface *surface, const struct worksheet_request *request)
{
    struct area body = paper_body(request->paper);
    size_t rows = (size_t)(body.height / ROW_HEIGHT) - HEADING_ROWS;
    size_t lists = (size_t)(body.width / (double)(NUMBER_WIDTH +
                                                  request->lineup.count * NARROWEST_ANSWER + GAP));
    lists = request->sheet_count <= rows ? 1 : lists;
    for (size_t sheet = 0; sheet < request->sheet_count && !surface->out_of_memory; sheet++) {
        size_t place = sheet % (rows * lists);
        size_t list = place / rows;
        if (place == 0)
            paper_draw_heading(surface, request->paper, "All the answers", "Answer key");
        struct timeline *timeline = sheet_solve(request, sheet);
        surface->out_of_memory = !timeline;
        double pitch = body.width / (double)lists;
        if (timeline)
            draw_row(surface,
                     (struct area){body.x + (double)list * pitch,
                                   body.y + (double)(HEADING_ROWS + place % rows) * ROW_HEIGHT,
                                   pitch - GAP, ROW_HEIGHT},
                     sheet, timeline, place % rows == 0);
        timeline_destroy(timeline);
        if (place + 1 == rows * lists || sheet + 1 == request->sheet_count)
            surface_end_page(surface, 0);
    }
}
