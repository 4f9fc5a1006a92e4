#include "replay/sources/walkers.h"

#include "replay/stride.h"

bool lineup_single_hand(const struct lineup *lineup, enum hand *hand)
{
    int followers = 0;
    for (size_t i = 0; i < lineup->count; i++)
        if (lineup->members[i].algorithm->method->family == FAMILY_WALKER) {
            *hand = (enum hand)lineup->members[i].algorithm->variant;
            followers++;
        }
    return followers == 1;
}

static bool held_post(const struct algorithm *algorithm, struct event end, struct point *post)
{
    *post = hand_post((enum hand)algorithm->variant, end.at, end.facing);
    return algorithm->method->family == FAMILY_WALKER || algorithm->counts_turns;
}

static uint32_t looks_ahead(const struct run *run)
{
    return (uint32_t)stride_ahead(run).looks;
}

static enum direction facing(const struct run *run)
{
    return stride_ahead(run).facing;
}

const struct event_source wall_follower_source = {
    .walks = true,
    .follows_wall = true,
    .held_post = held_post,
    .details_ahead = looks_ahead,
    .facing = facing,
};

const struct event_source marking_walker_source = {.walks = true, .held_post = held_post};
