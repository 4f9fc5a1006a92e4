/* Signals as bytes on a pipe, so that the wait loop meets them like any other input. */
#pragma once

#include <stdbool.h>

/* Catches SIGWINCH, SIGTSTP and the signals that ask a program to end. Returns the descriptor to
 * wait on, or -1. */
int signals_catch(void);
void signals_release(void);

/* The next signal that was caught, or 0. */
int signals_next(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);
