#include "export/paper/handout.h"

#include <math.h>
#include <string.h>

#include "export/panes.h"
#include "view/shapes/lettering.h"

/* In points. A picture of one run has its text beside it, and a wider one has it below. */
enum { SCENE_HEADING = 28, GAP = 14, SPACE = 5, ANSWER_LINE = 20, TYPE = 10, PICTURE_HEIGHT = 215 };
static const double picture_scale = 0.5, share_beside_text = 0.5;

struct handout {
    const struct handout_request *request;
    struct surface surface;
    struct area body;
    double y;
    int page;
};

static void begin_page(struct handout *handout)
{
    const struct handout_request *request = handout->request;
    const char *title = request->lesson->title.text;
    struct words footer = {};
    words_add(&footer, "mazewave · page %d", ++handout->page);
    paper_draw_heading(&handout->surface, request->paper, *title ? title : "Lesson",
                       request->is_key     ? "Teacher's copy"
                       : handout->page > 1 ? ""
                                           : nullptr);
    paper_draw_footer(&handout->surface, request->paper, footer.text);
    handout->y = handout->body.y;
}

static void make_room(struct handout *handout, double height)
{
    if (handout->y > handout->body.y &&
        handout->y + height > handout->body.y + handout->body.height) {
        surface_end_page(&handout->surface, 0);
        begin_page(handout);
    }
}

/* Returns its height. With `draws` false, that is all that it does. */
static double write_stop(struct handout *handout, size_t index, struct position corner,
                         double width, bool draws)
{
    const struct handout_request *request = handout->request;
    const struct lesson_stop *stop = &request->lesson->stops[index];
    struct surface *surface = &handout->surface;
    struct lettering lettering = {.size = TYPE, .bold = stop->is_question, .room = width};
    bool is_answer =
        index > 0 && stop[-1].is_question && stop[-1].scene == stop->scene && !stop->is_question;
    if (is_answer && request->hides_answers)
        return 0;
    double height = surface_write_paragraph(
        surface, corner, lesson_text(request->lesson, index).text, lettering, draws);
    for (int i = 0; i < stop->choice_count; i++) {
        struct words choice = {};
        words_add(&choice, "%c.  %s", 'A' + i, stop->choices[i].text.text);
        lettering.bold = request->is_key && stop->has_answer && i == stop->answer;
        height +=
            surface_write_paragraph(surface, (struct position){corner.x + GAP, corner.y + height},
                                    choice.text, lettering, draws);
    }
    if (request->is_key && stop->note.text[0]) {
        struct words note = {};
        words_add(&note, "Note: %s", stop->note.text);
        height += surface_write_paragraph(
            surface, shifted(corner, SOUTH, height), note.text,
            (struct lettering){.size = TYPE, .ink = ROLE_QUESTION, .room = width}, draws);
    }
    for (int line = 0; line < 2 && stop->is_question && !stop->choice_count && !request->is_key;
         line++) {
        if (draws)
            paper_draw_blank(surface, shifted(corner, SOUTH, height + ANSWER_LINE / 2.0), width);
        height += ANSWER_LINE;
    }
    return height + SPACE;
}

static bool look_alike(const struct lesson_stop *a, const struct lesson_stop *b)
{
    return a->scene == b->scene && a->step == b->step && a->labels == b->labels &&
           a->fog == b->fog &&
           (b->highlights.count == 0 || (a->highlights.count == b->highlights.count &&
                                         !memcmp(a->highlights.boxes, b->highlights.boxes,
                                                 a->highlights.count * sizeof(struct box))));
}

/* The picture of the stop `first`, and the text of each that shares it. Returns the stop after
 * those.
 */
static size_t write_picture(struct handout *handout, struct timeline *timeline, size_t first)
{
    const struct lesson *lesson = handout->request->lesson;
    const struct lesson_stop *stop = &lesson->stops[first];
    struct area body = handout->body;
    bool is_beside = timeline->count == 1;
    timeline_arrive(timeline, stop->step);
    struct panes panes = {timeline, lesson_display(lesson, stop, handout->request->display),
                          .has_rulers = true, .density = 4, .scale = picture_scale};
    panes.has_queues = stop->view == VIEW_EXPLAIN && !timeline->runs[stop->focus].source->walks;
    struct position room = {body.width * (is_beside ? share_beside_text : 1),
                            PICTURE_HEIGHT * (1 + 0.4 * panes.has_queues)};
    if (!panes_lay_out(&panes, room)) {
        handout->surface.out_of_memory = true;
        return lesson->stop_count;
    }
    double indent = is_beside ? room.x + GAP : 0;
    double text = write_stop(handout, first, (struct position){0, 0}, body.width - indent, false);
    bool opens_scene = first == 0 || stop[-1].scene != stop->scene;
    make_room(handout, SCENE_HEADING * opens_scene +
                           (is_beside ? fmax(panes.size.y, text) : panes.size.y + text));
    if (opens_scene) {
        surface_write(&handout->surface,
                      (struct position){body.x, handout->y + SCENE_HEADING / 2.0},
                      lesson->scenes[stop->scene].title.text,
                      (struct lettering){.size = 14, .bold = true, .room = body.width});
        handout->y += SCENE_HEADING;
    }
    panes_draw(&panes, &handout->surface, (struct position){body.x, handout->y});
    panes_destroy(&panes);
    int page = handout->page;
    double bottom = handout->y + panes.size.y;
    handout->y = is_beside ? handout->y : bottom - SPACE;

    size_t next = first;
    for (; next < lesson->stop_count && look_alike(stop, &lesson->stops[next]); next++) {
        make_room(handout,
                  write_stop(handout, next, (struct position){0, 0}, body.width - indent, false));
        handout->y += write_stop(handout, next, (struct position){body.x + indent, handout->y},
                                 body.width - indent, true);
    }
    handout->y = handout->page == page ? fmax(handout->y + SPACE, bottom) : handout->y;
    return next;
}

bool handout_write(FILE *stream, void *content, struct error *error)
{
    const struct handout_request *request = content;
    const struct lesson *lesson = request->lesson;
    struct handout handout = {.request = request, .body = paper_body(request->paper)};
    if (!surface_open(&handout.surface, request->backend, stream, paper_size(request->paper), 1,
                      error))
        return false;
    begin_page(&handout);
    for (size_t stop = 0; stop < lesson->stop_count && !handout.surface.out_of_memory;) {
        size_t number = lesson->stops[stop].scene;
        const struct lesson_scene *scene = &lesson->scenes[number];
        struct timeline *timeline =
            timeline_create(scene->maze, &scene->lineup, scene->solve, TIMELINE_MEMORY_CAP);
        handout.surface.out_of_memory = !timeline;
        while (timeline && stop < lesson->stop_count && lesson->stops[stop].scene == number)
            stop = write_picture(&handout, timeline, stop);
        timeline_destroy(timeline);
    }
    surface_end_page(&handout.surface, 0);
    return surface_close(&handout.surface, error);
}
