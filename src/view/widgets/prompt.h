/* A screen that asks one question about a file: the question above, the keys below, and between
 * them a body for the caller to fill. */
#pragma once

#include "view/widgets/scene.h"

struct prompt {
    const char *name; /* of the file */
    struct words question;
    struct words reason; /* a paragraph under the question, unless empty */
    struct hint hints[MAX_HINTS];
    size_t hint_count;
};

void prompt_add_hint(struct prompt *prompt, const char *keys, const char *meaning);

/* The window must not be too small, here and below. */
struct box prompt_body(const struct prompt *prompt, struct extent window, struct look look);
void prompt_draw(struct canvas *canvas, const struct prompt *prompt);
