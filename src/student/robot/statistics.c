#include "student/robot/statistics.h"

#include <string.h>

#include "base/array.h"

enum { HALVES_AT_FULL_COST = 2, SCORE_WITHOUT_GOAL = 2000 };
static const double SHARE_OF_TOTAL = 0.1;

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

static void come_to_rest(struct statistics *statistics, enum landmark at)
{
    if (at == LANDMARK_GOAL && statistics->is_running &&
        (!statistics->has_best ||
         effort_score(statistics->current_run) < effort_score(statistics->best_run))) {
        statistics->best_run = statistics->current_run;
        statistics->has_best = true;
    }
    statistics->is_running &= at == LANDMARK_NONE;
}

void statistics_add_turn(struct statistics *statistics, enum landmark at)
{
    spend(statistics, (struct effort){.turns = 1});
    come_to_rest(statistics, at);
}

void statistics_add_move(struct statistics *statistics, double halves, enum landmark from,
                         enum landmark to)
{
    if (from == LANDMARK_START) {
        statistics->is_running = true;
        statistics->current_run = (struct effort){};
        spend(statistics, (struct effort){.effective_distance = statistics->penalty});
        statistics->penalty = 0;
    }
    double saved = halves > HALVES_AT_FULL_COST ? (halves - HALVES_AT_FULL_COST) / 2 : 0;
    spend(statistics, (struct effort){.distance = halves, .effective_distance = halves - saved});
    come_to_rest(statistics, to);
}

void statistics_add_reset(struct statistics *statistics)
{
    statistics->is_running = false;
    statistics->penalty = RESET_PENALTY;
}

double statistics_score(const struct statistics *statistics)
{
    return statistics->has_best ? effort_score(statistics->best_run) +
                                      SHARE_OF_TOTAL * effort_score(statistics->total)
                                : SCORE_WITHOUT_GOAL;
}

bool statistics_look_up(const struct statistics *statistics, const char *name, double *value)
{
    *value = statistics_score(statistics);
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
