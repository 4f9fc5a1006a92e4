/* A terminal's screen as text: its characters, a grid of their styles, and a key to the grid. */
#pragma once

#include "support/pty.h"

/* The caller frees it. */
char *screen_describe(struct pty *pty);
