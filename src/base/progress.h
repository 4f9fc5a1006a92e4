#pragma once

#include <stdint.h>

/* Told often how long work is going. `total` is 0 where it is not known. */
typedef void progress_listener(const char *task, uint32_t done, uint32_t total);
