#include "app/teach/teaching.h"

#include <string.h>

#include "app/frame.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "app/transport.h"
#include "app/watch/watching.h"
#include "base/number.h"
#include "base/text.h"

/* Seconds for playing from one stop to the next. */
static const double LONGEST_WALK = 8;

static const char QUESTION[] = "Question:";

struct teaching {
    const struct lesson *lesson;
    size_t stop;
    bool is_on_way;               /* the runs have yet to come to that stop */
    int given;                    /* the answer that led to it, or -1 */
    struct display_options users; /* as the lesson began */
};

static struct teaching *teaching_of(const struct player *player)
{
    return player->mode_states[MODE_LESSON];
}

struct viewpoint teaching_viewpoint(const struct lesson_stop *stop)
{
    return (struct viewpoint){.arrangement =
                                  stop->view == VIEW_OVERLAY ? ARRANGE_OVERLAY : ARRANGE_BEST,
                              .explains = stop->view == VIEW_EXPLAIN,
                              .compares = stop->view == VIEW_COMPARE};
}

static void go_to_stop(struct player *player, int index)
{
    struct teaching *teaching = teaching_of(player);
    const struct lesson_stop *stop = &teaching->lesson->stops[index];
    const struct lesson_scene *scene = &teaching->lesson->scenes[stop->scene];
    /* The teacher may have changed anything since the last click. */
    bool is_set = player->entry == stop->scene && player->mode == MODE_LESSON &&
                  !player->document.maze && lineup_equal(&player->options.lineup, &scene->lineup) &&
                  solve_options_equal(player->options.solve, scene->solve) &&
                  player->options.solve.unit == scene->solve.unit;
    bool plays = is_set && (size_t)index == teaching->stop + 1 &&
                 stop->step > player->timeline->step && stop->view != VIEW_COMPARE;
    if (!is_set) {
        player->options.lineup = scene->lineup;
        player->options.solve = scene->solve;
        player_load(player, stop->scene, MODE_LESSON);
    }
    if (player->status != PLAYER_RUNNING)
        return;
    /* What the teacher has chosen with v or f stays, until the lesson changes its own mind. */
    const struct lesson_stop *before = &teaching->lesson->stops[teaching->stop];
    if (!is_set || stop->labels != before->labels || stop->fog != before->fog)
        player->options.display = lesson_display(teaching->lesson, stop, teaching->users);
    player->options.display.highlights = nullptr;
    teaching->stop = (size_t)index;
    teaching->given = -1;
    teaching->is_on_way = plays;
    player->panel.title = nullptr;
    struct viewpoint viewpoint = teaching_viewpoint(stop);
    watching_open(player, viewpoint.explains, viewpoint.compares);
    player->viewpoint.arrangement = viewpoint.arrangement;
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
    teaching->users = player->options.display;
    player->options.display = lesson_display(lesson, lesson->stops, teaching->users);
    player->mode = player->home = MODE_LESSON;
    player->options.paused = true;
    go_to_stop(player, 0);
}

struct lesson_place teaching_place(const struct player *player)
{
    return (struct lesson_place){teaching_of(player)->stop, teaching_of(player)->given};
}

void teaching_resume(struct player *player, struct lesson_place place)
{
    struct teaching *teaching = teaching_of(player);
    if (place.stop >= teaching->lesson->stop_count)
        return;
    go_to_stop(player, (int)place.stop);
    teaching->is_on_way = false;
    if (place.stop > 0 && teaching->lesson->stops[place.stop - 1].has_answer)
        teaching->given = place.given;
    if (player->status == PLAYER_RUNNING)
        transport_jump(player, teaching->lesson->stops[place.stop].step);
}

static void click(struct player *player, int way)
{
    const struct teaching *teaching = teaching_of(player);
    /* A click on the way to a stop skips the rest of the way. */
    size_t next = teaching->is_on_way && way > 0 ? teaching->stop : teaching->stop + (size_t)way;
    if (next < teaching->lesson->stop_count)
        saving_guard(player, go_to_stop, (int)next);
    else if (way > 0)
        words_add(&player->notice, "That was the last stop%s.",
                  player->options.is_in_page ? "" : "; q quits");
    else
        words_add(&player->notice, "This is the first stop.");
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

/* The stop, while the runs stand at it. Between stops this is nullptr, and the solver tells its own
 * story. */
static const struct lesson_stop *stop_on_show(const struct player *player)
{
    const struct teaching *teaching = teaching_of(player);
    const struct lesson_stop *stop = &teaching->lesson->stops[teaching->stop];
    bool is_there = shows_scene(player) && !teaching->is_on_way &&
                    player->timeline->goal == stop->step && player->timeline->detail == 0;
    return is_there ? stop : nullptr;
}

static struct caption caption_of(const struct teaching *teaching, size_t index)
{
    const struct lesson_stop *stop = &teaching->lesson->stops[index];
    struct caption caption = {stop->is_question ? QUESTION : nullptr,
                              lesson_text(teaching->lesson, index),
                              .is_question = stop->is_question, .takes_answer = stop->has_answer,
                              .choice_count = stop->choice_count};
    if (teaching->given >= 0 && !stop->is_question)
        caption.lead = teaching->given == stop[-1].answer ? "Right." : "No.";
    memcpy(caption.choices, stop->choices, sizeof caption.choices);
    return caption;
}

/* The caption keeps one height through a scene, so that the maze holds still. */
static void aim(const struct player *player, struct viewpoint *viewpoint)
{
    const struct lesson *lesson = teaching_of(player)->lesson;
    watching_aim(player, viewpoint);
    if (stop_on_show(player))
        viewpoint->display.highlights = &stop_on_show(player)->highlights;
    struct caption_needs *needs = &viewpoint->caption;
    for (size_t i = 0; shows_scene(player) && i < lesson->stop_count; i++) {
        const struct lesson_stop *stop = &lesson->stops[i];
        if (stop->scene != player->entry)
            continue;
        int length = (int)sizeof QUESTION + text_columns(lesson_text(lesson, i).text);
        int note_length = (int)sizeof "Note:" + text_columns(stop->note.text);
        needs->length = max_int(needs->length, max_int(length, note_length));
        for (int choice = 0; choice < stop->choice_count; choice++) {
            needs->question_length = max_int(needs->question_length, length);
            needs->choice_length =
                max_int(needs->choice_length, text_columns(stop->choices[choice].text.text));
        }
    }
}

static void describe(const struct player *player, struct scene *scene)
{
    const struct teaching *teaching = teaching_of(player);
    const struct lesson_stop *stop = stop_on_show(player);
    watching_describe(player, scene);
    scene->hints[scene->hint_count++] = (struct hint){"PgDn PgUp", "next, back"};
    if (!shows_scene(player))
        return;
    scene->position = (struct words){};
    words_add(&scene->position, "%zu of %zu", teaching->stop + 1, teaching->lesson->stop_count);
    if (!stop)
        return;
    scene->caption = caption_of(teaching, teaching->stop);
    scene->asks_ahead = stop->is_question;
    if (stop->has_answer)
        scene->hints[scene->hint_count++] =
            (struct hint){caption_letters(stop->choice_count), "answer"};
    if (stop->note.text[0])
        scene->hints[scene->hint_count++] = (struct hint){"t", "note"};
}

static void answer(struct player *player, int choice)
{
    struct teaching *teaching = teaching_of(player);
    size_t asked = teaching->stop;
    click(player, 1);
    if (teaching->stop == asked + 1)
        teaching->given = choice;
}

/* While a question has choices, their letters answer it. */
static void press(struct player *player, uint32_t code)
{
    const struct lesson_stop *stop = stop_on_show(player);
    if (stop && stop->has_answer && code >= 'a' && code < 'a' + (uint32_t)stop->choice_count)
        answer(player, (int)(code - 'a'));
    else if (stop && code == 't' && stop->note.text[0])
        words_add(&player->message, "Note: %s", stop->note.text);
    else
        action_perform(player, code);
}

static void handle_mouse(struct player *player, struct key key)
{
    const struct lesson_stop *stop = stop_on_show(player);
    int choice = -1;
    if (stop && stop->has_answer && key.code == MOUSE_DOWN) {
        struct caption caption = caption_of(teaching_of(player), teaching_of(player)->stop);
        choice = mouse_choice(player, &caption, key);
    }
    if (choice >= 0)
        answer(player, choice);
    else
        watching_mouse(player, key);
}

const struct mode teaching_mode = {
    .state_size = sizeof(struct teaching),
    .key = press,
    .mouse = handle_mouse,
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
