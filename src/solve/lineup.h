/* The algorithms that run side by side, each with its own settings, as `-a` lists them. */
#pragma once

#include "solve/algorithm.h"

#define DEFAULT_LINEUP "left,right,wave"
#define LINEUP_SEPARATORS ", "

struct entrant {
    const struct algorithm *algorithm;
    struct settings settings;
    char text[128]; /* as it was written, in lower case; or empty */
};

struct lineup {
    struct entrant members[MAX_ALGORITHMS_AT_ONCE];
    size_t count;
};

/* Reads a list of NAME[:KEY=VALUE]..., such as DEFAULT_LINEUP. */
bool lineup_parse(struct lineup *lineup, const char *text, struct error *error);
/* Reads one entry more. */
bool lineup_add(struct lineup *lineup, const char *text, size_t length, struct error *error);
bool lineup_equal(const struct lineup *a, const struct lineup *b);

/* Whether they can all take this maze. */
bool lineup_accepts(const struct lineup *lineup, const struct maze *maze, struct error *error);

static inline struct lineup lineup_of(struct entrant entrant)
{
    return (struct lineup){{entrant}, 1};
}

static inline const char *entrant_name(const struct entrant *entrant)
{
    return entrant->text[0] ? entrant->text : entrant->algorithm->name;
}

/* What it runs with: its own settings go before those that are common to all. */
static inline struct solve_options entrant_options(const struct entrant *entrant,
                                                   struct solve_options common)
{
    common.settings = settings_over(entrant->settings, common.settings);
    return options_for(entrant->algorithm, common);
}
