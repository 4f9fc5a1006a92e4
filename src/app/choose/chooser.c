#include "app/choose/chooser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/choose/picker.h"
#include "app/choose/placer.h"
#include "view/widgets/layout.h"
#include "view/widgets/prompt.h"
#include "view/widgets/screen.h"

static_assert((int)MOST_CANDIDATES <= (int)MOST_CARDS, "each reading needs a card");

struct chooser {
    struct doubt doubt;
    struct gallery gallery;
    struct placer placer; /* open if it has a maze */
    bool is_answered;
};

static struct chooser *chooser_of(const struct player *player)
{
    return player->mode_states[MODE_CHOOSE];
}

static void accept_answer(struct player *player)
{
    chooser_of(player)->is_answered = true;
    player->status = PLAYER_QUIT;
}

static bool is_placing(const struct chooser *chooser)
{
    return chooser->placer.maze != nullptr;
}

static bool lacks_an_end(const struct candidate *candidate)
{
    return candidate->lacks_start || candidate->lacks_exit;
}

static void take_selected(struct player *player)
{
    struct chooser *chooser = chooser_of(player);
    const struct candidate *candidate = &chooser->doubt.candidates->list[chooser->gallery.selected];
    if (!lacks_an_end(candidate))
        accept_answer(player);
    else if (!placer_begin(&chooser->placer, candidate))
        player->status = PLAYER_NO_MEMORY;
}

void chooser_open(struct player *player, struct doubt doubt)
{
    struct chooser *chooser = chooser_of(player);
    player->mode = MODE_CHOOSE;
    chooser->doubt = doubt;
    chooser->gallery.count = (int)doubt.candidates->count;
    chooser->gallery.centre = doubt.candidates->list[0].maze->start;
    for (int i = 0; i < chooser->gallery.count; i++) {
        const struct candidate *candidate = &doubt.candidates->list[i];
        chooser->gallery.cards[i] = (struct card){.maze = candidate->maze,
                                                  .census = census_take(candidate->maze),
                                                  .title = candidate->options,
                                                  .description = candidate->description,
                                                  .start_is_guess = candidate->lacks_start,
                                                  .exit_is_guess = candidate->lacks_exit};
        if (!chooser->gallery.cards[i].census)
            player->status = PLAYER_NO_MEMORY;
    }
    if (chooser->gallery.count == 1 && lacks_an_end(doubt.candidates->list))
        take_selected(player);
}

bool chooser_answer(const struct player *player, struct selection *selection)
{
    const struct chooser *chooser = chooser_of(player);
    *selection = (struct selection){(size_t)chooser->gallery.selected, chooser->placer.start,
                                    chooser->placer.exit};
    return chooser->is_answered;
}

static void destroy(void *state)
{
    struct chooser *chooser = state;
    placer_destroy(&chooser->placer);
    for (int i = 0; i < chooser->gallery.count; i++)
        free(chooser->gallery.cards[i].census);
}

/* An error says what is wrong, and after a semicolon what to do, which here is to answer. */
static void add_cause(struct words *words, const struct error *cause)
{
    const char *text = cause->text;
    const char *advice = strstr(text, "; ");
    if (cause->line > 0)
        words_add(words, "Line %ld: ", cause->line);
    words_add(words, "%.*s.", (int)(advice ? (size_t)(advice - text) : strlen(text)), text);
    if (words->text[0] >= 'a' && words->text[0] <= 'z')
        words->text[0] += 'A' - 'a';
}

/* All but the hints, which may depend on what fits in its body. */
static struct prompt prompt_of(const struct chooser *chooser)
{
    const struct gallery *gallery = &chooser->gallery;
    struct prompt prompt = {.name = chooser->doubt.name};
    const char *end = chooser->placer.stage == PLACING_START ? "start" : "exit";
    if (is_placing(chooser))
        words_add(&prompt.question, "Where is the %s?", end);
    else if (gallery->count > 1)
        words_add(&prompt.question, "Which of these %d mazes is yours?", gallery->count);
    else
        words_add(&prompt.question, "Is this your maze?");

    if (is_placing(chooser) && gallery->count > 1)
        words_add(&prompt.reason, "Maze %d has no %s.", gallery->selected + 1, end);
    else if (chooser->doubt.cause->text[0])
        add_cause(&prompt.reason, chooser->doubt.cause);
    else if (gallery->count > 1)
        words_add(&prompt.reason, "The file can be read in %d ways.", gallery->count);
    return prompt;
}

static void go_back(struct player *player)
{
    struct chooser *chooser = chooser_of(player);
    if (is_placing(chooser) && placer_go_back(&chooser->placer))
        return;
    if (is_placing(chooser) && chooser->gallery.count > 1)
        placer_destroy(&chooser->placer);
    else
        player->status = PLAYER_QUIT;
}

static void press_in_body(struct player *player, struct key key)
{
    if (window_is_too_small(player->window))
        return;
    struct chooser *chooser = chooser_of(player);
    struct prompt prompt = prompt_of(chooser);
    struct box body = prompt_body(&prompt, player->window, player->look);
    bool is_mouse = key.code >= MOUSE_DOWN;
    if (is_placing(chooser)) {
        if (is_mouse)
            placer_mouse(&chooser->placer, key, body, player->look);
        else
            placer_key(&chooser->placer, key.code, body, player->look);
        if (chooser->placer.stage == PLACING_DONE)
            accept_answer(player);
    } else {
        struct gallery_page page = gallery_page_of(&chooser->gallery, body, player->look);
        if (is_mouse ? picker_mouse(&chooser->gallery, key, &page)
                     : picker_key(&chooser->gallery, key.code, &page))
            take_selected(player);
    }
}

static void handle_key(struct player *player, uint32_t code)
{
    if (code == 'q')
        player->status = PLAYER_QUIT;
    else if (code == PRESS_ESCAPE)
        go_back(player);
    else
        press_in_body(player, (struct key){.code = code});
}

static void hint_placing(struct prompt *prompt, const struct chooser *chooser)
{
    const struct placer *placer = &chooser->placer;
    prompt_add_hint(prompt, "Arrows", "move");
    prompt_add_hint(prompt, "Enter", "place");
    prompt_add_hint(prompt, "Click", "place there");
    prompt_add_hint(prompt, "+ -", "zoom");
    if (chooser->gallery.count > 1 ||
        (placer->stage == PLACING_EXIT && placer->candidate->lacks_start))
        prompt_add_hint(prompt, "Esc", "back");
}

static void draw(const struct player *player, struct canvas *canvas)
{
    const struct chooser *chooser = chooser_of(player);
    canvas_clear(canvas);
    if (window_is_too_small(player->window)) {
        screen_draw_too_small(canvas, "");
        return;
    }
    struct prompt prompt = prompt_of(chooser);
    struct box body = prompt_body(&prompt, player->window, player->look);
    if (is_placing(chooser)) {
        placer_draw(&chooser->placer, canvas, body);
        hint_placing(&prompt, chooser);
    } else {
        struct gallery_page page = gallery_page_of(&chooser->gallery, body, player->look);
        gallery_draw(canvas, &chooser->gallery, &page);
        picker_add_hints(&prompt, &chooser->gallery, &page);
    }
    prompt_add_hint(&prompt, "q", "quit");
    prompt_draw(canvas, &prompt);
}

const struct mode chooser_mode = {
    .state_size = sizeof(struct chooser),
    .key = handle_key,
    .mouse = press_in_body,
    .draw = draw,
    .destroy = destroy,
};
