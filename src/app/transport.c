#include "app/transport.h"

void transport_jump(struct player *player, uint32_t step)
{
    player_pause(player);
    player->playback.backwards = false;
    timeline_seek(player->timeline, step);
}

void transport_toggle(struct player *player, int unused)
{
    (void)unused;
    if (player->playback.playing || timeline_is_travelling(player->timeline)) {
        player_pause(player);
        return;
    }
    if (timeline_is_at_end(player->timeline) && !player->playback.backwards)
        transport_jump(player, 0);
    player_play(player, player->playback.backwards);
}

void transport_reverse(struct player *player, int unused)
{
    (void)unused;
    bool backwards = !(player->playback.playing && player->playback.backwards);
    player_pause(player);
    if (backwards && player->timeline->step == 0)
        transport_jump(player, TIMELINE_END);
    player_play(player, backwards);
}

void transport_step(struct player *player, int way)
{
    const struct timeline *timeline = player->timeline;
    bool stays = way < 0 && (timeline->step == 0 || timeline->detail > 0);
    transport_jump(player, stays ? timeline->step : timeline->step + (uint32_t)way);
}

void transport_detail(struct player *player, int way)
{
    player_pause(player);
    player->playback.backwards = false;
    (way > 0 ? timeline_next_detail : timeline_previous_detail)(player->timeline);
}

/* Forward, the way there is played, unless the key is pressed again. */
void transport_moment(struct player *player, int way)
{
    bool is_played = way > 0 && !player->awaits_moment;
    transport_jump(player, is_played ? player->timeline->step : way > 0 ? TIMELINE_END : 0);
    player->awaits_moment = player->timeline->stops_at_moment =
        way > 0 || player->timeline->step > 0;
    if (is_played)
        player_play(player, false);
}

void transport_end(struct player *player, int way)
{
    transport_jump(player, way > 0 ? TIMELINE_END : 0);
}

void transport_speed(struct player *player, int way)
{
    playback_change_speed(&player->playback, player->timeline, way);
}
