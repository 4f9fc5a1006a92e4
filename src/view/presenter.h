/* How a family of algorithms is shown. */
#pragma once

#include "replay/run.h"
#include "view/picture.h"
#include "view/text.h"

/* A run's place among those that share a picture. */
struct lane {
    const struct run *run;
    const struct run *company; /* every run in the picture, this one included */
    size_t company_count;
    int index, count; /* among those of its family */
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
    enum fill_rank { RANK_NONE, RANK_LABEL, RANK_TRAIL, RANK_ROUTE, RANK_FRONT, RANK_UNDUG } rank;
};

/* What a run has left in a block of an overview. */
struct tally {
    bool covered, route;
    uint32_t label; /* the lowest */
};

struct presenter {
    /* A few words under the title. */
    void (*count)(const struct run *run, struct words *words);
    /* Why it did what it did at `step`, which may be after its end. */
    void (*sentence)(const struct run *run, uint32_t step, struct words *words);
    /* Where the action is. */
    struct point (*head)(const struct run *run);

    struct fill (*fill)(const struct picture *picture, struct lane lane, struct point at);
    struct fill (*block_fill)(struct lane lane, struct tally tally);
    /* In this order, each for every lane: lines between cells and symbols on them (if any), and
     * what goes on top of even the start and the exits. */
    void (*draw_links)(struct canvas *canvas, const struct picture *picture, struct lane lane);
    void (*draw_marks)(struct canvas *canvas, const struct picture *picture, struct lane lane);
    void (*draw_head)(struct canvas *canvas, const struct picture *picture, struct lane lane);
};

extern const struct presenter walker_presenter, wave_presenter, carver_presenter;

static inline const struct presenter *presenter_of(const struct run *run)
{
    static const struct presenter *const presenters[] = {
        [FAMILY_WALKER] = &walker_presenter,
        [FAMILY_CARVER] = &carver_presenter,
        [FAMILY_WAVE] = &wave_presenter,
    };
    return presenters[run_family(run)];
}
