#include "web/browser/address.h"

#include <stdlib.h>

#include "app/edit/editor.h"
#include "app/teach/quiz.h"
#include "app/teach/teaching.h"
#include "app/watch/watching.h"
#include "maze/edit.h"

/* Firefox takes an address of 2^20 characters, and Chromium twice that. */
enum { LONGEST_ADDRESS = 1000000 };

/* The moment that an address is told against. */
static struct bookmark base_of(const struct visit *visit, size_t stop_index)
{
    const struct lesson *lesson = &visit->contents.lesson;
    struct bookmark base = visit->contents.opening;
    if (stop_index >= lesson->stop_count)
        return base;
    const struct lesson_stop *stop = &lesson->stops[stop_index];
    base.entry = stop->scene;
    base.lineup = lesson->scenes[stop->scene].lineup;
    base.solve = lesson->scenes[stop->scene].solve;
    base.step = stop->step;
    base.focus = stop->focus;
    base.viewpoint = teaching_viewpoint(stop);
    base.viewpoint.display =
        lesson_display(lesson, stop, visit->contents.opening.viewpoint.display);
    return base;
}

/* Each of these two gives a text for the caller to free, or nullptr when memory runs out. */
static char *close_text(FILE *stream, char *const *text)
{
    bool has_failed = ferror(stream);
    if (fclose(stream) == 0 && !has_failed)
        return *text;
    free(*text);
    return nullptr;
}

static char *spell(struct bookmark bookmark)
{
    char *text = nullptr;
    size_t size = 0;
    struct query query = {.stream = open_memstream(&text, &size)};
    if (!query.stream)
        return nullptr;
    bookmark_transfer(&query, &bookmark);
    return close_text(query.stream, &text);
}

static struct span span_of_text(const char *text)
{
    return (struct span){text, strlen(text)};
}

/* The results of a quiz lead back to its last answer. */
static void note_quiz(struct bookmark *bookmark, const struct player *player)
{
    if (!quiz_paper_at(player, 0))
        return;
    struct quiz_place place = quiz_place_of(player);
    if (player->mode != MODE_QUIZ && !(player->panel.title && player->panel.context == place.paper))
        return;
    bookmark->quiz = place.paper->lineup;
    bookmark->seed = place.paper->seed;
    bookmark->question = place.current;
    for (int i = 0; i < quiz_paper_answered(place.paper); i++)
        words_add(&bookmark->given, "%c", 'A' + place.paper->items[i].given);
}

static struct bookmark bookmark_of(const struct visit *visit)
{
    const struct player *player = &visit->player;
    const struct playlist_entry *entry = player_entry(player);
    struct bookmark bookmark = {.is_editing = player->mode == MODE_EDIT,
                                .lineup = player->options.lineup,
                                .solve = player->options.solve,
                                .viewpoint = player->viewpoint,
                                .seed = visit->contents.opening.seed};
    if (player->entry < visit->entry_count) {
        bookmark.entry = player->entry;
    } else {
        bookmark.own = entry->maze;
        words_add(&bookmark.own_name, "%s", entry->label.name);
    }
    if (player->document.maze && !maze_equal(player->document.maze, entry->maze))
        bookmark.edited = player->document.maze;
    if (player->mode == player->home) {
        bookmark.step = player->timeline->goal;
        bookmark.detail = timeline_is_travelling(player->timeline) ? 0 : player->timeline->detail;
        bookmark.focus = player->timeline->focus;
    }
    bookmark.viewpoint.display = player->options.display;
    watching_aim(player, &bookmark.viewpoint);
    if (!bookmark.viewpoint.panned)
        bookmark.viewpoint.centre = (struct point){};
    if (visit_has_lesson(visit)) {
        bookmark.stop = teaching_place(player).stop;
        bookmark.stop_choice = teaching_place(player).given + 1;
    }
    note_quiz(&bookmark, player);
    return bookmark;
}

char *address_of(const struct visit *visit)
{
    struct bookmark bookmark = bookmark_of(visit);
    char *whole = spell(bookmark);
    char *base = spell(base_of(visit, bookmark.stop));
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = whole && base ? open_memstream(&text, &size) : nullptr;
    if (stream) {
        query_put_changes(stream, span_of_text(whole), span_of_text(base));
        text = close_text(stream, &text);
    }
    free(whole);
    free(base);
    if (size <= LONGEST_ADDRESS)
        return text;
    free(text);
    return nullptr;
}

/* Call bookmark_destroy either way. */
static bool read_address(const struct visit *visit, const char *address, struct bookmark *bookmark,
                         struct error *error)
{
    struct query query = {.line = span_of_text(address)};
    char *base = spell(base_of(visit, query_index(&query, "stop", 0)));
    *bookmark = (struct bookmark){};
    if (!base)
        return error_no_memory(error);
    query.fallback = span_of_text(base);
    bookmark_transfer(&query, bookmark);
    free(base);
    *error = query.error;
    if (query.has_failed)
        return false;
    if (bookmark->stop > 0 && bookmark->stop >= visit->contents.lesson.stop_count)
        return error_set(error, "this page has no stop %zu", bookmark->stop + 1);
    if (bookmark->entry >= visit->entry_count)
        return error_set(error, "this page has no maze %zu", bookmark->entry + 1);
    return bookmark->lineup.count > 0 || error_set(error, "it names no algorithm");
}

static bool goes_on(const struct player *player)
{
    return player->status == PLAYER_RUNNING;
}

/* The window and the clock stay as they are. */
static void restart(struct visit *visit)
{
    struct player *player = &visit->player;
    const struct bookmark *opening = &visit->contents.opening;
    struct player old = *player;
    if (old.playlist)
        player_destroy(&old);
    kept_answers_destroy(visit->answers);
    visit->answers = nullptr;
    playlist_shorten(&visit->contents.playlist, visit->entry_count);
    player_init(player, &visit->contents.playlist,
                (struct player_options){.lineup = opening->lineup,
                                        .solve = opening->solve,
                                        .display = opening->viewpoint.display,
                                        .paused = true,
                                        .next_seed = old.options.next_seed,
                                        .is_in_page = true});
    player->window = old.window;
    player->look = old.look;
    player->now = old.now;
}

static void open_maze(struct player *player, struct bookmark *bookmark)
{
    struct playlist_label label = {.kind = SECTION_MADE,
                                   .name = bookmark->own_name.text[0] ? bookmark->own_name.text
                                                                      : "Maze"};
    size_t entry = bookmark->own ? player->playlist->count : bookmark->entry;
    if (bookmark->own && !playlist_add(player->playlist, label, bookmark->own))
        player->status = PLAYER_NO_MEMORY;
    bookmark->own = nullptr;
    if (goes_on(player))
        player_load(player, entry, player->home);
    if (goes_on(player) && (bookmark->edited || bookmark->is_editing))
        editor_open(player);
    if (goes_on(player) && bookmark->edited) {
        editor_replace(player, bookmark->edited);
        bookmark->edited = nullptr;
    }
    if (goes_on(player) && player->mode == MODE_EDIT && !bookmark->is_editing)
        player_enter(player, player->home);
}

static void go_to_step(struct timeline *timeline, const struct bookmark *bookmark)
{
    timeline_set_focus(timeline, bookmark->focus < timeline->count ? bookmark->focus : 0);
    timeline_seek(timeline, bookmark->step);
    if (bookmark->detail == 0)
        return;
    timeline_arrive(timeline, bookmark->step);
    for (uint32_t i = 0; i < bookmark->detail && timeline->step == bookmark->step; i++) {
        timeline_next_detail(timeline);
        while (timeline_is_travelling(timeline))
            timeline_work(timeline);
    }
}

static void open_bookmark(struct visit *visit, struct bookmark *bookmark)
{
    struct player *player = &visit->player;
    const struct viewpoint *viewpoint = &bookmark->viewpoint;
    visit->answers = bookmark->answers;
    bookmark->answers = nullptr;
    if (visit_has_lesson(visit))
        teaching_begin(player, &visit->contents.lesson);
    if (visit_has_lesson(visit) && goes_on(player))
        teaching_resume(player, (struct lesson_place){bookmark->stop, bookmark->stop_choice - 1});
    player->options.lineup = bookmark->lineup;
    player->options.solve = bookmark->solve;
    player->options.display = viewpoint->display;
    open_maze(player, bookmark);
    if (goes_on(player) && player->mode == player->home)
        go_to_step(player->timeline, bookmark);
    if (goes_on(player) && bookmark->quiz.count > 0)
        quiz_begin(player, &bookmark->quiz, bookmark->seed);
    if (goes_on(player) && player->mode == MODE_QUIZ)
        quiz_resume(player, bookmark->given.text, bookmark->question);
    watching_open(player, viewpoint->explains, viewpoint->compares);
    player->viewpoint = (struct viewpoint){.arrangement = viewpoint->arrangement,
                                           .zoom = viewpoint->zoom,
                                           .panned = viewpoint->panned,
                                           .centre = viewpoint->centre};
}

void address_follow(struct visit *visit, const char *address)
{
    struct player *player = &visit->player;
    struct bookmark bookmark;
    struct error error;
    struct error ignored;
    restart(visit);
    bool is_good = read_address(visit, address, &bookmark, &error);
    if (!is_good) {
        bookmark_destroy(&bookmark);
        if (!read_address(visit, "", &bookmark, &ignored))
            player->status = PLAYER_NO_MEMORY;
    }
    if (goes_on(player))
        open_bookmark(visit, &bookmark);
    bookmark_destroy(&bookmark);
    if (!is_good)
        words_add(&player->notice,
                  "This link cannot be followed (%s), so the page is at its start.", error.text);
}
