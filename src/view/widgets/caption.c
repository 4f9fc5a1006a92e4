#include "view/widgets/caption.h"

#include "base/number.h"
#include "base/text.h"
#include "view/text/large.h"

/* Breaking between words wastes a few columns of each row. */
enum {
    MARGIN = 2,
    WASTE = 5,
    CHOICE_WIDTH = 34,
    LETTER_WIDTH = 4,
    LONGEST_SENTENCE = 152,
    NARROW = 36
};

static int choices_across(int width)
{
    return width >= MARGIN + 2 * CHOICE_WIDTH ? 2 : 1;
}

static int rows_for(int length, int width)
{
    return divide_up(length, max_int(width - MARGIN - WASTE, 1));
}

static int column_width(int width)
{
    return choices_across(width) > 1 ? min_int((width - MARGIN) / 2, CHOICE_WIDTH + 6)
                                     : width - MARGIN;
}

/* Every choice has as many rows as the longest needs. */
static int rows_a_choice(int length, int width)
{
    return length <= column_width(width) - LETTER_WIDTH - 1 ? 1 : 2;
}

static int choice_height(const struct caption *caption, int width)
{
    int longest = 0;
    for (int i = 0; i < caption->choice_count; i++)
        longest = max_int(longest, text_columns(caption->choices[i].text.text));
    return rows_a_choice(longest, width);
}

int caption_rows(struct caption_needs needs, int width)
{
    int choice_rows = needs.question_length ? MAX_CHOICES / choices_across(width) *
                                                  rows_a_choice(needs.choice_length, width)
                                            : 0;
    int sentence_rows = divide_up(LONGEST_SENTENCE, max_int(width - 2, 1)) + (width < NARROW);
    return max_int(needs.has_sentence ? sentence_rows : 0,
                   max_int(rows_for(needs.length, width),
                           rows_for(needs.question_length, width) + choice_rows));
}

static struct words whole_text(const struct caption *caption)
{
    struct words words = {};
    words_add(&words, "%s %s", caption->lead ? caption->lead : "", caption->text.text);
    return words;
}

/* The rows of the text, which is cut short rather than the choices. */
static struct box text_box(struct box box, const struct caption *caption, struct look look)
{
    int choice_rows = divide_up(caption->choice_count, choices_across(box.width)) *
                      choice_height(caption, box.width);
    int rows = text_rows(look, box.width - MARGIN, whole_text(caption).text);
    return (struct box){box.x + MARGIN, box.y, box.width - MARGIN,
                        clamp_int(rows, 1, box.height - choice_rows)};
}

const char *caption_letters(int choice_count)
{
    static const char *const letters[MAX_CHOICES + 1] = {"", "A", "A B", "A B C", "A B C D"};
    return letters[choice_count];
}

struct box caption_choice_box(struct box box, const struct caption *caption, struct look look,
                              int index)
{
    struct box text = text_box(box, caption, look);
    int across = choices_across(box.width);
    int width = column_width(box.width);
    int height = choice_height(caption, box.width);
    return (struct box){text.x + index % across * width,
                        text.y + text.height + index / across * height, width, height};
}

static void draw_letter(struct canvas *canvas, struct box pixels, char letter)
{
    canvas_fill(canvas, pixels, ROLE_QUESTION, ' ');
    large_text_or_bold(canvas, pixels, (char[]){letter, '\0'}, ROLE_QUESTION);
}

void caption_draw(struct canvas *canvas, struct box box, const struct caption *caption)
{
    struct box text = text_box(box, caption, canvas->look);
    int lead_width = caption->lead ? text_width(canvas, caption->lead) : 0;
    text_wrap(canvas, text, caption->lead ? caption->lead : "", (struct pen){ROLE_ACCENT, true},
              caption->text.text, (struct pen){ROLE_PLAIN, caption->is_question});
    int bottom = text.y + text.height;
    for (int i = 0; i < caption->choice_count; i++) {
        struct box place = caption_choice_box(box, caption, canvas->look, i);
        draw_letter(canvas, box_in_pixels((struct box){place.x, place.y, 3, 1}), (char)('A' + i));
        text_paragraph(canvas,
                       (struct box){place.x + LETTER_WIDTH, place.y, place.width - LETTER_WIDTH - 1,
                                    place.height},
                       caption->choices[i].text.text, (struct pen){});
        bottom = place.y + place.height;
    }
    /* A question's margin and lead are a block of colour, and other text has a thin rule. */
    for (int y = box.y; y < bottom; y++)
        if (caption->is_question)
            canvas_put_on(canvas, box.x, y, ' ', ROLE_QUESTION);
        else
            canvas_put(canvas, box.x, y, glyph(canvas->look, GLYPH_MARGIN),
                       (struct pen){ROLE_ACCENT, false});
    for (int i = -1; caption->is_question && i < lead_width; i++)
        canvas_put_on(canvas, text.x + i, text.y, i < 0 ? ' ' : (uint32_t)caption->lead[i],
                      ROLE_QUESTION);
}

void caption_mark_cells(struct board_view *view, const struct caption *caption)
{
    static_assert((int)MAX_CHOICES < MOST_BADGES);
    for (int i = 0; i < caption->choice_count; i++)
        if (caption->choices[i].has_cell)
            board_view_add_badge(view, caption->choices[i].cell, ROLE_QUESTION, (char)('A' + i));
    if (caption->subject)
        board_view_add_badge(view, *caption->subject, ROLE_QUESTION, '?');
}
