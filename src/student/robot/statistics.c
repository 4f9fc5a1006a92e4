#include "student/robot/statistics.h"

#include <string.h>

#include "base/array.h"

enum { CELLS_AT_FULL_COST = 2, RESET_PENALTY = 15, SCORE_WITHOUT_GOAL = 2000 };
static const double SHARE_OF_TOTAL = 0.1;

static double score_of(struct effort effort)
{
    return effort.turns + effort.effective_distance;
}

static void add_to(struct effort *effort, struct effort more)
{
    effort->distance += more.distance;
    effort->turns += more.turns;
    effort->effective_distance += more.effective_distance;
}

static void spend(struct statistics *statistics, struct effort effort)
{
    add_to(&statistics->total, effort);
    if (statistics->is_running)
        add_to(&statistics->current_run, effort);
}

void statistics_add_turn(struct statistics *statistics)
{
    spend(statistics, (struct effort){.turns = 1});
}

void statistics_add_move(struct statistics *statistics, int cells, enum landmark from,
                         enum landmark to)
{
    if (from == LANDMARK_START) {
        statistics->is_running = true;
        statistics->current_run = (struct effort){0};
        spend(statistics, (struct effort){.effective_distance = statistics->penalty});
        statistics->penalty = 0;
    }
    double saved = cells > CELLS_AT_FULL_COST ? (cells - CELLS_AT_FULL_COST) / 2.0 : 0;
    spend(statistics, (struct effort){.distance = cells, .effective_distance = cells - saved});
    if (to == LANDMARK_GOAL && statistics->is_running &&
        (!statistics->has_best ||
         score_of(statistics->current_run) < score_of(statistics->best_run))) {
        statistics->best_run = statistics->current_run;
        statistics->has_best = true;
    }
    statistics->is_running &= to == LANDMARK_NONE;
}

void statistics_add_reset(struct statistics *statistics)
{
    statistics->is_running = false;
    statistics->penalty = RESET_PENALTY;
}

bool statistics_look_up(const struct statistics *statistics, const char *name, double *value)
{
    *value = statistics->has_best
                 ? score_of(statistics->best_run) + SHARE_OF_TOTAL * score_of(statistics->total)
                 : SCORE_WITHOUT_GOAL;
    const struct {
        const char *prefix;
        struct effort effort;
    } spans[] = {
        {"total-", statistics->total},
        {"current-run-", statistics->current_run},
        {"best-run-", statistics->has_best ? statistics->best_run : (struct effort){-1, -1, -1}},
    };
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        size_t length = strlen(spans[i].prefix);
        if (strncmp(name, spans[i].prefix, length) != 0)
            continue;
        if (!strcmp(name + length, "distance"))
            *value = spans[i].effort.distance;
        else if (!strcmp(name + length, "turns"))
            *value = spans[i].effort.turns;
        else if (!strcmp(name + length, "effective-distance"))
            *value = spans[i].effort.effective_distance;
        else
            return false;
        return true;
    }
    return !strcmp(name, "score");
}
