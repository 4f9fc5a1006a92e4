/* What each line of a lesson file does. */
#pragma once

#include "app/teach/lesson_draft.h"

enum { LESSON_VERSION = 2 };

struct lesson_line {
    struct lesson_draft *draft;
    const char *keyword;
    struct span value;
};

struct lesson_keyword {
    const char *name;
    int since; /* the version that brought it */
    enum { ANYWHERE, IN_SCENE, SETS_SCENE, MAKES_STOP } place;
    bool (*read)(struct lesson_line line);
};

extern const struct lesson_keyword lesson_keywords[];
extern const size_t lesson_keyword_count;
