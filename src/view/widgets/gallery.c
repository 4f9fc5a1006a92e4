#include "view/widgets/gallery.h"

#include "view/text/portrait.h"
#include "view/text/render.h"
#include "view/widgets/panel.h"

static void draw_maze(struct canvas *canvas, const struct card *card,
                      const struct viewport *viewport)
{
    struct board_view view = portrait_view(viewport, card->census);
    if (card->start_is_guess)
        board_view_add_badge(&view, card->maze->start, ROLE_START, '?');
    if (card->exit_is_guess)
        board_view_add_badge(&view, card->maze->first_exit, ROLE_EXIT, '?');
    render_view(canvas, &view);
}

static struct pen title_pen(bool is_selected)
{
    return (struct pen){is_selected ? ROLE_ACCENT : ROLE_PLAIN, true};
}

static void draw_border(struct canvas *canvas, struct box box, int number, const char *title,
                        bool is_selected)
{
    panel_draw_border(canvas, box, is_selected ? LINE_ONCE : LINE_THIN,
                      is_selected ? ROLE_ACCENT : ROLE_MUTED);
    struct words label = {};
    words_add(&label, " %s%d ", is_selected ? "  " : "", number);
    if (*title)
        words_add(&label, " %s ", title);
    text_write(canvas, box.x + 1, box.y, box.width - 2, label.text, title_pen(is_selected));
    if (is_selected)
        canvas_put(canvas, box.x + CARD_INSET, box.y, glyph(canvas->look, GLYPH_FOCUS),
                   title_pen(true));
}

static void draw_card(struct canvas *canvas, const struct gallery *gallery, int index,
                      struct card_place place)
{
    const struct card *card = &gallery->cards[index];
    bool is_selected = index == gallery->selected;
    struct box box = place.box;
    draw_border(canvas, box, index + 1, place.title_rows > 0 ? "" : card->title, is_selected);
    if (place.is_part)
        text_write(canvas, box.x + 1, box.y + box.height - 1, box.width - 2, " partly shown ",
                   (struct pen){ROLE_MUTED, false});
    draw_maze(canvas, card, &place.viewport);

    struct box texts = place.texts;
    if (place.title_rows > 0)
        text_paragraph(canvas, box_edge(texts, NORTH, place.title_rows), card->title,
                       title_pen(is_selected));
    text_paragraph(canvas, box_edge(texts, SOUTH, texts.height - place.title_rows),
                   card->description, (struct pen){});
}

/* Such as "3 more >", at that end of the pager. */
static void draw_more(struct canvas *canvas, struct box pager, int count, enum direction side)
{
    if (count == 0)
        return;
    static const struct pen pen = {ROLE_PLAIN, true};
    struct words words = {};
    words_add(&words, "%d more", count);
    int width = text_width(canvas, words.text);
    int arrow = side == WEST ? pager.x + CARD_INSET : pager.x + pager.width - 1 - CARD_INSET;
    canvas_put(canvas, arrow, pager.y, glyph(canvas->look, (enum glyph)(GLYPH_FACING + side)), pen);
    text_write(canvas, side == WEST ? arrow + 2 : arrow - 1 - width, pager.y, width, words.text,
               pen);
}

void gallery_draw(struct canvas *canvas, const struct gallery *gallery,
                  const struct gallery_page *page)
{
    for (int i = page->first; i < page->first + page->count; i++)
        draw_card(canvas, gallery, i, page->places[i]);
    draw_more(canvas, page->pager, page->first, WEST);
    draw_more(canvas, page->pager, gallery->count - page->first - page->count, EAST);
}
