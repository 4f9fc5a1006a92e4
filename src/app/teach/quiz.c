#include "app/teach/quiz.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/camera.h"
#include "app/frame.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "app/teach/quiz_results.h"
#include "app/transport.h"
#include "base/array.h"
#include "generate/recipe.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"

/* Seconds for playing from one question to the next. */
static const double LONGEST_WALK = 2;

struct quiz {
    struct quiz_paper *papers; /* the last is the one in hand */
    size_t count, capacity;
    int current;
};

static struct quiz *quiz_of(const struct player *player)
{
    return player->mode_states[MODE_QUIZ];
}

static struct quiz_paper *paper_of(const struct player *player)
{
    return &quiz_of(player)->papers[quiz_of(player)->count - 1];
}

static struct quiz_item *current_item(const struct player *player)
{
    return &paper_of(player)->items[quiz_of(player)->current];
}

const struct quiz_paper *quiz_paper_at(const struct player *player, size_t index)
{
    return index < quiz_of(player)->count ? &quiz_of(player)->papers[index] : nullptr;
}

static void pose(struct player *player, int index)
{
    quiz_of(player)->current = index;
    const struct quiz_item *item = current_item(player);
    if (index == 0 || strcmp(item->title.text, item[-1].title.text) != 0)
        player_enter(player, MODE_QUIZ);
    if (player->status == PLAYER_RUNNING)
        player_play_to(player, item->step, LONGEST_WALK);
}

void quiz_begin(struct player *player, const struct lineup *lineup, uint64_t seed)
{
    struct quiz *quiz = quiz_of(player);
    struct error error;
    if (!lineup_accepts(lineup, player_maze(player), &error)) {
        player->message = (struct words){};
        words_add(&player->message, "There is no quiz: %s.", error.text);
        return;
    }
    struct quiz_paper *papers =
        array_reserve(quiz->papers, &quiz->capacity, quiz->count + 1, sizeof *papers);
    if (papers) {
        quiz->papers = papers;
        papers[quiz->count] = (struct quiz_paper){.lineup = *lineup, .seed = seed};
        words_add(&papers[quiz->count].maze_name, "%s", player_entry(player)->label.name);
    }
    if (!papers ||
        !quiz_paper_set(&papers[quiz->count], player_maze(player), player->options.solve)) {
        player->status = PLAYER_NO_MEMORY;
    } else if (papers[quiz->count].count == 0) {
        words_add(&player->message, "This run has no choice to make that its rule alone decides, "
                                    "so there is nothing to ask. Try another maze.");
    } else {
        quiz->count++;
        pose(player, 0);
    }
}

struct quiz_place quiz_place_of(const struct player *player)
{
    return (struct quiz_place){paper_of(player), quiz_of(player)->current};
}

void quiz_resume(struct player *player, const char *given, int current)
{
    struct quiz_paper *paper = paper_of(player);
    int answered = 0;
    for (; answered < paper->count && given[answered]; answered++) {
        int choice = given[answered] - 'A';
        if (choice < 0 || choice >= paper->items[answered].question.choice_count)
            break;
        paper->items[answered].given = choice;
    }
    /* It is the latest that was answered, or else the next. */
    quiz_of(player)->current = answered - (answered > current || answered == paper->count);
    player_enter(player, MODE_QUIZ);
    const struct quiz_item *item = current_item(player);
    if (player->status == PLAYER_RUNNING)
        transport_jump(player, item->given < 0 ? item->step : item->question.answer_step);
}

static void open_on_focus(struct player *player)
{
    const struct timeline *timeline = player->timeline;
    const struct run *run = &timeline->runs[timeline->focus];
    struct lineup alone =
        lineup_of((struct entrant){run_algorithm(run), run->options.settings, ""});
    if (run->source->is_program)
        words_add(&player->notice,
                  "There is no quiz on your own program; a adds an algorithm, and Tab focuses it.");
    else
        quiz_begin(player, &alone, short_seed(player->options.next_seed++));
}

/* Whether the question is on show, and waits for its answer. */
static bool is_asking(const struct player *player)
{
    return current_item(player)->given < 0 && !player->playback.playing;
}

static void answer(struct player *player, int choice)
{
    struct quiz_item *item = current_item(player);
    if (!is_asking(player) || choice < 0 || choice >= item->question.choice_count)
        return;
    item->given = choice;
    transport_jump(player, item->question.answer_step);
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
    const struct quiz_paper *paper = paper_of(player);
    if (player->playback.playing) {
        transport_jump(player, current_item(player)->step);
    } else if (quiz_paper_answered(paper) == paper->count) {
        action_go_home(player, unused);
        player->panel = quiz_results_panel(paper);
    } else if (current_item(player)->given >= 0) {
        pose(player, quiz_of(player)->current + 1);
    }
}

static struct caption caption_of(const struct question *question)
{
    struct caption caption = {"Question:",
                              question->text,
                              .is_question = true,
                              .takes_answer = true,
                              .choice_count = question->choice_count,
                              .subject = question->has_subject ? &question->subject : nullptr};
    memcpy(caption.choices, question->choices, sizeof caption.choices);
    return caption;
}

static void handle_mouse(struct player *player, struct key key)
{
    struct layout layout = player_layout(player);
    if (mouse_take_common(player, &layout, key) || key.code != MOUSE_DOWN)
        return;
    struct caption caption = caption_of(&current_item(player)->question);
    if (is_asking(player))
        answer(player, mouse_choice(player, &caption, key));
    else
        go_on(player, 0);
}

static void show_verdict(const struct player *player, struct caption *caption)
{
    const struct quiz_paper *paper = paper_of(player);
    const struct quiz_item *item = current_item(player);
    const struct question *question = &item->question;
    const struct run *run = player->timeline->runs;
    caption->lead = item->given == question->right ? "Right." : "No.";
    words_add(&caption->text, "The answer is %c", 'A' + question->right);
    if (run->source->walks)
        words_add(&caption->text, ", %s", direction_name(run_latest_event(run).facing));
    words_add(&caption->text, ": ");
    if (question->reasons[item->given].text[0])
        words_add(&caption->text, "%s", question->reasons[item->given].text);
    else if (question->has_subject && run_marks(run, question->subject))
        presenter_of(run).narrator->facts(run, question->subject, &caption->text);
    else
        presenter_of(run).narrator->sentence(run, run_step(run), &caption->text);
    if (quiz_paper_answered(paper) == paper->count)
        words_add(&caption->text, " Your score is %d of %d.", quiz_paper_score(paper),
                  paper->count);
    /* The reason speaks of the choices by their letters. */
    if (question->reasons[item->given].text[0] && !run->source->walks)
        caption->choice_count = question->choice_count;
    memcpy(caption->choices, question->choices, sizeof caption->choices);
}

static void describe(const struct player *player, struct scene *scene)
{
    const struct quiz_paper *paper = paper_of(player);
    words_add(&scene->status, "Question %d of %d   score %d   seed %" PRIu64,
              quiz_of(player)->current + 1, paper->count, quiz_paper_score(paper), paper->seed);
    if (current_item(player)->given >= 0)
        show_verdict(player, &scene->caption);
    else if (is_asking(player))
        scene->caption = caption_of(&current_item(player)->question);
}

static void offer_letters(const struct player *player, struct hint *hint)
{
    hint->keys =
        is_asking(player) ? caption_letters(current_item(player)->question.choice_count) : nullptr;
}

static void hide_while_asking(const struct player *player, struct hint *hint)
{
    if (is_asking(player))
        hint->keys = nullptr;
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

    ACTION("Arrows", nullptr, "answer where it goes", answer_way,
           .bindings =
               {{PRESS_UP, NORTH}, {PRESS_RIGHT, EAST}, {PRESS_DOWN, SOUTH}, {PRESS_LEFT, WEST}}),
    &pan_action,
    &fit_action,
    &help_action,
    nullptr,
};

static struct lineup subject_alone(const struct player *player)
{
    return lineup_of(current_item(player)->entrant);
}

/* The caption keeps one height through the quiz, so that the maze holds still. */
static void aim(const struct player *player, struct viewpoint *viewpoint)
{
    enum { LONGEST_VERDICT = 210, LONGEST_QUESTION = 140 };
    viewpoint->arrangement = ARRANGE_OVERLAY;
    viewpoint->needs_cells = true;
    /* A search's usual labels would give its answers away. */
    viewpoint->display.labels =
        current_item(player)->entrant.algorithm->method->family == FAMILY_SEARCH ? LABELS_ORDER
                                                                                 : LABELS_USUAL;
    viewpoint->caption =
        (struct caption_needs){.length = LONGEST_VERDICT, .question_length = LONGEST_QUESTION};
    if (!viewpoint->panned) {
        viewpoint->centre = question_centre(&current_item(player)->question);
        viewpoint->panned = !player->playback.playing;
    }
}

static void destroy(void *state)
{
    free(((struct quiz *)state)->papers);
}

const struct mode quiz_mode = {
    .state_size = sizeof(struct quiz),
    .key = action_perform,
    .mouse = handle_mouse,
    .draw = frame_draw,
    .open = open_on_focus,
    .destroy = destroy,
    .actions = actions,
    .lineup = subject_alone,
    .aim = aim,
    .describe = describe,
};
