/* Keys, in UTF-8 whatever the locale, and the mouse. The only user of libtermkey. */
#pragma once

#include "base/key.h"
#include "term/survey.h"

struct keyboard;

/* TERM must be known to be good, since libtermkey aborts where it is unset. It also writes to the
 * descriptor. What the terminal says of itself goes into `survey`. */
struct keyboard *keyboard_create(int descriptor, struct survey *survey);
void keyboard_destroy(struct keyboard *keyboard);
void keyboard_start(struct keyboard *keyboard);
void keyboard_stop(struct keyboard *keyboard);

/* Takes in what the descriptor holds. Returns false once the terminal is gone. */
bool keyboard_fill(struct keyboard *keyboard);

enum keyboard_news {
    KEYBOARD_NOTHING,
    KEYBOARD_KEY,
    KEYBOARD_UNFINISHED, /* an Esc, or the beginning of a longer key: ask again, then insist */
    KEYBOARD_RECEIPT,    /* the answer to a status request */
    KEYBOARD_IDENTITY,   /* the answer to a request for its attributes */
    KEYBOARD_GONE,
};

enum keyboard_news keyboard_next(struct keyboard *keyboard, bool insist, struct key *key);
