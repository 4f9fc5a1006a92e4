/* The figures that a robot can ask for with getStat. A run is from the start to the goal. They are
 * what the source of mms computes, which is not always what its README says. */
#pragma once

/* Added to the effective distance of the next run. */
enum { RESET_PENALTY = 15 };

/* Distances are in half cells. */
struct effort {
    double distance, turns, effective_distance;
};

static inline double effort_score(struct effort effort)
{
    return effort.turns + effort.effective_distance;
}

/* Zero it to begin with. */
struct statistics {
    struct effort total, current_run, best_run;
    bool is_running, has_best;
    double penalty; /* for the next run */
};

/* Where a move or a turn begins or ends. */
enum landmark { LANDMARK_NONE, LANDMARK_START, LANDMARK_GOAL };

/* Of 45 degrees or of 90. */
void statistics_add_turn(struct statistics *statistics, enum landmark at);
/* `halves` is the distance that it asked for, even if a wall came first. */
void statistics_add_move(struct statistics *statistics, double halves, enum landmark from,
                         enum landmark to);
void statistics_add_reset(struct statistics *statistics);

double statistics_score(const struct statistics *statistics);

/* Returns false for a name that is none of them. A figure that is not known yet is -1. */
bool statistics_look_up(const struct statistics *statistics, const char *name, double *value);
