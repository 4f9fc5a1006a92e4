#include "view/widgets/caption.h"

#include "base/number.h"

/* Breaking between words wastes a few columns of each row. */
enum { LEAD_WIDTH = 10, WASTE = 7, CHOICE_ROWS = 2, WIDEST_CHOICE = 40 };

int caption_rows(int length, int width)
{
    return divide_up(length + LEAD_WIDTH, max_int(width - WASTE, 1));
}

struct box caption_choice_box(struct box box, int index)
{
    int width = min_int(box.width / 2, WIDEST_CHOICE);
    return (struct box){box.x + index % 2 * width, box.y + box.height - CHOICE_ROWS + index / 2,
                        width, 1};
}

static void draw_letter(struct canvas *canvas, struct box pixels, char letter)
{
    canvas_fill(canvas, pixels, ROLE_CURSOR_ON_WALL, ' ');
    viewport_write(canvas, pixels, (char[]){letter, '\0'}, (struct pen){ROLE_ON_DARK, true});
}

void caption_draw(struct canvas *canvas, struct box box, const struct caption *caption)
{
    struct box text = box;
    text.height -= caption->choice_count ? CHOICE_ROWS : 0;
    text_wrap(canvas, text, caption->lead, (struct pen){ROLE_ACCENT, true}, caption->text.text);
    for (int i = 0; i < caption->choice_count; i++) {
        struct box place = caption_choice_box(box, i);
        draw_letter(canvas, box_in_pixels((struct box){place.x, place.y, 3, 1}), (char)('A' + i));
        text_write(canvas, place.x + 4, place.y, place.width - 5, caption->choices[i].text.text,
                   (struct pen){0});
    }
}

void caption_mark_cells(struct canvas *canvas, const struct viewport *viewport,
                        const struct caption *caption)
{
    for (int i = 0; i < caption->choice_count; i++)
        if (caption->choices[i].has_cell)
            draw_letter(canvas, viewport_floor(viewport, caption->choices[i].cell),
                        (char)('A' + i));
    if (caption->subject)
        draw_letter(canvas, viewport_floor(viewport, *caption->subject), '?');
}
