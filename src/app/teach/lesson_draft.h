/* A lesson while its file is read: the scene and the stop that are being made. */
#pragma once

#include "base/keywords.h"
#include "replay/timeline.h"
#include "view/explain/lesson.h"

/* Gives the first maze of a file or an example. */
typedef struct maze *maze_finder(const char *name, const void *context, struct error *error);

struct lesson_draft {
    struct lesson *lesson;
    struct keyword_text text;
    maze_finder *find;
    const void *context;
    int version;
    struct solve_options solve; /* of the first scene, until it has its own */
    long scene_line;
    struct timeline *timeline; /* of the latest scene, once it has a stop */
    struct lesson_stop next;   /* what the next text will be said at */
    bool has_new_step;         /* that no text has been said at */
    struct error *error;
};

static inline struct lesson_scene *lesson_draft_scene(const struct lesson_draft *draft)
{
    return &draft->lesson->scenes[draft->lesson->scene_count - 1];
}

/* The latest, or nullptr if this scene has none yet. */
struct lesson_stop *lesson_draft_stop(const struct lesson_draft *draft);

/* These set the draft's error when they fail. A new scene keeps the maze and the settings of the
 * one before, until it is given its own. */
bool lesson_draft_open_scene(struct lesson_draft *draft, struct words title);
bool lesson_draft_solve(struct lesson_draft *draft);
bool lesson_draft_add_stop(struct lesson_draft *draft, struct words text, bool is_question);
bool lesson_draft_close_scene(struct lesson_draft *draft);
