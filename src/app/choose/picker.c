#include "app/choose/picker.h"

#include "base/array.h"
#include "base/number.h"

/* The first on the page that shows only a part of its maze, or nullptr. */
static const struct viewport *first_part(const struct gallery_page *page)
{
    for (int i = page->first; i < page->first + page->count; i++)
        if (page->places[i].is_part)
            return &page->places[i].viewport;
    return nullptr;
}

static bool has_overview(const struct gallery_page *page)
{
    for (int i = page->first; i < page->first + page->count; i++)
        if (scale_is_overview(page->places[i].viewport.subject, page->places[i].scale))
            return true;
    return false;
}

/* By the player's keys. */
static void change_view(struct gallery *gallery, uint32_t code, const struct gallery_page *page)
{
    const struct viewport *part = first_part(page);
    int across = (code == 'l') - (code == 'h');
    int down = (code == 'j') - (code == 'k');
    if (code == '+' || code == '=')
        gallery->zoom = ZOOM_IN;
    else if (code == '-' || code == '_' || code == '0')
        gallery->zoom = ZOOM_OUT;
    else if (part && across)
        gallery->centre.x = viewport_centre(part).x + across * max_int(2, part->cells.width / 4);
    else if (part && down)
        gallery->centre.y = viewport_centre(part).y + down * max_int(2, part->cells.height / 4);
}

static void move_selection(struct gallery *gallery, uint32_t code, const struct gallery_page *page)
{
    int at = gallery->selected;
    int row = page->down > 1 ? page->across : 1;
    const struct {
        uint32_t code;
        int to;
    } moves[] = {
        {PRESS_TAB, (at + 1) % gallery->count},
        {PRESS_BACK_TAB, (at + gallery->count - 1) % gallery->count},
        {PRESS_LEFT, at - 1},
        {PRESS_RIGHT, at + 1},
        {PRESS_UP, at < row ? at : at - row},
        {PRESS_DOWN, at + row},
        {PRESS_PAGE_UP, page->first - 1},
        {PRESS_PAGE_DOWN, page->first + page->count},
        {PRESS_HOME, 0},
        {PRESS_END, gallery->count - 1},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (moves[i].code == code)
            gallery->selected = clamp_int(moves[i].to, 0, gallery->count - 1);
}

bool picker_key(struct gallery *gallery, uint32_t code, const struct gallery_page *page)
{
    if (code >= '1' && code < '1' + (uint32_t)gallery->count) {
        gallery->selected = (int)(code - '1');
        return true;
    }
    move_selection(gallery, code, page);
    change_view(gallery, code, page);
    return code == PRESS_ENTER || code == ' ';
}

bool picker_mouse(struct gallery *gallery, struct key key, const struct gallery_page *page)
{
    if (key.code == MOUSE_WHEEL_UP || key.code == MOUSE_WHEEL_DOWN)
        move_selection(gallery, key.code == MOUSE_WHEEL_UP ? PRESS_LEFT : PRESS_RIGHT, page);
    if (key.code != MOUSE_DOWN)
        return false;
    struct box pager = page->pager;
    if (box_contains(pager, key.x, key.y))
        move_selection(gallery, key.x < pager.x + pager.width / 2 ? PRESS_PAGE_UP : PRESS_PAGE_DOWN,
                       page);
    for (int i = page->first; i < page->first + page->count; i++)
        if (box_contains(page->places[i].box, key.x, key.y)) {
            gallery->selected = i;
            return true;
        }
    return false;
}

void picker_add_hints(struct prompt *prompt, const struct gallery *gallery,
                      const struct gallery_page *page)
{
    static const char *const digits[MOST_CARDS + 1] = {[2] = "1 2", "1 2 3",  "1 to 4", "1 to 5",
                                                       "1 to 6",    "1 to 7", "1 to 8", "1 to 9"};
    if (gallery->count > 1)
        prompt_add_hint(prompt, digits[gallery->count], "choose");
    else
        prompt_add_hint(prompt, "Enter", "yes");
    if (first_part(page)) {
        prompt_add_hint(prompt, "h j k l", "pan");
        prompt_add_hint(prompt, "-", "zoom out");
    }
    if (has_overview(page))
        prompt_add_hint(prompt, "+", "zoom in");
    if (gallery->count > 1) {
        prompt_add_hint(prompt, "Arrows", "move");
        prompt_add_hint(prompt, "Enter", "choose this one");
    }
}
