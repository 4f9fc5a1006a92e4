/* The figures that a robot can ask for with getStat. A run is from the start to the goal. */
#pragma once

#include <stdbool.h>

struct effort {
    double distance, turns, effective_distance;
};

/* Zero it to begin with. */
struct statistics {
    struct effort total, current_run, best_run;
    bool is_running, has_best;
    double penalty; /* for the next run */
};

void statistics_add_turn(struct statistics *statistics);

/* Where a move begins or ends. */
enum landmark { LANDMARK_NONE, LANDMARK_START, LANDMARK_GOAL };

void statistics_add_move(struct statistics *statistics, int cells, enum landmark from,
                         enum landmark to);
void statistics_add_reset(struct statistics *statistics);

/* Returns false for a name that is none of them. A figure that is not known yet is -1. */
bool statistics_look_up(const struct statistics *statistics, const char *name, double *value);
