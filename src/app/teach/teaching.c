#include "app/teach/teaching.h"

#include "app/frame.h"
#include "app/saving.h"
#include "app/transport.h"
#include "app/watch/watching.h"

/* Seconds for playing from one stop to the next. */
static const double LONGEST_WALK = 8;

static const char QUESTION[] = "Question:";

struct teaching {
    const struct lesson *lesson;
    size_t stop;
    bool is_on_way; /* the runs have yet to come to that stop */
};

static struct teaching *teaching_of(const struct player *player)
{
    return player->mode_states[MODE_LESSON];
}

static void go_to_stop(struct player *player, int index)
{
    struct teaching *teaching = teaching_of(player);
    const struct lesson_stop *stop = &teaching->lesson->stops[index];
    const struct lesson_scene *scene = &teaching->lesson->scenes[stop->scene];
    /* The teacher may have changed anything since the last click. */
    bool is_set = player->entry == stop->scene && player->mode == MODE_LESSON &&
                  !player->document.maze && lineup_equal(&player->options.lineup, &scene->lineup) &&
                  solve_options_equal(player->options.solve, scene->solve);
    bool plays = is_set && (size_t)index == teaching->stop + 1 &&
                 stop->step > player->timeline->step && stop->view != VIEW_COMPARE;
    if (!is_set) {
        player->options.lineup = scene->lineup;
        player->options.solve = scene->solve;
        player_load(player, stop->scene, MODE_LESSON);
    }
    if (player->status != PLAYER_RUNNING)
        return;
    teaching->stop = (size_t)index;
    teaching->is_on_way = plays;
    player->panel.title = NULL;
    watching_open(player, stop->view == VIEW_EXPLAIN, stop->view == VIEW_COMPARE);
    player->viewpoint.arrangement = stop->view == VIEW_OVERLAY ? ARRANGE_OVERLAY : ARRANGE_BEST;
    timeline_set_focus(player->timeline, stop->focus);
    if (plays)
        player_play_to(player, stop->step, LONGEST_WALK);
    else
        transport_jump(player, stop->step);
}

void teaching_begin(struct player *player, const struct lesson *lesson)
{
    struct teaching *teaching = teaching_of(player);
    teaching->lesson = lesson;
    player->mode = player->home = MODE_LESSON;
    player->options.paused = true;
    go_to_stop(player, 0);
}

static void click(struct player *player, int way)
{
    const struct teaching *teaching = teaching_of(player);
    /* A click on the way to a stop skips the rest of the way. */
    size_t next = teaching->is_on_way && way > 0 ? teaching->stop : teaching->stop + (size_t)way;
    if (next < teaching->lesson->stop_count)
        saving_guard(player, go_to_stop, (int)next);
    else
        words_add(&player->notice,
                  way > 0 ? "That was the last stop; q quits." : "This is the first stop.");
}

/* The maze of a scene opens at its first stop. */
static void turn_to(struct player *player, int entry)
{
    const struct teaching *teaching = teaching_of(player);
    for (size_t i = 0; i < teaching->lesson->stop_count; i++)
        if (teaching->lesson->stops[i].scene == (size_t)entry) {
            go_to_stop(player, (int)i);
            return;
        }
    watching_turn_to(player, entry);
}

static void follow(struct player *player)
{
    struct teaching *teaching = teaching_of(player);
    if (player->timeline->step >= teaching->lesson->stops[teaching->stop].step)
        teaching->is_on_way = false;
}

/* False while the teacher has turned to some other maze. */
static bool shows_scene(const struct player *player)
{
    const struct teaching *teaching = teaching_of(player);
    return player->entry == teaching->lesson->stops[teaching->stop].scene;
}

/* The caption keeps one height through a scene, so that the maze holds still. */
static void aim(const struct player *player, struct viewpoint *viewpoint)
{
    const struct lesson *lesson = teaching_of(player)->lesson;
    watching_aim(player, viewpoint);
    if (shows_scene(player))
        viewpoint->caption.length =
            (int)sizeof QUESTION + lesson->scenes[player->entry].longest_text;
}

static void describe(const struct player *player, struct scene *scene)
{
    const struct teaching *teaching = teaching_of(player);
    watching_describe(player, scene);
    scene->hints[scene->hint_count++] = (struct hint){"PgDn PgUp", "next, back"};
    if (!shows_scene(player))
        return;
    const struct lesson *lesson = teaching->lesson;
    scene->position = (struct words){0};
    words_add(&scene->position, "%zu of %zu", teaching->stop + 1, lesson->stop_count);
    /* Between stops, the solver tells its own story. */
    const struct lesson_stop *stop = &lesson->stops[teaching->stop];
    if (teaching->is_on_way || player->timeline->goal != stop->step || player->timeline->detail > 0)
        return;
    scene->caption = (struct caption){stop->is_question ? QUESTION : NULL, stop->text,
                                      .is_question = stop->is_question};
    scene->asks_ahead = stop->is_question;
}

const struct mode teaching_mode = {
    .state_size = sizeof(struct teaching),
    .key = action_perform,
    .mouse = watching_mouse,
    .draw = frame_draw,
    .enter = watching_enter,
    .actions = watching_actions,
    .is_timed = true,
    .has_legend = true,
    .aim = aim,
    .describe = describe,
    .turn_to = turn_to,
    .click = click,
    .follow = follow,
};
