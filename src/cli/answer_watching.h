/* Opens the player on a student's answer, beside the algorithms that it is held to. */
#pragma once

#include "app/playlist.h"
#include "cli/options.h"
#include "cli/report.h"
#include "student/answer/playing.h"

struct watched_answer {
    struct playlist *playlist;
    size_t entry;
    struct played_answer *played; /* nullptr if it has nothing to play */
    struct lineup lineup;
    size_t focus; /* in the lineup, unless the answer is played */
    struct solve_options solve;
    const char *message;
};

enum status answer_watch(const struct watched_answer *given, const struct options *common);

/* Whether the player can be opened at all. */
bool answer_can_be_watched(struct error *error);
