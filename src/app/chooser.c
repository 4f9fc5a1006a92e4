#include "app/chooser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/layout.h"
#include "view/prompt.h"
#include "view/screen.h"

static_assert((int)MOST_CANDIDATES <= (int)MOST_CARDS, "each reading needs a card");

static bool is_placing(const struct chooser *chooser)
{
    return chooser->placer.maze != NULL;
}

static bool lacks_an_end(const struct candidate *candidate)
{
    return candidate->lacks_start || candidate->lacks_exit;
}

static void pick(struct chooser *chooser, int index)
{
    const struct candidate *candidate = &chooser->doubt.candidates->list[index];
    chooser->gallery.selected = index;
    if (!lacks_an_end(candidate))
        chooser->status = CHOOSER_ANSWERED;
    else if (!placer_begin(&chooser->placer, candidate))
        chooser->status = CHOOSER_NO_MEMORY;
}

void chooser_enter(struct chooser *chooser, struct doubt doubt)
{
    *chooser = (struct chooser){.doubt = doubt, .gallery.count = (int)doubt.candidates->count};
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
        pick(chooser, 0);
}

void chooser_finish(struct chooser *chooser)
{
    placer_finish(&chooser->placer);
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

static void select_card(struct gallery *gallery, int index)
{
    gallery->selected = clamp_int(index, 0, gallery->count - 1);
}

static void gallery_key(struct chooser *chooser, uint32_t code, const struct gallery_page *page)
{
    struct gallery *gallery = &chooser->gallery;
    int at = gallery->selected;
    int row = page->down > 1 ? page->across : 1;
    if (code >= '1' && code < '1' + (uint32_t)gallery->count)
        pick(chooser, (int)(code - '1'));
    else if (code == PRESS_ENTER || code == ' ')
        pick(chooser, at);
    else if (code == PRESS_TAB || code == PRESS_BACK_TAB)
        select_card(gallery, (at + (code == PRESS_TAB ? 1 : gallery->count - 1)) % gallery->count);
    else if (code == PRESS_LEFT || code == 'h')
        select_card(gallery, at - 1);
    else if (code == PRESS_RIGHT || code == 'l')
        select_card(gallery, at + 1);
    else if (code == PRESS_UP || code == 'k')
        select_card(gallery, at < row ? at : at - row);
    else if (code == PRESS_DOWN || code == 'j')
        select_card(gallery, at + row);
    else if (code == PRESS_PAGE_UP)
        select_card(gallery, page->first - 1);
    else if (code == PRESS_PAGE_DOWN)
        select_card(gallery, page->first + page->count);
    else if (code == PRESS_HOME || code == PRESS_END)
        select_card(gallery, code == PRESS_HOME ? 0 : gallery->count);
    else if (code == '+' || code == '=')
        gallery->is_zoomed = true;
    else if (code == '-' || code == '_' || code == '0')
        gallery->is_zoomed = false;
}

static void gallery_mouse(struct chooser *chooser, struct key key, const struct gallery_page *page)
{
    if (key.code == MOUSE_WHEEL_UP || key.code == MOUSE_WHEEL_DOWN)
        gallery_key(chooser, key.code == MOUSE_WHEEL_UP ? PRESS_LEFT : PRESS_RIGHT, page);
    if (key.code != MOUSE_DOWN)
        return;
    struct box pager = page->pager;
    if (box_contains(pager, key.x, key.y))
        gallery_key(chooser, key.x < pager.x + pager.width / 2 ? PRESS_PAGE_UP : PRESS_PAGE_DOWN,
                    page);
    for (int i = page->first; i < page->first + page->count; i++)
        if (box_contains(page->places[i].box, key.x, key.y))
            pick(chooser, i);
}

static void go_back(struct chooser *chooser)
{
    if (is_placing(chooser) && placer_go_back(&chooser->placer))
        return;
    if (is_placing(chooser) && chooser->gallery.count > 1)
        placer_finish(&chooser->placer);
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
        if (is_mouse)
            gallery_mouse(chooser, key, &page);
        else
            gallery_key(chooser, key.code, &page);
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

static void hint_picking(struct prompt *prompt, const struct gallery *gallery,
                         const struct gallery_page *page)
{
    static const char *const digits[MOST_CARDS + 1] = {[2] = "1 2", "1 2 3",  "1 to 4", "1 to 5",
                                                       "1 to 6",    "1 to 7", "1 to 8", "1 to 9"};
    if (gallery->count > 1)
        prompt_add_hint(prompt, digits[gallery->count], "choose");
    else
        prompt_add_hint(prompt, "Enter", "yes");
    if (page->overviews > 0)
        prompt_add_hint(prompt, gallery->is_zoomed ? "-" : "+",
                        gallery->is_zoomed ? "zoom out" : "zoom in");
    if (gallery->count > 1) {
        prompt_add_hint(prompt, "Arrows", "move");
        prompt_add_hint(prompt, "Enter", "choose this one");
    }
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
        hint_picking(&prompt, &chooser->gallery, &page);
    }
    prompt_add_hint(&prompt, "q", "quit");
    prompt_draw(canvas, &prompt);
}
