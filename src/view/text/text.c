#include "view/text/text.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "view/text/glyph.h"

/* Moves past the next character and returns its width, as the locale has it and so ncurses. */
static int next_symbol(const struct canvas *canvas, const char **text, uint32_t *symbol)
{
    wint_t character = text_next_printable(text);
    int width = character == WEOF ? -1 : wcwidth((wchar_t)character);
    bool shown = width >= 0 && (character < 0x80 || canvas->look.unicode);
    *symbol = shown ? (uint32_t)character : '?';
    return shown ? width : 1;
}

static int span_width(const struct canvas *canvas, const char *text, const char *end)
{
    int width = 0;
    for (uint32_t symbol; text < end;)
        width += next_symbol(canvas, &text, &symbol);
    return width;
}

int text_width(const struct canvas *canvas, const char *text)
{
    return span_width(canvas, text, text + strlen(text));
}

static int write_span(struct canvas *canvas, int x, int y, int width, const char *text,
                      const char *end, struct pen pen)
{
    bool cut = span_width(canvas, text, end) > width;
    for (int limit = x + width - cut; text < end;) {
        uint32_t symbol = 0;
        int columns = next_symbol(canvas, &text, &symbol);
        if (x + columns > limit)
            break;
        for (int i = 0; i < columns; i++)
            canvas_put(canvas, x++, y, i ? ' ' : symbol, pen);
    }
    if (cut && width > 0)
        canvas_put(canvas, x++, y, glyph(canvas->look, GLYPH_MORE), pen);
    return x;
}

int text_write(struct canvas *canvas, int x, int y, int width, const char *text, struct pen pen)
{
    return write_span(canvas, x, y, width, text, text + strlen(text), pen);
}

/* The first row begins at column `x`. */
static int wrap(struct canvas *canvas, struct box box, int x, const char *text, struct pen pen)
{
    int right = box.x + box.width;
    int row = 0;
    while (*(text += strspn(text, " "))) {
        const char *end = text + strcspn(text, " ");
        x += x > box.x;
        if (x + span_width(canvas, text, end) > right && x > box.x && row + 1 < box.height) {
            x = box.x;
            row++;
        }
        if (row + 1 >= box.height)
            end = text + strlen(text);
        x = write_span(canvas, x, box.y + row, right - x, text, end, pen);
        text = end;
    }
    return row + 1;
}

int text_wrap(struct canvas *canvas, struct box box, const char *lead, struct pen lead_pen,
              const char *text, struct pen pen)
{
    int x = text_write(canvas, box.x, box.y, box.width, lead, lead_pen);
    return wrap(canvas, box, x, text, pen);
}

int text_paragraph(struct canvas *canvas, struct box box, const char *text, struct pen pen)
{
    return wrap(canvas, box, box.x, text, pen);
}

int text_rows(struct look look, int width, const char *text)
{
    struct canvas nowhere = {.look = look}; /* its clip is empty */
    return *text ? wrap(&nowhere, (struct box){0, 0, width, INT_MAX}, 0, text, (struct pen){}) : 0;
}
