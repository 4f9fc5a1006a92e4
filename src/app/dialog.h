/* Keys for an open dialog. */
#pragma once

#include "app/player.h"

/* `code` is the key as typed, and `latin` the key in its place on a Latin layout. */
void dialog_press(struct player *player, uint32_t code, uint32_t latin);

/* Adds a character to the answer. */
void dialog_type(struct dialog *dialog, uint32_t code);

/* For a dialog that is open again: shows what was typed, and what is wrong with it. */
void dialog_explain_error(struct player *player, const char *text, const struct error *error);
