/* A page that is open in a browser: the player, and what it needs to stay alive there. */
#pragma once

#include "app/player.h"
#include "web/browser/offers.h"
#include "web/contents.h"

struct visit {
    struct player player; /* first, so that a handler can find the rest */
    struct web_contents contents;
    size_t entry_count;          /* of the playlist, before the student added to it */
    struct kept_answer *answers; /* all that the player may have in its lineup */
    struct offers offers;

    double density;  /* the screen's pixels to one of the page's */
    uint32_t ground; /* the colour behind the boards */
    bool is_busy;    /* the frame shows work that is not done yet */
    bool is_unkept;  /* the moment is too large for an address */
};

static inline struct visit *visit_of(struct player *player)
{
    return (struct visit *)player;
}

static inline bool visit_has_lesson(const struct visit *visit)
{
    return visit->contents.lesson.stop_count > 0;
}
