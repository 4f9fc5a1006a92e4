/* Picking a card of a gallery with the keys or the mouse. `page` is the one on show. */
#pragma once

#include "base/key.h"
#include "view/widgets/gallery.h"
#include "view/widgets/prompt.h"

/* Each returns whether the user has picked the card that is now selected. */
bool picker_key(struct gallery *gallery, uint32_t code, const struct gallery_page *page);
bool picker_mouse(struct gallery *gallery, struct key key, const struct gallery_page *page);

void picker_add_hints(struct prompt *prompt, const struct gallery *gallery,
                      const struct gallery_page *page);
