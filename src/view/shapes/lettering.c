#include "view/shapes/lettering.h"

#include "base/text.h"
#include "view/words.h"

/* From the middle of the capitals to the baseline, as a share of the size. */
static const double half_capital = 0.36;

/* Cairo gives up on invalid UTF-8, and XML has no position for control characters. */
static struct words printable(const char *text, size_t most_characters)
{
    struct words words = {0};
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
    /* Three bytes a character fit a `struct words`; four do not, but a file name is shorter. */
    size_t length = sizeof(struct words) / 3 - 2;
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
