/* What one run shows on the maze, as data. Each kind of run has a painter in painters/ that
 * decides this; a renderer only asks, and chooses the characters or the shapes. */
#pragma once

#include "replay/run.h"
#include "solve/walker.h"
#include "view/box.h"
#include "view/palette.h"
#include "view/words.h"

/* How much a renderer can show in a cell. */
enum cell_size {
    CELL_SIZE_OVERVIEW, /* nothing: only blocks of cells have colours */
    CELL_SIZE_TINY,     /* a colour */
    CELL_SIZE_SMALL,    /* a symbol too */
    CELL_SIZE_LARGE,    /* and a line leaves room around it */
};

enum cell_state {
    STATE_UNTOUCHED,
    STATE_REACHED,
    STATE_WAITING, /* in a frontier */
    STATE_FILLED,
    STATE_DUG,
    STATE_TRODDEN,
    STATE_ON_ROUTE,
    STATE_AT_FRONT, /* in the wave's newest ring, or just taken from a frontier */
    STATE_PAINTED,
    STATE_UNDUG,
};

/* What has become of a cell, or of a block of cells, and the colour for that. */
struct fill {
    enum role role;
    enum cell_state state;
};

/* Something that is drawn over the cells, even over the start and the exits. */
struct marker {
    enum marker_kind {
        /* On the cell: */
        MARKER_WALKER,
        MARKER_ACTIVE, /* the latest step worked on it */
        MARKER_BUILT,  /* the latest step made it wall */
        MARKER_MISTAKE,
        /* On one side of it: */
        MARKER_FIRST_ON_SIDE,
        MARKER_HAND = MARKER_FIRST_ON_SIDE,
        MARKER_HAND_BEHIND, /* at the rear corner, where the wall has just ended */
        MARKER_TRIED,
        MARKER_CRASH,
        MARKER_TRUE_WALL, /* that a robot says is there */
        MARKER_FALSE_WALL,
    } kind;
    enum role role;
    struct point at;
    enum direction side;
};

/* Takes markers from the bottom up. There can be thousands, so they are not kept in a list. */
struct marker_sink {
    struct box cells; /* markers outside may be left out */
    void (*take)(void *context, struct marker marker);
    void *context;
};

/* The figure of a run that walks. */
struct layer_walker {
    struct point at;
    enum direction facing;
    enum hand hand; /* its trail keeps to this side */
    enum { WALKER_GOING, WALKER_OUT, WALKER_LOOPING, WALKER_STOPPED } status;
    enum role role, trail_role;
    char initial, trail_letter; /* to tell it from other walkers without colour */
    int index, count;           /* among the walkers of the board */
    bool is_crowded;            /* another stands on the same cell */
};

/* What the wave's and the searches' painters work out once, rather than for every cell. */
struct layer_flood {
    uint64_t span;  /* the steps that the gradient stands for */
    uint32_t front; /* the label of the wave's newest ring */
    bool has_in_hand;
    struct point in_hand;
};

struct layer {
    const struct run *run;
    const struct painter *painter;
    enum cell_size cell_size;
    bool is_shared;  /* the board has other layers */
    bool route_only; /* leave out how the route was found */
    bool walks;
    bool labels_are_costs;       /* rather than moves */
    const struct island *island; /* the wall that its walker loops round, or NULL */
    struct layer_walker walker;
    struct layer_flood flood;
};

/* What a robot has written on a cell. Each is empty where there is nothing. */
struct cell_note {
    const char *text;
    const char *colour; /* the letter of its paint */
};

struct painter {
    /* Where the action is. */
    struct point (*head)(const struct run *run);
    struct fill (*fill)(const struct layer *layer, struct point at);
    struct fill (*block_fill)(const struct layer *layer, struct summary marks);
    void (*markers)(const struct layer *layer, const struct marker_sink *sink);

    /* The rest may be NULL. This one completes a new layer. */
    void (*prepare)(struct layer *layer);
    /* For a cell with MARK_LABEL: the step that reached it, and its text, giving the length. */
    uint32_t (*reached)(const struct run *run, struct point at);
    int (*label)(const struct run *run, struct point at, char text[LABEL_SIZE]);
    struct cell_note (*note)(const struct run *run, struct point at);
};

static inline void marker_put(const struct marker_sink *sink, enum marker_kind kind, enum role role,
                              struct point at, enum direction side)
{
    sink->take(sink->context, (struct marker){kind, role, at, side});
}

static inline struct fill layer_fill(const struct layer *layer, struct point at)
{
    return layer->painter->fill(layer, at);
}

/* Quicker than the fill, for a renderer that has no colours. */
static inline bool layer_is_on_route(const struct layer *layer, struct point at)
{
    return run_marks(layer->run, at) & MARK_ROUTE;
}

static inline bool layer_has_labels(const struct layer *layer)
{
    return layer->painter->label != NULL;
}

/* Returns its length. If that is 0 the cell has no label, and `text` is untouched. */
static inline int layer_label(const struct layer *layer, struct point at, char text[LABEL_SIZE])
{
    if (!layer_has_labels(layer) || layer->route_only || !(run_marks(layer->run, at) & MARK_LABEL))
        return 0;
    return layer->painter->label(layer->run, at, text);
}

static inline bool layer_has_notes(const struct layer *layer)
{
    return layer->painter->note != NULL;
}

static inline struct cell_note layer_note(const struct layer *layer, struct point at)
{
    return layer->painter->note(layer->run, at);
}

static inline void layer_markers(const struct layer *layer, const struct marker_sink *sink)
{
    layer->painter->markers(layer, sink);
}
