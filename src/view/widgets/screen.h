/* A whole frame, drawn afresh from the scene. */
#pragma once

#include "view/widgets/layout.h"

void screen_draw(struct canvas *canvas, const struct scene *scene);

/* Asks for a larger window, unless there is a question that must still be seen. */
void screen_draw_too_small(struct canvas *canvas, const char *question);

/* The rest decides what the screen shows, for a web page too. */

/* What a pane draws, with the mode's marks on it. */
struct board_view screen_view(const struct scene *scene, const struct layout *layout,
                              const struct pane *pane);

/* `has_labels` is whether the run's labels are in sight. */
struct card_style screen_card_style(const struct scene *scene, const struct layout *layout,
                                    size_t run, bool has_labels);

/* One voice at a time: a message, or else the caption, or else the focused solver. */
struct voice {
    const struct caption *caption; /* in place of the rest, or nullptr */
    struct words speaker, text;    /* a message has no speaker */
    enum role ink;                 /* of the speaker */
};

struct voice screen_voice(const struct scene *scene);
