#include "app/teach/teaching.h"

#include "app/saving.h"
#include "app/transport.h"
#include "app/watch/watch.h"

static const double LONGEST_WALK = 8;

static void go_to_stop(struct player *player, int index)
{
    const struct lesson_stop *stop = &player->lesson->stops[index];
    const struct lesson_scene *scene = &player->lesson->scenes[stop->scene];
    /* The teacher may have changed anything since the last click. */
    bool is_set = player->entry == stop->scene && player->mode == MODE_WATCH &&
                  !player->editor.document.maze &&
                  lineup_equal(&player->options.lineup, &scene->lineup) &&
                  solve_options_equal(player->options.solve, scene->solve);
    bool plays = is_set && (size_t)index == player->stop + 1 &&
                 stop->step > player->timeline->step && stop->view != VIEW_COMPARE;
    if (!is_set) {
        player->options.lineup = scene->lineup;
        player->options.solve = scene->solve;
        player_load(player, stop->scene, MODE_WATCH);
    }
    if (player->status != PLAYER_RUNNING)
        return;
    player->stop = (size_t)index;
    player->is_on_way = plays;
    player->panel.title = NULL;
    player->explains = stop->view == VIEW_EXPLAIN;
    player->viewpoint.arrangement = stop->view == VIEW_OVERLAY ? ARRANGE_OVERLAY : ARRANGE_BEST;
    timeline_set_focus(player->timeline, stop->focus);
    if (plays)
        player_play_to(player, stop->step, LONGEST_WALK);
    else
        transport_jump(player, stop->step);
    if (stop->view == VIEW_COMPARE)
        course_compare(player, 0);
}

void teaching_begin(struct player *player, const struct lesson *lesson)
{
    player->lesson = lesson;
    player->options.paused = true;
    go_to_stop(player, 0);
}

void teaching_click(struct player *player, int way)
{
    if (!player->lesson) {
        if (player->mode == MODE_WATCH)
            transport_moment(player, way);
        return;
    }
    /* A click on the way to a stop skips the rest of the way. */
    size_t next = player->is_on_way && way > 0 ? player->stop : player->stop + (size_t)way;
    if (next < player->lesson->stop_count)
        saving_guard(player, go_to_stop, (int)next);
    else
        words_add(&player->notice,
                  way > 0 ? "That was the last stop; q quits." : "This is the first stop.");
}

void teaching_turn_to(struct player *player, int entry)
{
    for (size_t i = 0; player->lesson && i < player->lesson->stop_count; i++)
        if (player->lesson->stops[i].scene == (size_t)entry) {
            go_to_stop(player, (int)i);
            return;
        }
    player_load(player, (size_t)entry, MODE_WATCH);
}

void teaching_show(const struct player *player, struct scene *scene)
{
    if (!player_is_teaching(player))
        return;
    const struct lesson *lesson = player->lesson;
    scene->position = (struct words){0};
    words_add(&scene->position, "%zu of %zu", player->stop + 1, lesson->stop_count);
    /* What is said at a stop would give away what happens on the way to it. */
    const struct lesson_stop *stop = &lesson->stops[player->stop - player->is_on_way];
    scene->caption.lead = stop->is_question ? "Question:" : "";
    scene->caption.text = stop->text;
    scene->asks_ahead =
        stop->is_question && player->timeline->step == stop->step && player->timeline->detail == 0;
    if (scene->asks_ahead && !scene->message.text[0])
        words_add(&scene->message, "What do you think?");
}
