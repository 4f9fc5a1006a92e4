/* A moment of the player, as a page's address holds it. A page opens at one too. */
#pragma once

#include "view/widgets/scene.h"
#include "web/query_solving.h"

struct bookmark {
    /* The maze: an entry of the page's playlist, unless the student has one of their own. */
    size_t entry;
    struct maze *own;
    struct words own_name;
    struct maze *edited; /* or nullptr */
    bool is_editing;

    struct lineup lineup;
    struct solve_options solve;
    struct kept_answer *answers; /* of a lineup that was read */

    uint32_t step, detail;
    size_t focus;
    struct viewpoint viewpoint; /* what the user chooses of it */

    size_t stop;     /* of a lesson */
    int stop_choice; /* the answer that led there, from 1; or 0 */

    struct lineup quiz; /* empty unless one is being taken */
    uint64_t seed;
    struct words given; /* a letter for each answer so far */
    int question;
};

/* Writes it, or reads into a zeroed one. */
void bookmark_transfer(struct query *query, struct bookmark *bookmark);

/* For one that was read. A bookmark that is only written borrows what it points to. */
void bookmark_destroy(struct bookmark *bookmark);

/* People count from 1, and so does an address. */
size_t query_index(struct query *query, const char *name, size_t index);
