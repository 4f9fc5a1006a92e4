/* The player's core: the maze, its runs, the clock and the camera, with whatever is open on top of
 * them. All else belongs to a mode. It reads no clock and no terminal: time is passed in. */
#pragma once

#include "app/document.h"
#include "app/mode.h"
#include "app/playlist.h"
#include "view/widgets/layout.h"

/* A source that is driven from outside the player, such as a student's robot. It runs first, beside
 * the algorithms, whenever the home mode is on show. */
struct extra_source {
    struct algorithm algorithm;
    /* Makes it begin afresh beside that lineup, or stop if `maze` is nullptr. Returns false when
     * memory runs out. */
    bool (*restart)(void *context, const struct maze *maze, const struct lineup *lineup);
    void *context;
    /* Presses its reset button, and says what comes of that. nullptr if it has none. */
    void (*press_reset)(void *context, struct words *notice);
};

struct player_options {
    struct lineup lineup;
    struct solve_options solve;
    struct display_options display;
    bool paused;                      /* each maze waits at step 0 */
    uint64_t next_seed;               /* picks the seeds that the user does not */
    const struct extra_source *extra; /* or nullptr */
    bool is_in_page; /* a web page, which has only the panes in its window and cannot quit */
};

/* A question that holds all the keys until it is answered or Esc is pressed. */
struct dialog {
    /* nullptr if none is open. For a single key it lists them, as "y yes   n no". */
    const char *prompt;
    struct words explanation, text;
    /* It has one of these: for a single key, or for the text once Enter is pressed. */
    void (*choose)(struct player *player, uint32_t code);
    void (*accept)(struct player *player, const char *text);
};

/* For a front end that can draw boards both in text and as pictures. */
struct graphics_switch {
    const char *(*press)(
        void *context); /* returns a sentence on the outcome; nullptr if it cannot */
    void *context;
};

struct player {
    enum { PLAYER_RUNNING, PLAYER_QUIT, PLAYER_INTERRUPTED, PLAYER_NO_MEMORY } status;
    enum mode_id mode, home;
    void *mode_states[MODE_COUNT];

    /* The maze. */
    struct playlist *playlist;
    size_t entry;
    struct document document;   /* its edits; open once it has been in the editor */
    struct tile_census *census; /* kept until the maze changes */

    /* The runs. */
    struct player_options options;
    struct timeline *timeline; /* nullptr until a maze is loaded */
    bool is_unsolved;          /* the timeline is older than the latest edit */

    /* The clock. */
    double now;
    struct playback playback;
    bool awaits_moment;   /* playing stops at the next point of note */
    double waiting_since; /* when the runs last moved on, or had no need to */
    uint32_t waiting_at;  /* their step then */

    /* The camera. */
    struct extent window;
    struct look look;
    struct graphics_switch graphics_switch;
    struct viewpoint viewpoint;
    struct {
        enum { DRAG_NONE, DRAG_BAR, DRAG_MAZE } kind;
        struct point grip, centre; /* where the pointer and the view were as it began */
    } drag;

    /* What is open on top. */
    struct panel panel;  /* open if it has a title */
    handler *choose_row; /* of a panel that is a menu */
    struct dialog dialog;
    handler *after_saving; /* waits for the edits to be saved or discarded; or nullptr */
    int after_saving_argument;
    struct words notice, message; /* a line and a paragraph, each until the next key */
    bool is_typing_step;
    uint32_t typed_step;
};

/* The player has no maze until one is loaded. Check `status` afterwards, as after every key, and
 * call player_destroy either way. */
void player_init(struct player *player, struct playlist *playlist, struct player_options options);
void player_destroy(struct player *player);

static inline const struct mode *player_mode(const struct player *player)
{
    return modes[player->mode];
}

static inline struct playlist_entry *player_entry(const struct player *player)
{
    return &player->playlist->entries[player->entry];
}

/* With its edits, if it has any. */
const struct maze *player_maze(const struct player *player);

/* Turns to a maze of the playlist, and drops any edits to the present one. */
void player_load(struct player *player, size_t entry, enum mode_id mode);

/* Begins afresh on the present maze, in that mode. */
void player_enter(struct player *player, enum mode_id mode);

/* Solves the present maze again, and sets out for that step. */
void player_solve(struct player *player, uint32_t step);

void player_play(struct player *player, bool backwards);

/* Plays on to a step within `seconds`, and pauses there. To an earlier step it goes at once. */
void player_play_to(struct player *player, uint32_t step, double seconds);
void player_pause(struct player *player);

/* Lets time pass, up to `now` seconds. With `counts` false, the run does not move on by it. */
void player_tick(struct player *player, double now, bool counts);

/* Solves the maze again if it was edited. Call it once a frame, so that a burst of edits is solved
 * only once. */
void player_refresh(struct player *player);

/* Does a small piece of the work towards the goal, and returns whether there is more. */
bool player_work(struct player *player);

/* The same for work that can wait: recording ahead while playing. */
bool player_work_ahead(struct player *player);

/* The last step that the extra source is wanted for. It is not run ahead, since it may never end.
 */
uint32_t player_step_wanted(const struct player *player);

/* When the picture will next change by itself: INFINITY while paused. */
double player_next_change(const struct player *player);

/* The camera's, as the mode adjusts it. */
struct viewpoint player_viewpoint(const struct player *player);
struct layout player_layout(const struct player *player);

static inline void player_draw(const struct player *player, struct canvas *canvas)
{
    player_mode(player)->draw(player, canvas);
}
