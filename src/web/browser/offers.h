/* The ways to take what a student has pasted or dropped: as a program's answer to the maze on show,
 * or as a maze, which may have several readings. */
#pragma once

#include "format/candidate.h"
#include "view/board/census.h"
#include "view/words.h"
#include "web/kept_answer.h"

struct offer {
    const struct algorithm *answer; /* or else it is a maze */
    struct maze *maze;              /* until someone takes it */
    struct tile_census *census;
    struct words description, note;
    bool is_in_doubt;
    bool lacks_end; /* so the maze's own is only a suggestion */
};

struct offers {
    struct words name;
    struct offer list[1 + MOST_CANDIDATES];
    size_t count;
};

struct upload {
    const char *name; /* of its file, or empty for pasted text */
    struct span bytes;
};

/* Replaces the offers, and adds any answer to `answers`. If there are none, `why` says so. */
bool offers_list(struct offers *offers, struct upload upload, const struct maze *maze,
                 struct solve_options options, struct kept_answer **answers, struct words *why);
void offers_clear(struct offers *offers);
