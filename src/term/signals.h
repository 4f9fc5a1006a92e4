/* Signals as bytes on a pipe, so that the wait loop meets them like any other input. */
#pragma once

#include <stdbool.h>

/* Catches SIGWINCH, SIGTSTP and the signals that ask a program to end. Returns the descriptor to
 * wait on, or -1. */
int signals_catch(void);
void signals_release(void);

/* The next signal that was caught, or 0. */
int signals_next(void);

/* Lets a signal have its usual effect, and returns if the process is still there. */
void signals_obey(int number);
