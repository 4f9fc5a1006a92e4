#include "view/widgets/prompt.h"

#include "base/number.h"
#include "view/widgets/status.h"

enum { GAP = 3, LONGEST_LINE = 100, ROOMY_HEIGHT = 30 };

void prompt_add_hint(struct prompt *prompt, const char *keys, const char *meaning)
{
    prompt->hints[prompt->hint_count++] = (struct hint){keys, meaning};
}

/* Blank rows set the parts off, where the mazes can spare them. */
static int air_of(struct extent window)
{
    return window.height >= ROOMY_HEIGHT;
}

static struct box reason_box(const struct prompt *prompt, struct extent window, struct look look)
{
    int width = min_int(window.width - 2, LONGEST_LINE);
    int rows = min_int(text_rows(look, width, prompt->reason.text), window.height / 5);
    return (struct box){1, 2 + air_of(window), width, rows};
}

struct box prompt_body(const struct prompt *prompt, struct extent window, struct look look)
{
    struct box reason = reason_box(prompt, window, look);
    int top = reason.y + reason.height + air_of(window);
    return (struct box){1, top, window.width - 2, window.height - 1 - air_of(window) - top};
}

void prompt_draw(struct canvas *canvas, const struct prompt *prompt)
{
    static const struct pen strong = {ROLE_PLAIN, true};
    struct box reason =
        reason_box(prompt, (struct extent){canvas->width, canvas->height}, canvas->look);
    int x = text_write(canvas, 1, 0, canvas->width, "mazewave", (struct pen){ROLE_ACCENT, true});
    text_write(canvas, x + GAP, 0, canvas->width - 1 - x - GAP, prompt->name, strong);
    text_write(canvas, reason.x, reason.y - 1, reason.width, prompt->question.text, strong);
    text_paragraph(canvas, reason, prompt->reason.text, (struct pen){});
    status_draw_hints(canvas, prompt->hints, prompt->hint_count);
}
