/* Signals as bytes on a pipe, so that the wait loop meets them like any other input. */
#pragma once

/* Catches SIGWINCH, SIGTSTP and the signals that ask a program to end. Returns the descriptor to
 * wait on, or -1. */
int signals_catch(void);
void signals_release(void);

/* The next signal that was caught, or 0. */
int signals_next(void);

/* The latest signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);

/* Stays stopped for as long as the job is in the terminal's background. Returns false if it is
 * asked to end meanwhile. */
bool signals_await_foreground(int terminal);
