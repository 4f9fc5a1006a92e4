/* A mode is a way of using the player: it decides what the keys and the mouse do, and adds its own
 * part to the screen. Each is one file that defines a `struct mode`, and one row in MODES. Modes
 * reach each other through the table, by number, and the player treats them all alike.
 *
 * The *home* mode is the one that the others return to: watching, or else a lesson. */
#pragma once

#include "base/key.h"
#include "view/widgets/scene.h"

#define MODES(ROW)                                                                                 \
    ROW(MODE_WATCH, watching_mode)                                                                 \
    ROW(MODE_EDIT, editing_mode)                                                                   \
    ROW(MODE_GENERATE, generating_mode)                                                            \
    ROW(MODE_QUIZ, quiz_mode)                                                                      \
    ROW(MODE_LESSON, teaching_mode)                                                                \
    ROW(MODE_CHOOSE, chooser_mode)

#define MODE_ID(id, definition) id,
enum mode_id { MODES(MODE_ID) MODE_COUNT };
#undef MODE_ID

struct action;
struct player;

/* What a key or a row of a menu does. The argument tells apart those that share a handler. */
typedef void handler(struct player *player, int argument);

struct mode {
    /* Every mode has these. */
    size_t state_size; /* the state begins as zeros, and lasts as long as the player */
    void (*key)(struct player *player, uint32_t code);
    void (*mouse)(struct player *player, struct key key);
    void (*draw)(const struct player *player, struct canvas *canvas);

    /* The rest may be left out. */
    void (*open)(struct player *player);  /* the user asks for this mode from another */
    void (*enter)(struct player *player); /* the runs have just begun afresh in this mode */
    void (*destroy)(void *state);         /* frees what the state points to */

    const struct action *const *actions; /* in the order of the help, and ended by nullptr */
    bool is_timed;                       /* the runs play, and the user controls the clock */
    bool has_legend;                     /* in its help */

    /* What to run, in place of the user's choice. */
    struct lineup (*lineup)(const struct player *player);
    /* Adjusts the camera's viewpoint for a frame. */
    void (*aim)(const struct player *player, struct viewpoint *viewpoint);
    /* Adds to the scene that frame_draw shows. */
    void (*describe)(const struct player *player, struct scene *scene);

    /* A home mode gets these calls whichever mode is on show. It must have the first. */
    handler *turn_to;                      /* an entry of the playlist */
    handler *click;                        /* a presenter's clicker: forward (1) or back (-1) */
    void (*follow)(struct player *player); /* the runs may have moved */
};

extern const struct mode *const modes[MODE_COUNT];
