#pragma once

#include <stdint.h>
#include <time.h>
#include <unistd.h>

/* A number that differs from run to run. */
static inline uint64_t luck(void)
{
    return (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
}
