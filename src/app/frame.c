#include "app/frame.h"

#include <inttypes.h>

#include "app/action.h"
#include "view/screen.h"

static struct words notice_of(const struct player *player)
{
    const struct timeline *timeline = player->timeline;
    enum recording_state state = timeline_state(timeline);
    struct words words = {0};
    if (player->typing)
        words_add(&words, "Go to step %" PRIu32 "   (Enter goes, Esc cancels)", player->typed_step);
    else if (player->panel.title && player->panel.is_menu)
        words_add(&words, "Up and Down choose a maze, Enter plays it, Esc closes the menu.");
    else if (player->panel.title)
        words_add(&words, "Esc closes the help. man mazewave has the rules.");
    else if (timeline_is_travelling(timeline) && !player->playback.playing)
        words_add(&words, "On the way there: at step %" PRIu32 " so far. Esc stops.",
                  timeline->step);
    else if (state > RECORDING_WHOLE && timeline_is_at_end(timeline))
        words_add(&words, "Recording stopped: %s. mazewave solve can finish it.",
                  state == RECORDING_FULL ? "it reached the 2 GB cap" : "out of memory");
    else
        words = player->notice;
    return words;
}

void player_draw(const struct player *player, struct canvas *canvas)
{
    const struct shelf *shelf = &player->library->shelves[player->shelf];
    struct scene scene = {.name = shelf->name,
                          .timeline = player->timeline,
                          .census = player->census,
                          .playback = &player->playback,
                          .viewpoint = player->viewpoint,
                          .notice = notice_of(player),
                          .panel = player->panel.title ? &player->panel : NULL};
    struct series series = library_series(player->library, player->shelf);
    if (series.count > 1)
        words_add(&scene.position, "%s %zu of %zu", shelf->about ? "example" : "maze",
                  player->shelf - series.first + 1, series.count);
    action_list_hints(player, &scene);
    screen_draw(canvas, &scene);
}
