/* The file of a web page: the player, which is built into the program, and what it is to play. */
#pragma once

#include "web/contents.h"

/* Whether this build has the player. The error says what to install. */
bool page_file_is_supported(struct error *error);

/* Errors of the stream are left in the stream. */
bool page_file_write(FILE *stream, void *contents, struct error *error);
