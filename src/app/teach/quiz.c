#include "app/teach/quiz.h"

#include <inttypes.h>

#include "app/camera.h"
#include "app/frame.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "app/teach/question.h"
#include "app/transport.h"
#include "base/number.h"
#include "generate/recipe.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"

/* Questions come from the beginning of a long run, since each must be played up to. */
enum { STEPS_CONSIDERED = 400 };
enum { QUIZ_LENGTH = 10 };
/* Seconds for playing from one question to the next. */
static const double LONGEST_WALK = 2;

struct quiz {
    uint64_t seed;
    struct words subject; /* the maze and the algorithms */
    struct words earlier; /* the scores of the quizzes before, a line each */
    struct quiz_item {
        const struct algorithm *algorithm;
        uint32_t step;
        struct question question;
    } items[QUIZ_LENGTH];
    int count, current, answered, score;
    int given; /* the answer to the current question, or -1 */
};

static struct quiz *quiz_of(const struct player *player)
{
    return player->mode_states[MODE_QUIZ];
}

static const struct quiz_item *current_item(const struct player *player)
{
    const struct quiz *quiz = quiz_of(player);
    return &quiz->items[quiz->current];
}

/* Draws up to `wanted` of the moments that matter, in order, and no two so close that the answer to
 * one would lie beyond the next. */
static void add_questions(struct quiz *quiz, struct timeline *timeline, int wanted,
                          struct random *random)
{
    uint32_t steps[STEPS_CONSIDERED];
    int count = 0;
    timeline_arrive(timeline, STEPS_CONSIDERED + 2 * MAX_CHOICES);
    for (uint32_t step = 0; step < STEPS_CONSIDERED && step < timeline_last_step(timeline);
         step++) {
        timeline_arrive(timeline, step);
        if (question_matters(timeline->runs))
            steps[count++] = step;
    }
    uint32_t earliest = 0;
    for (int i = 0; i < count && wanted > 0; i++) {
        if (steps[i] < earliest || random_below(random, count - i) >= wanted)
            continue;
        timeline_arrive(timeline, steps[i]);
        struct quiz_item *item = &quiz->items[quiz->count++];
        *item = (struct quiz_item){run_algorithm(timeline->runs), steps[i],
                                   question_make(timeline->runs, random)};
        earliest = item->question.answer_step;
        wanted--;
    }
}

static void pose(struct player *player)
{
    struct quiz *quiz = quiz_of(player);
    const struct quiz_item *item = current_item(player);
    quiz->given = -1;
    if (player->mode != MODE_QUIZ || run_algorithm(player->timeline->runs) != item->algorithm)
        player_enter(player, MODE_QUIZ);
    if (player->status == PLAYER_RUNNING)
        player_play_to(player, item->step, LONGEST_WALK);
}

void quiz_begin(struct player *player, struct lineup lineup, uint64_t seed)
{
    struct quiz quiz = {.seed = seed, .earlier = quiz_scores(player)};
    words_add(&quiz.subject, "%s", player_entry(player)->label.name);
    struct random random = {seed};
    for (size_t i = 0; i < lineup.count; i++) {
        struct timeline *timeline =
            timeline_create(player_maze(player), &(struct lineup){{lineup.members[i]}, 1},
                            player->options.solve, TIMELINE_MEMORY_CAP);
        if (!timeline) {
            player->status = PLAYER_NO_MEMORY;
            return;
        }
        add_questions(&quiz, timeline, divide_up(QUIZ_LENGTH - quiz.count, (int)(lineup.count - i)),
                      &random);
        timeline_destroy(timeline);
        words_add(&quiz.subject, "%s%s", i ? "," : " with ", lineup.members[i]->name);
    }
    if (quiz.count == 0) {
        words_add(
            &player->message,
            "This run never has a choice to make, so there is nothing to ask. Try another maze.");
        return;
    }
    *quiz_of(player) = quiz;
    pose(player);
}

static void open_on_focus(struct player *player)
{
    const struct timeline *timeline = player->timeline;
    const struct algorithm *algorithm = run_algorithm(&timeline->runs[timeline->focus]);
    if (timeline->runs[timeline->focus].source->is_program)
        words_add(&player->notice, "There is no quiz on a robot; Tab focuses an algorithm.");
    else
        quiz_begin(player, (struct lineup){{algorithm}, 1},
                   short_seed(player->options.next_seed++));
}

/* Whether the question is on show, and waits for its answer. */
static bool is_asking(const struct player *player)
{
    return quiz_of(player)->given < 0 && !player->playback.playing;
}

static void answer(struct player *player, int choice)
{
    struct quiz *quiz = quiz_of(player);
    const struct question *question = &current_item(player)->question;
    if (!is_asking(player) || choice >= question->choice_count)
        return;
    quiz->given = choice;
    quiz->answered++;
    quiz->score += choice == question->right;
    transport_jump(player, question->answer_step);
}

static void answer_cell(struct player *player, struct point cell)
{
    const struct question *question = &current_item(player)->question;
    for (int i = 0; i < question->choice_count; i++)
        if (question->choices[i].has_cell && same_point(question->choices[i].cell, cell))
            answer(player, i);
}

static void answer_way(struct player *player, int direction)
{
    const struct run *run = player->timeline->runs;
    if (run->source->walks)
        answer_cell(player, neighbour(run_latest_event(run).at, (enum direction)direction));
}

static void go_on(struct player *player, int unused)
{
    struct quiz *quiz = quiz_of(player);
    if (player->playback.playing) {
        transport_jump(player, current_item(player)->step);
    } else if (quiz->answered == quiz->count) {
        action_go_home(player, unused);
    } else if (quiz->given >= 0) {
        quiz->current++;
        pose(player);
    }
}

static struct caption caption_of(const struct question *question)
{
    struct caption caption = {"Question:", question->text, .is_question = true,
                              .choice_count = question->choice_count,
                              .subject = question->has_subject ? &question->subject : NULL};
    for (int i = 0; i < question->choice_count; i++)
        caption.choices[i] = question->choices[i];
    return caption;
}

static void handle_mouse(struct player *player, struct key key)
{
    struct layout layout = player_layout(player);
    if (mouse_take_common(player, &layout, key) || key.code != MOUSE_DOWN)
        return;
    const struct viewport *viewport = &layout.panes[0].viewport;
    if (!is_asking(player)) {
        go_on(player, 0);
        return;
    }
    if (box_contains(viewport->frame, key.x, key.y))
        answer_cell(player, viewport_cell_at(viewport, key.x, key.y));
    struct caption caption = caption_of(&current_item(player)->question);
    for (int i = 0; i < caption.choice_count; i++)
        if (box_contains(caption_choice_box(layout.text, &caption, player->look, i), key.x, key.y))
            answer(player, i);
}

static void show_verdict(const struct player *player, struct caption *caption)
{
    const struct quiz *quiz = quiz_of(player);
    const struct question *question = &current_item(player)->question;
    const struct run *run = player->timeline->runs;
    caption->lead = quiz->given == question->right ? "Right." : "No.";
    words_add(&caption->text, "The answer is %c", 'A' + question->right);
    if (run->source->walks)
        words_add(&caption->text, ", %s", direction_name(run_latest_event(run).facing));
    words_add(&caption->text, ": ");
    if (question->has_subject && run_marks(run, question->subject))
        presenter_of(run).narrator->facts(run, question->subject, &caption->text);
    else
        presenter_of(run).narrator->sentence(run, run_step(run), &caption->text);
    if (quiz->answered == quiz->count)
        words_add(&caption->text, " Your score is %d of %d.", quiz->score, quiz->count);
}

static void describe(const struct player *player, struct scene *scene)
{
    const struct quiz *quiz = quiz_of(player);
    const struct question *question = &current_item(player)->question;
    struct caption *caption = &scene->caption;
    words_add(&scene->status, "Question %d of %d   score %d   seed %" PRIu64, quiz->current + 1,
              quiz->count, quiz->score, quiz->seed);
    if (quiz->given >= 0)
        show_verdict(player, caption);
    else if (is_asking(player))
        *caption = caption_of(question);
}

struct words quiz_scores(const struct player *player)
{
    const struct quiz *quiz = quiz_of(player);
    struct words words = quiz->earlier;
    if (quiz->answered == 0)
        return words;
    words_add(&words, "Score %d of %d", quiz->score, quiz->count);
    if (quiz->answered < quiz->count)
        words_add(&words, " (%d not answered)", quiz->count - quiz->answered);
    words_add(&words, " on %s, seed %" PRIu64 "\n", quiz->subject.text, quiz->seed);
    return words;
}

static void offer_letters(const struct player *player, struct hint *hint)
{
    static const char *const letters[MAX_CHOICES + 1] = {"", "A", "A B", "A B C", "A B C D"};
    hint->keys = is_asking(player) ? letters[current_item(player)->question.choice_count] : NULL;
}

static void hide_while_asking(const struct player *player, struct hint *hint)
{
    if (is_asking(player))
        hint->keys = NULL;
}

static const struct action *const actions[] = {
    ACTION("A B C D", "answer", "answer; or click", answer,
           .bindings = {{'a', 0}, {'b', 1}, {'c', 2}, {'d', 3}}, .adjust_hint = offer_letters),
    ACTION("Space", "go on", "go on to the next one", go_on,
           .bindings = {{' ', 0}, {PRESS_ENTER, 0}, {PRESS_PAGE_DOWN, 0}},
           .adjust_hint = hide_while_asking),
    ACTION("Esc", "leave", "leave the quiz", action_go_home,
           .bindings = {{PRESS_ESCAPE, 0}, {'z', 0}}),
    &zoom_action,
    &quit_action,

    ACTION("Arrows", NULL, "answer where it goes", answer_way,
           .bindings =
               {{PRESS_UP, NORTH}, {PRESS_RIGHT, EAST}, {PRESS_DOWN, SOUTH}, {PRESS_LEFT, WEST}}),
    &pan_action,
    &fit_action,
    &help_action,
    NULL,
};

static struct lineup subject_alone(const struct player *player)
{
    return (struct lineup){{current_item(player)->algorithm}, 1};
}

/* The caption keeps one height through the quiz, so that the maze holds still. */
static void aim(const struct player *player, struct viewpoint *viewpoint)
{
    enum { LONGEST_VERDICT = 210, LONGEST_QUESTION = 100 };
    viewpoint->arrangement = ARRANGE_OVERLAY;
    viewpoint->needs_cells = true;
    viewpoint->caption =
        (struct caption_needs){.length = LONGEST_VERDICT, .question_length = LONGEST_QUESTION};
    if (!viewpoint->panned) {
        viewpoint->centre = question_centre(&current_item(player)->question);
        viewpoint->panned = !player->playback.playing;
    }
}

const struct mode quiz_mode = {
    .state_size = sizeof(struct quiz),
    .key = action_perform,
    .mouse = handle_mouse,
    .draw = frame_draw,
    .open = open_on_focus,
    .actions = actions,
    .lineup = subject_alone,
    .aim = aim,
    .describe = describe,
};
