/* The player's state, and how it moves on with time. It reads no clock and no terminal. */
#pragma once

#include "app/edit/brush.h"
#include "app/playlist.h"
#include "app/teach/lesson.h"
#include "app/teach/question.h"
#include "generate/generate.h"
#include "view/widgets/layout.h"

struct player;

/* What a key does. */
typedef void handler(struct player *player, int argument);

enum mode { MODE_WATCH = 1 << 0, MODE_EDIT = 1 << 1, MODE_CARVE = 1 << 2, MODE_QUIZ = 1 << 3 };

struct player_options {
    struct lineup lineup;
    struct solve_options solve;
    bool paused;             /* each maze waits at step 0 */
    uint64_t next_seed;      /* picks the seeds that the user does not */
    struct logbook *logbook; /* of a robot that runs beside the algorithms, or NULL */
};

/* A question that holds all the keys until it is answered or Esc is pressed. */
struct dialog {
    const char *prompt; /* NULL if none is open */
    struct words explanation, text;
    /* It has one of these: for a single key, or for the text once Enter is pressed. */
    void (*choose)(struct player *player, uint32_t code);
    void (*accept)(struct player *player, const char *text);
};

struct editor {
    struct document document; /* open once this maze has been in the editor */
    struct point cursor;      /* a site */
    struct brush brush;       /* the latest, which the pen and the mouse repeat */
    bool pen_is_down;
    bool is_unsolved; /* the timeline is older than the latest change */
    /* What waits for the unsaved edits to be saved or discarded. */
    handler *pending;
    int pending_argument;
};

struct maker {
    struct recipe recipe;
    bool has_own_seed;
    struct journal journal;
    struct algorithm carver;
};

enum { QUIZ_LENGTH = 10 };

struct quiz {
    uint64_t seed;
    struct words subject; /* the maze and the algorithms */
    struct words earlier; /* the scores of the quizzes before, a line each */
    struct quiz_item {
        const struct algorithm *algorithm;
        uint32_t step;
        struct question question;
    } items[QUIZ_LENGTH];
    int count, current, answered, score;
    int given; /* the answer to the current question, or -1 */
};

struct player {
    struct playlist *playlist;
    struct player_options options;
    enum mode mode;
    size_t entry;
    struct timeline *timeline;
    struct tile_census *census; /* kept until the maze changes */

    double now;
    struct playback playback;
    bool awaits_moment;
    double waiting_since; /* when a robot last kept up */
    uint32_t waiting_at;

    struct extent window;
    struct look look;
    struct viewpoint viewpoint;
    enum arrangement before_enlarging;
    bool explains, is_pointing;
    struct point pointer;
    struct {
        enum { DRAG_NONE, DRAG_BAR, DRAG_MAZE, DRAG_BRUSH } kind;
        struct point grip, centre;
    } drag;

    struct panel panel;  /* open if it has a title */
    handler *choose_row; /* of a menu */
    struct dialog dialog;
    struct words notice, message; /* a line and a paragraph, each until the next key */
    bool typing;
    uint32_t typed_step;

    struct algorithm robot;
    struct editor editor;
    struct maker maker;
    struct quiz quiz;
    const struct lesson *lesson; /* or NULL */
    size_t stop;
    bool is_on_way; /* the run has yet to come to that stop */

    enum { PLAYER_RUNNING, PLAYER_QUIT, PLAYER_INTERRUPTED, PLAYER_NO_MEMORY } status;
};

/* Check `status` afterwards, as after every key. */
void player_begin(struct player *player, struct playlist *playlist, size_t entry,
                  struct player_options options);
void player_destroy(struct player *player);

/* With its edits, if it has any. */
const struct maze *player_maze(const struct player *player);

/* Turns to a maze of the playlist, and drops any edits to the present one. */
void player_load(struct player *player, size_t entry, enum mode mode);

/* Begins afresh on the present maze. */
void player_enter(struct player *player, enum mode mode);

/* Solves the present maze again, and sets out for that step. */
void player_solve(struct player *player, uint32_t step);

void player_play(struct player *player, bool backwards);

/* Plays on to a step within `seconds`, and pauses there. To an earlier step it goes at once. */
void player_play_to(struct player *player, uint32_t step, double seconds);
void player_pause(struct player *player);

/* Lets time pass, up to `now` seconds. With `counts` false, the run does not move on by it. */
void player_tick(struct player *player, double now, bool counts);

/* Catches up with edits. Call it before the work for a frame, so that a burst of them is solved
 * once. */
void player_refresh(struct player *player);

/* Does a small piece of the work towards the goal, and returns whether there is more. */
bool player_work(struct player *player);

/* The same for work that can wait: recording ahead while playing. */
bool player_work_ahead(struct player *player);

/* The last step that a robot is wanted for. It is not run ahead, since it may never end. */
uint32_t player_step_wanted(const struct player *player);

/* When the picture will next change by itself: INFINITY while paused. */
double player_next_change(const struct player *player);

/* Whether the scene of a lesson's present stop is on show. */
bool player_is_teaching(const struct player *player);

struct viewpoint player_viewpoint(const struct player *player);
struct layout player_layout(const struct player *player);
