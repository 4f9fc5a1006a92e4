#include "view/shapes/lettering.h"

#include <string.h>

#include "base/text.h"
#include "view/words.h"

/* From the middle of the capitals to the baseline, as a share of the size. */
static const double half_capital = 0.36;
static const double leading = 1.28; /* likewise, from line to line */

/* Three bytes a character fit a `struct words`; four do not, but a file name is shorter. */
enum { MOST_CHARACTERS = sizeof(struct words) / 3 - 2 };

/* Cairo gives up on invalid UTF-8, and XML has no position for control characters. */
static struct words printable(const char *text, size_t most_characters)
{
    struct words words = {};
    for (size_t count = 0; *text && count < most_characters; count++) {
        const char *character = text;
        if (text_next_printable(&text) == WEOF)
            words_add(&words, "?");
        else
            words_add(&words, "%.*s", (int)(text - character), character);
    }
    words_add(&words, "%s", *text ? "…" : "");
    return words;
}

double surface_measure(struct surface *surface, const char *text, struct lettering lettering)
{
    return surface->backend->shapes->measure(surface->state, text,
                                             (struct font){lettering.size, lettering.bold});
}

double surface_write(struct surface *surface, struct position position, const char *text,
                     struct lettering lettering)
{
    size_t length = MOST_CHARACTERS;
    double smallest = 0.7 * lettering.size;
    struct words words = printable(text, length);
    double width = surface_measure(surface, words.text, lettering);
    while (lettering.room > 0 && width > lettering.room && length > 1) {
        if (lettering.size > smallest)
            lettering.size *= 0.95;
        else
            words = printable(text, --length);
        width = surface_measure(surface, words.text, lettering);
    }
    struct text_shape shape = {
        .text = words.text,
        .font = {lettering.size, lettering.bold},
        .colour = surface_ink(surface, lettering.ink),
        .anchor = {position.x, position.y + half_capital * lettering.size},
        .alignment = lettering.alignment,
        .width = width,
    };
    surface->backend->write(surface->state, &shape);
    return width;
}

static double width_of(struct surface *surface, const char *text, size_t length,
                       struct lettering lettering)
{
    struct words piece = {};
    words_add(&piece, "%.*s", (int)length, text);
    return surface_measure(surface, printable(piece.text, MOST_CHARACTERS).text, lettering);
}

/* The bytes of whole words that fit a line. Where not even one does, as in a script with no spaces,
 * of whole characters. */
static size_t line_length(struct surface *surface, const char *text, struct lettering lettering)
{
    size_t length = 0;
    while (text[length]) {
        size_t next = length + strspn(text + length, " ");
        next += strcspn(text + next, " ");
        if (width_of(surface, text, next, lettering) > lettering.room)
            break;
        length = next;
    }
    if (length > 0)
        return length;
    for (const char *end = text; *end; length = (size_t)(end - text)) {
        text_next_printable(&end);
        if (length > 0 && width_of(surface, text, (size_t)(end - text), lettering) > lettering.room)
            break;
    }
    return length;
}

double surface_write_paragraph(struct surface *surface, struct position corner, const char *text,
                               struct lettering lettering, bool draws)
{
    double height = 0;
    while (*(text += strspn(text, " "))) {
        struct words line = {};
        size_t length = line_length(surface, text, lettering);
        words_add(&line, "%.*s", (int)length, text);
        if (draws)
            surface_write(surface, shifted(corner, SOUTH, height + leading * lettering.size / 2),
                          line.text, lettering);
        height += leading * lettering.size;
        text += length;
    }
    return height;
}
