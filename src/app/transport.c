#include "app/transport.h"

void transport_jump(struct player *player, uint32_t step)
{
    player_pause(player);
    player->playback.backwards = false;
    timeline_seek(player->timeline, step);
}

static void play_or_pause(struct player *player, int)
{
    if (player->playback.playing || timeline_is_travelling(player->timeline)) {
        player_pause(player);
        return;
    }
    if (timeline_is_at_end(player->timeline) && !player->playback.backwards)
        transport_jump(player, 0);
    player_play(player, player->playback.backwards);
}

static void reverse(struct player *player, int)
{
    bool backwards = !(player->playback.playing && player->playback.backwards);
    player_pause(player);
    if (backwards && player->timeline->step == 0)
        transport_jump(player, TIMELINE_END);
    player_play(player, backwards);
}

static void move_a_step(struct player *player, int way)
{
    const struct timeline *timeline = player->timeline;
    bool stays = way < 0 && (timeline->step == 0 || timeline->detail > 0);
    transport_jump(player, stays ? timeline->step : timeline->step + (uint32_t)way);
}

static void move_a_detail(struct player *player, int way)
{
    player_pause(player);
    player->playback.backwards = false;
    (way > 0 ? timeline_next_detail : timeline_previous_detail)(player->timeline);
}

/* Going forward plays the steps on the way. A second press skips them. */
void transport_moment(struct player *player, int way)
{
    bool is_played = way > 0 && !player->awaits_moment;
    transport_jump(player, is_played ? player->timeline->step : way > 0 ? TIMELINE_END : 0);
    player->awaits_moment = player->timeline->stops_at_moment =
        way > 0 || player->timeline->step > 0;
    if (is_played)
        player_play(player, false);
}

static void go_to_end(struct player *player, int way)
{
    transport_jump(player, way > 0 ? TIMELINE_END : 0);
}

static void change_speed(struct player *player, int way)
{
    playback_change_speed(&player->playback, player->timeline, way);
}

static void offer_pause(const struct player *player, struct hint *hint)
{
    if (player->playback.playing)
        hint->meaning = "pause";
}

const struct action play_action = {"Space",
                                   "play",
                                   "play or pause",
                                   play_or_pause,
                                   .bindings = {{' ', 0}},
                                   .adjust_hint = offer_pause};
const struct action step_action = {"Left Right",
                                   "step",
                                   "a step back, forward",
                                   move_a_step,
                                   .bindings = {{PRESS_LEFT, -1}, {PRESS_RIGHT, 1}},
                                   .unicode_keys = "← →"};
const struct action speed_action = {"Up Down",
                                    "speed",
                                    "faster, slower",
                                    change_speed,
                                    .bindings = {{PRESS_UP, 1}, {PRESS_DOWN, -1}},
                                    .unicode_keys = "↑ ↓"};
const struct action detail_action = {", .", nullptr, "a detail back, forward", move_a_detail,
                                     .bindings = {{',', -1}, {'.', 1}}};
const struct action ends_action = {"Home End", nullptr, "ends; or a number, Enter", go_to_end,
                                   .bindings = {{PRESS_HOME, -1}, {PRESS_END, 1}}};
const struct action reverse_action = {"r", nullptr, "play backwards", reverse,
                                      .bindings = {{'r', 0}}};
