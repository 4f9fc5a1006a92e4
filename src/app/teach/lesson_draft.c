#include "app/teach/lesson_draft.h"

#include "base/array.h"
#include "maze/edit.h"

enum { MOST_STOPS = 10000 };

struct lesson_stop *lesson_draft_stop(const struct lesson_draft *draft)
{
    const struct lesson *lesson = draft->lesson;
    struct lesson_stop *stop =
        lesson->stop_count ? &lesson->stops[lesson->stop_count - 1] : nullptr;
    return stop && stop->scene == draft->next.scene ? stop : nullptr;
}

bool lesson_draft_open_scene(struct lesson_draft *draft, struct words title)
{
    struct lesson *lesson = draft->lesson;
    struct lesson_scene *scenes = array_reserve(lesson->scenes, &lesson->scene_capacity,
                                                lesson->scene_count + 1, sizeof *scenes);
    if (!scenes)
        return error_no_memory(draft->error);
    lesson->scenes = scenes;
    struct lesson_scene scene = {.solve = draft->solve};
    if (lesson->scene_count == 0)
        lineup_parse(&scene.lineup, DEFAULT_LINEUP, draft->error);
    else
        scene = *lesson_draft_scene(draft);
    if (scene.maze && !(scene.maze = maze_copy(scene.maze)))
        return error_no_memory(draft->error);
    scene.title = title;
    draft->next = (struct lesson_stop){.scene = lesson->scene_count};
    draft->scene_line = draft->text.line;
    scenes[lesson->scene_count++] = scene;
    return true;
}

bool lesson_draft_solve(struct lesson_draft *draft)
{
    const struct lesson_scene *scene = lesson_draft_scene(draft);
    if (draft->timeline)
        return true;
    if (!scene->maze)
        return error_set(draft->error, "this scene has no maze yet; put a `maze:` line above");
    if (!lineup_accepts(&scene->lineup, scene->maze, draft->error))
        return false;
    draft->timeline =
        timeline_create(scene->maze, &scene->lineup, scene->solve, TIMELINE_MEMORY_CAP);
    while (draft->timeline && timeline_state(draft->timeline) == RECORDING_OPEN)
        timeline_record_ahead(draft->timeline);
    return draft->timeline ? timeline_check(draft->timeline, draft->error)
                           : error_no_memory(draft->error);
}

bool lesson_draft_add_stop(struct lesson_draft *draft, struct words text, bool is_question)
{
    struct lesson *lesson = draft->lesson;
    if (lesson->stop_count == MOST_STOPS)
        return error_set(draft->error, "a lesson may have up to %d stops", MOST_STOPS);
    struct lesson_stop *stops =
        array_reserve(lesson->stops, &lesson->stop_capacity, lesson->stop_count + 1, sizeof *stops);
    if (!stops)
        return error_no_memory(draft->error);
    lesson->stops = stops;
    draft->next.text = text;
    draft->next.is_question = is_question;
    stops[lesson->stop_count++] = draft->next;
    draft->has_new_step = false;
    draft->next.highlights.count = 0;
    return true;
}

/* A scene with nothing to say, a last step with nothing said at it, or the answer to a last
 * question is still a stop. */
bool lesson_draft_close_scene(struct lesson_draft *draft)
{
    if (draft->lesson->scene_count == 0)
        return true;
    if (!lesson_draft_solve(draft)) {
        draft->text.line = draft->scene_line;
        return false;
    }
    timeline_destroy(draft->timeline);
    draft->timeline = nullptr;
    const struct lesson_stop *last = lesson_draft_stop(draft);
    return (last && !draft->has_new_step && !last->has_answer) ||
           lesson_draft_add_stop(draft, (struct words){}, false);
}
