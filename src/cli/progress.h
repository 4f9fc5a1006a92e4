/* A line of progress on standard error, if that is a terminal and the work has lasted a while. */
#pragma once

#include <stdint.h>

/* As in "drawing frame 3 of 80". `total` is 0 where it is not known. */
void progress_show(const char *task, uint32_t done, uint32_t total);

/* The same at once, for work that is sure to be long and seldom has news. */
void progress_show_now(const char *task, uint32_t done, uint32_t total);

/* Wipes the line, if there is one. */
void progress_end(void);
