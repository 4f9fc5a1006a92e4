#include "export/slide.h"

#include <inttypes.h>
#include <math.h>

#include "view/shapes/legend.h"
#include "view/shapes/lettering.h"

/* In points. */
enum {
    WIDEST = 1280,
    TALLEST = 720,
    NARROWEST = 640,
    MARGIN = 28,
    HEADING = 66,
    GAP = 24,
    LEGEND = 44
};
enum { ABOVE_AND_BELOW = HEADING + LEGEND + MARGIN / 2 };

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
    *slide = (struct slide){.request = request,
                            .timeline = timeline_create(request->maze, &request->lineup,
                                                        request->options, TIMELINE_MEMORY_CAP)};
    slide->panes =
        (struct panes){slide->timeline,     request->display,         request->has_rulers,
                       request->has_queues, request->medium->density, .scale = 1};
    if (!slide->timeline ||
        !panes_lay_out(&slide->panes,
                       (struct position){WIDEST - 2 * MARGIN, TALLEST - ABOVE_AND_BELOW}))
        return error_no_memory(error);
    slide->size = (struct position){fmax(NARROWEST, slide->panes.size.x + 2 * MARGIN),
                                    slide->panes.size.y + ABOVE_AND_BELOW};
    slide_seek(slide, request->step);
    return check_arrival(slide->timeline, request->step, error);
}

void slide_destroy(struct slide *slide)
{
    timeline_destroy(slide->timeline);
    panes_destroy(&slide->panes);
}

static void draw_heading(const struct slide *slide, struct surface *surface)
{
    enum { ROOM_FOR_FACTS = 360, LEVEL = 36 };
    const struct picture_request *request = slide->request;
    struct words facts = {};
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

void slide_draw(struct slide *slide, struct surface *surface)
{
    surface_fill_area(surface, (struct area){0, 0, slide->size.x, slide->size.y}, ROLE_PLAIN);
    draw_heading(slide, surface);
    panes_draw(&slide->panes, surface,
               (struct position){floor((slide->size.x - slide->panes.size.x) / 2), HEADING});
    legend_write(surface,
                 (struct area){MARGIN, slide->size.y - LEGEND - MARGIN / 2.0,
                               slide->size.x - 2 * MARGIN, LEGEND},
                 &slide->panes.drawn,
                 legend_of(slide->timeline, slide->request->display, LEGEND_UNDER_PICTURE));
}
