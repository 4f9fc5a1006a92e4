/* How a family of algorithms is shown. */
#pragma once

#include "replay/run.h"
#include "view/explain/explanation.h"
#include "view/text/text.h"
#include "view/text/viewport.h"

/* A run's place among those that share a viewport. */
struct lane {
    const struct run *run;
    const struct run *company; /* every run in the viewport, this one included */
    size_t company_count;
    int index, count; /* among those that walk, if it does */
    bool route_only;  /* leave out how the route was found */
    bool crowded;     /* another's head is on the same cell */
};

static inline bool lane_is_shared(struct lane lane)
{
    return lane.company_count > 1;
}

/* The colour of a cell. Where runs share it, the higher rank shows. */
struct fill {
    enum role role;
    enum fill_rank {
        RANK_NONE,
        RANK_LABEL,
        RANK_TRAIL,
        RANK_ROUTE,
        RANK_FRONT,
        RANK_PAINT,
        RANK_UNDUG
    } rank;
};

/* What a run has left in a block of an overview. */
struct tally {
    bool covered, route, waiting;
    uint32_t step; /* the first that came there */
};

enum { LABEL_SIZE = 16 };

struct painter {
    /* Where the action is. */
    struct point (*head)(const struct run *run);
    struct fill (*fill)(const struct viewport *viewport, struct lane lane, struct point at);
    struct fill (*block_fill)(struct lane lane, struct tally tally);
    /* For cells with MARK_LABEL, if there can be any: the step that reached one, and its text. */
    uint32_t (*reached)(const struct run *run, struct point at);
    void (*label)(const struct run *run, struct point at, char text[LABEL_SIZE]);
    /* In this order, each for every lane: lines between cells and symbols on them (if any), and
     * what goes on top of even the start and the exits. */
    void (*draw_links)(struct canvas *canvas, const struct viewport *viewport, struct lane lane);
    void (*draw_marks)(struct canvas *canvas, const struct viewport *viewport, struct lane lane);
    void (*draw_head)(struct canvas *canvas, const struct viewport *viewport, struct lane lane);
};

struct narrator {
    /* A few words under the title. */
    void (*count)(const struct run *run, struct words *words);
    /* Why it did what it did at `step`, which may be after its end. */
    void (*sentence)(const struct run *run, uint32_t step, struct words *words);
    /* The rest is for the explanation panel. The lines of pseudocode at work, a bit each: */
    unsigned (*lines)(const struct run *run);
    /* What it has in mind, in at most `rows` rows: */
    void (*state)(const struct run *run, struct words *rows, int row_count);
    /* What it knows of a cell that it has marked: */
    void (*facts)(const struct run *run, struct point at, struct words *words);
};

extern const struct painter walker_painter, wave_painter, search_painter, filler_painter,
    carver_painter, robot_painter;
extern const struct narrator walker_narrator, marking_narrator, wave_narrator, search_narrator,
    filler_narrator, carver_narrator, robot_narrator;

/* The way that the head of one that walks is shown to point. */

struct presenter {
    const struct painter *painter;
    const struct narrator *narrator;
};

static inline struct presenter presenter_of(const struct run *run)
{
    static const struct presenter presenters[] = {
        [FAMILY_WALKER] = {&walker_painter, &walker_narrator},
        [FAMILY_MARKING_WALKER] = {&walker_painter, &marking_narrator},
        [FAMILY_WAVE] = {&wave_painter, &wave_narrator},
        [FAMILY_SEARCH] = {&search_painter, &search_narrator},
        [FAMILY_FILLER] = {&filler_painter, &filler_narrator},
        [FAMILY_CARVER] = {&carver_painter, &carver_narrator},
        [FAMILY_ROBOT] = {&robot_painter, &robot_narrator},
    };
    return presenters[run_family(run)];
}
