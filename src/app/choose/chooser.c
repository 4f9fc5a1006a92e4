#include "app/choose/chooser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/choose/picker.h"
#include "view/widgets/layout.h"
#include "view/widgets/prompt.h"
#include "view/widgets/screen.h"

static_assert((int)MOST_CANDIDATES <= (int)MOST_CARDS, "each reading needs a card");

static bool is_placing(const struct chooser *chooser)
{
    return chooser->placer.maze != NULL;
}

static bool lacks_an_end(const struct candidate *candidate)
{
    return candidate->lacks_start || candidate->lacks_exit;
}

static void take_selected(struct chooser *chooser)
{
    const struct candidate *candidate = &chooser->doubt.candidates->list[chooser->gallery.selected];
    if (!lacks_an_end(candidate))
        chooser->status = CHOOSER_ANSWERED;
    else if (!placer_begin(&chooser->placer, candidate))
        chooser->status = CHOOSER_NO_MEMORY;
}

void chooser_enter(struct chooser *chooser, struct doubt doubt)
{
    *chooser = (struct chooser){.doubt = doubt};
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
            chooser->status = CHOOSER_NO_MEMORY;
    }
    if (chooser->gallery.count == 1 && lacks_an_end(doubt.candidates->list))
        take_selected(chooser);
}

void chooser_destroy(struct chooser *chooser)
{
    placer_destroy(&chooser->placer);
    for (int i = 0; i < chooser->gallery.count; i++)
        free(chooser->gallery.cards[i].census);
}

void chooser_fit(struct chooser *chooser, struct extent window, struct look look)
{
    chooser->window = window;
    chooser->look = look;
}

struct selection chooser_selection(const struct chooser *chooser)
{
    return (struct selection){(size_t)chooser->gallery.selected, chooser->placer.start,
                              chooser->placer.exit};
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

static void go_back(struct chooser *chooser)
{
    if (is_placing(chooser) && placer_go_back(&chooser->placer))
        return;
    if (is_placing(chooser) && chooser->gallery.count > 1)
        placer_destroy(&chooser->placer);
    else
        chooser->status = CHOOSER_LEFT;
}

static void press_in_body(struct chooser *chooser, struct key key)
{
    struct prompt prompt = prompt_of(chooser);
    struct box body = prompt_body(&prompt, chooser->window, chooser->look);
    bool is_mouse = key.code >= MOUSE_DOWN;
    if (is_placing(chooser)) {
        if (is_mouse)
            placer_mouse(&chooser->placer, key, body, chooser->look);
        else
            placer_key(&chooser->placer, key.code, body, chooser->look);
        if (chooser->placer.stage == PLACING_DONE)
            chooser->status = CHOOSER_ANSWERED;
    } else {
        struct gallery_page page = gallery_page_of(&chooser->gallery, body, chooser->look);
        if (is_mouse ? picker_mouse(&chooser->gallery, key, &page)
                     : picker_key(&chooser->gallery, key.code, &page))
            take_selected(chooser);
    }
}

void chooser_press(struct chooser *chooser, struct key key)
{
    key.code = key_as_latin(key.code);
    if (key.code == 'q')
        chooser->status = CHOOSER_LEFT;
    else if (key.code == PRESS_ESCAPE)
        go_back(chooser);
    else if (!window_is_too_small(chooser->window))
        press_in_body(chooser, key);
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

void chooser_draw(const struct chooser *chooser, struct canvas *canvas)
{
    canvas_clear(canvas);
    if (window_is_too_small(chooser->window)) {
        screen_draw_too_small(canvas, "");
        return;
    }
    struct prompt prompt = prompt_of(chooser);
    struct box body = prompt_body(&prompt, chooser->window, chooser->look);
    if (is_placing(chooser)) {
        placer_draw(&chooser->placer, canvas, body);
        hint_placing(&prompt, chooser);
    } else {
        struct gallery_page page = gallery_page_of(&chooser->gallery, body, chooser->look);
        gallery_draw(canvas, &chooser->gallery, &page);
        picker_add_hints(&prompt, &chooser->gallery, &page);
    }
    prompt_add_hint(&prompt, "q", "quit");
    prompt_draw(canvas, &prompt);
}
