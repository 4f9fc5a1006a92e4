/* The layout is in characters, as on a terminal. Here they are only a grid to place things by. */
#include "base/number.h"
#include "view/widgets/ruler.h"
#include "view/widgets/screen.h"
#include "web/browser/dom.h"
#include "web/browser/drawing.h"
#include "web/browser/regions.h"

/* The box is in the screen's pixels, so that a canvas is never scaled. */
static void place(const struct visit *visit, struct box pixels)
{
    double density = visit->density;
    dom_set("style", "left:%.3fpx;top:%.3fpx;width:%.3fpx;height:%.3fpx", pixels.x / density,
            pixels.y / density, pixels.width / density, pixels.height / density);
}

static struct box pixels_of(const struct visit *visit, struct box characters)
{
    struct extent size = pixels_a_character(visit->player.look);
    return (struct box){characters.x * size.width, characters.y * size.height,
                        characters.width * size.width, characters.height * size.height};
}

static void put_number(const struct visit *visit, const char *classes, struct box pixels,
                       int number)
{
    struct words digits = {};
    words_add(&digits, "%d", number);
    host_open("span", classes);
    place(visit, pixels);
    host_text(digits.text);
    host_close();
}

static void put_rulers(const struct visit *visit, const struct pane *pane)
{
    const struct viewport *viewport = &pane->viewport;
    struct extent character = pixels_a_character(visit->player.look);
    struct box frame = pixels_of(visit, viewport->frame);
    struct box cells = viewport->cells;
    struct point every = rulers_interval(viewport);
    int top = max_int(frame.y, viewport->origin.y) - character.height;
    int left = max_int(frame.x, viewport->origin.x);
    host_open("div", "rulers");
    host_set("aria-hidden", "true");
    for (int x = divide_up(cells.x, every.x) * every.x; x < cells.x + cells.width; x += every.x) {
        struct box floor = viewport_floor(viewport, (struct point){x, 0});
        if (box_contains(frame, floor.x + floor.width / 2, frame.y))
            put_number(visit, "column", (struct box){floor.x, top, floor.width, character.height},
                       x);
    }
    for (int y = divide_up(cells.y, every.y) * every.y;
         pane->has_y_ruler && y < cells.y + cells.height; y += every.y) {
        struct box floor = viewport_floor(viewport, (struct point){0, y});
        if (box_contains(frame, frame.x, floor.y + floor.height / 2))
            put_number(visit, "row",
                       (struct box){left - character.width / 2, floor.y, 0, floor.height}, y);
    }
    host_close();
}

static void put_pane(const struct visit *visit, const struct board_view *view,
                     const struct run *lead)
{
    const struct maze *maze = view->board.maze;
    host_open("canvas", "pane");
    host_set("role", "img");
    dom_set("aria-label", "The maze, for %s. The start is at %d,%d, and %s exit at %d,%d.",
            title_of_run(lead).text, maze->start.x, maze->start.y,
            maze->exit_count > 1 ? "an" : "the", maze->first_exit.x, maze->first_exit.y);
    place(visit, pixels_of(visit, view->viewport.frame));
    drawing_put(view, visit->ground);
    host_close();
}

static void put_in_role(const char *classes, enum role role, const char *text)
{
    host_open("span", classes);
    dom_set_role(role);
    dom_text(text);
    host_close();
    host_text(" ");
}

static void put_card(const struct visit *visit, const struct scene *scene, struct box box,
                     size_t index, struct card_style style)
{
    struct card_words words = card_words_of(&scene->timeline->runs[index], style.labels);
    struct livery livery = livery_of(scene->timeline, index);
    struct words meaning = {};
    dom_open_button(box.height > 1 ? "card tall" : "card", "focus", (uint32_t)index);
    dom_set_flag("aria-pressed", style.is_focused);
    place(visit, pixels_of(visit, box));
    if (style.has_letter)
        put_in_role("letter", livery_role(livery, SHADE_HEAD), (char[]){livery.letter, '\0'});
    put_in_role("title ink", livery_role(livery, SHADE_TEXT), words.title.text);
    if (!scene->viewpoint.compares)
        put_in_role(words.count_pen.ink    ? "count final ink"
                    : words.count_pen.bold ? "count final"
                                           : "count",
                    words.count_pen.ink, words.count.text);
    if (words.meaning)
        words_add(&meaning, "labels: %s", words.meaning);
    dom_leaf("span", "meaning", meaning.text);
    host_close();
}

void stage_put(const struct visit *visit, const struct scene *scene, const struct layout *layout)
{
    struct extent character = pixels_a_character(visit->player.look);
    host_enter("stage");
    dom_set("style", "--column:%.3fpx;--row:%.3fpx", character.width / visit->density,
            character.height / visit->density);
    dom_set_flag("aria-busy", visit->is_busy);
    /* Where a finger would do nothing on the maze, it scrolls the page. */
    dom_set_flag("data-takes-drags", scene->cursor || !layout->is_whole);
    for (size_t i = 0; !layout->too_small && i < scene->timeline->count; i++) {
        const struct pane *pane = layout_pane_of(layout, i);
        struct board_view view = screen_view(scene, layout, pane);
        bool has_labels =
            pane->lead == i && !scene->viewpoint.routes_only && board_view_has_labels(&view);
        put_card(visit, scene, layout->cards[i], i,
                 screen_card_style(scene, layout, i, has_labels));
    }
    for (const struct pane *pane = layout->panes; pane < layout->panes + layout->pane_count;
         pane++) {
        struct board_view view = screen_view(scene, layout, pane);
        put_pane(visit, &view, &scene->timeline->runs[pane->lead]);
        if (layout->ruler_width)
            put_rulers(visit, pane);
    }
    host_close();
}
