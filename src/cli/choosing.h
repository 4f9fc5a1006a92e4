/* Asking on the terminal how a file in doubt is to be read. */
#pragma once

#include "cli/input.h"
#include "term/terminal.h"
#include "view/text/text.h"

/* The input must have candidates. Once the user has chosen, its mazes begin again, and `advice`
 * names the options that would have spared the question. If the user leaves, it stays in doubt.
 * Returns false when memory runs out. */
bool choosing_run(struct input *input, const struct read_options *given, struct terminal *terminal,
                  struct words *advice);
