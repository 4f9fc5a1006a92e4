/* What one run shows on the maze, as data. Each kind of run has a painter in painters/ that
 * decides this; a renderer only asks, and chooses the characters or the shapes. */
#pragma once

#include "replay/run.h"
#include "solve/walker.h"
#include "solve/ways.h"
#include "view/board/labels.h"
#include "view/box.h"
#include "view/livery.h"
#include "view/words.h"

/* How much a renderer can show in a cell. */
enum cell_size {
    CELL_SIZE_OVERVIEW, /* nothing: only blocks of cells have colours */
    CELL_SIZE_TINY,     /* a colour */
    CELL_SIZE_DETAILED, /* lines and symbols too */
};

enum cell_state {
    STATE_UNTOUCHED,
    STATE_REACHED,
    STATE_WAITING, /* in a frontier */
    STATE_FILLED,
    STATE_DUG,
    STATE_TRODDEN,
    STATE_PLANNED,
    STATE_ON_ROUTE, /* where cells are too small for the route to be a line */
    STATE_AT_FRONT, /* in the wave's newest ring, or just taken from a frontier */
    STATE_PAINTED,
    STATE_UNDUG,
    STATE_UNSEEN, /* in the fog */
    STATE_COUNT,
};

/* What has become of a cell, or of a block of cells, and the colour for that. */
struct fill {
    enum role role;
    enum cell_state state;
};

/* From 0 for flat ground up to HILL_COUNT. */
static inline int hill_height(int cost)
{
    return cost > 1 ? 1 + (cost - 1) / HILL_COUNT : 0;
}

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
    struct point offset; /* from the centre of that cell, in half cells */
    struct point slant;  /* the way that it faces if that is a diagonal, and otherwise 0,0 */
    enum hand hand;      /* its trail keeps to this side */
    enum { WALKER_GOING, WALKER_OUT, WALKER_LOOPING, WALKER_STOPPED } status;
    enum role role;
    struct {
        struct point to;
        enum direction facing;
        double share; /* of the way there; 0 while it stands */
    } glide;
    int index, count; /* among the walkers that stand on its cell */
};

/* What the wave's and the searches' painters work out once, rather than for every cell. */
struct layer_flood {
    uint64_t span;  /* the steps that the gradient stands for */
    uint32_t front; /* the label of the wave's newest ring */
    bool has_in_hand;
    struct point in_hand;
    bool has_scans; /* of jump-point search, from that cell */
    int scan_lengths[WAY_COUNT];
};

struct layer {
    const struct run *run;
    const struct painter *painter;
    struct livery livery;
    enum cell_size cell_size;
    bool is_shared; /* the board has other layers */
    enum layer_depth {
        SHOWS_ROUTE,
        SHOWS_ACTION, /* where it is at work, too */
        SHOWS_ALL,    /* and all that it has done */
    } depth;
    bool walks;
    struct labelling labelling;
    const struct island *island; /* the wall that its walker loops round, or nullptr */
    struct layer_walker walker;
    struct layer_flood flood;
};

/* What a robot has written on a cell. Each is empty where there is nothing. */
struct cell_note {
    const char *text;
    const char *colour; /* the letter of its paint */
};

/* What a kind of run puts on a board, a bit each, for the legend to explain. */
enum topic {
    TOPIC_WALKER = 1 << 0,
    TOPIC_HAND = 1 << 1,
    TOPIC_WAVE = 1 << 2,
    TOPIC_SEARCH = 1 << 3,
    TOPIC_FILLER = 1 << 4,
    TOPIC_ROBOT = 1 << 5,
    TOPIC_MAP = 1 << 6,
};

struct painter {
    unsigned topics;
    /* Where the action is. */
    struct point (*head)(const struct run *run);
    struct fill (*fill)(const struct layer *layer, struct point at);
    struct fill (*block_fill)(const struct layer *layer, struct summary marks);
    void (*markers)(const struct layer *layer, const struct marker_sink *sink);

    /* The rest may be nullptr. This one completes a new layer. */
    void (*prepare)(struct layer *layer);
    /* Whether it has looked round from a cell. Without this, it sees the whole maze. */
    bool (*has_looked_from)(const struct layer *layer, struct point at);
    /* Whether it is told where the exits are. */
    bool (*knows_exits)(const struct run *run);
    /* For one with a map: whether the wall that fills this cell is on it. The walls that are not
     * are shown as fog, and its labels go over them. */
    bool (*has_mapped)(const struct layer *layer, struct point wall);

    struct labelling (*labelling)(const struct run *run, enum label_kind wanted);
    /* For a cell with MARK_LABEL: the step that reached it; the cell that it was reached from, or
     * itself. */
    uint32_t (*reached)(const struct run *run, struct point at);
    struct point (*parent)(const struct run *run, struct point at);
    /* As layer_label, for any kind but parents. */
    int (*label)(const struct layer *layer, struct point at, char text[LABEL_SIZE]);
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

/* A walker's route is its trail. */
static inline bool layer_is_on_route(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    return layer->walks ? marks_visits(marks) > 0 : (marks & MARK_ROUTE) != 0;
}

static inline enum role layer_role(const struct layer *layer, enum shade shade)
{
    return livery_role(layer->livery, shade);
}

static inline struct labelling painter_labelling(const struct painter *painter,
                                                 const struct run *run, enum label_kind wanted)
{
    if (!painter->labelling || wanted == LABELS_NONE)
        return (struct labelling){.kind = LABELS_NONE};
    return painter->labelling(run, wanted);
}

/* Returns its length. If that is 0 the cell has no label, and `text` is untouched. */
static inline int layer_label(const struct layer *layer, struct point at, char text[LABEL_SIZE])
{
    enum label_kind kind = layer->labelling.kind;
    if (kind == LABELS_NONE || kind == LABELS_PARENTS)
        return 0;
    return layer->painter->label(layer, at, text);
}

/* Where a cell's arrow points, as -1, 0 or 1 each way. Both are 0 if it has no arrow. */
static inline struct point layer_arrow(const struct layer *layer, struct point at)
{
    if (layer->labelling.kind != LABELS_PARENTS || !(run_marks(layer->run, at) & MARK_LABEL))
        return (struct point){0, 0};
    return way_towards(at, layer->painter->parent(layer->run, at));
}

static inline bool layer_has_notes(const struct layer *layer)
{
    return layer->painter->note != nullptr;
}

static inline struct cell_note layer_note(const struct layer *layer, struct point at)
{
    return layer->painter->note(layer->run, at);
}

static inline void layer_markers(const struct layer *layer, const struct marker_sink *sink)
{
    layer->painter->markers(layer, sink);
}
