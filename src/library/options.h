/* Reading options in one string, as they are typed. It undoes read_options_spell, so the options
 * that an error or a choice names can be given back. */
#pragma once

#include "format/read_options.h"

/* Fills in zeroed options. It cuts `text` into words, and the options point at those. */
bool options_from_text(struct read_options *options, char *text, struct error *error);
