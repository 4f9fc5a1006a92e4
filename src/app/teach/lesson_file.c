#include "app/teach/lesson_file.h"

#include <stdlib.h>

#include "app/teach/lesson_keywords.h"
#include "base/text.h"

static const struct lesson_keyword *keyword_named(struct span name)
{
    for (size_t i = 0; i < lesson_keyword_count; i++)
        if (span_is(name, lesson_keywords[i].name))
            return &lesson_keywords[i];
    return nullptr;
}

/* An older file's text may have a line that begins with what has since become a keyword. */
static bool ends_text(struct span name, const void *draft)
{
    const struct lesson_keyword *keyword = keyword_named(name);
    return keyword && keyword->since <= ((const struct lesson_draft *)draft)->version;
}

static bool fail_keyword(struct error *error)
{
    char known[240] = "";
    for (size_t i = 0; i < lesson_keyword_count; i++)
        text_add_to_list(known, sizeof known, lesson_keywords[i].name);
    return error_set(
        error,
        "a line begins with a keyword and a colon: %s; only a text or a drawn maze goes on, "
        "indented, right below",
        known);
}

static bool read_line(struct lesson_draft *draft, struct span name, struct span value)
{
    const struct lesson_keyword *keyword = keyword_named(name);
    if (!keyword)
        return fail_keyword(draft->error);
    if (keyword->place != ANYWHERE && draft->lesson->scene_count == 0)
        return error_set(draft->error, "`%s:` belongs to a scene; put a `scene:` line above",
                         keyword->name);
    if (keyword->place == SETS_SCENE && draft->timeline)
        return error_set(
            draft->error,
            "`%s:` must come before its scene's stops; move it up, or begin a new `scene:`",
            keyword->name);
    return (keyword->place != MAKES_STOP || lesson_draft_solve(draft)) &&
           keyword->read((struct lesson_line){draft, keyword->name, value});
}

static bool read_lines(struct lesson_draft *draft)
{
    for (struct span name, value; keyword_take_line(&draft->text, &name, &value);)
        if (!read_line(draft, name, value))
            return false;
    if (draft->lesson->scene_count == 0)
        return error_set(draft->error, "there is no scene; begin one with a `scene:` line");
    return lesson_draft_close_scene(draft);
}

bool lesson_read(struct lesson *lesson, struct span text, enum unit unit, maze_finder *find,
                 const void *context, struct error *error)
{
    *lesson = (struct lesson){};
    struct lesson_draft draft = {lesson,       {text, 0, ends_text, &draft}, find,          context,
                                 .version = 1, .solve.unit = unit,           .error = error};
    bool is_read = read_lines(&draft);
    timeline_destroy(draft.timeline);
    if (!is_read) {
        error->line = draft.text.line > 0 ? draft.text.line : 1;
        error->column = error->column ? error->column : 1;
    }
    return is_read;
}

void lesson_destroy(struct lesson *lesson)
{
    for (size_t i = 0; i < lesson->scene_count; i++)
        maze_destroy(lesson->scenes[i].maze);
    free(lesson->scenes);
    free(lesson->stops);
}
