/* POJ 3083 files for tests and benchmarks, from the top left to the bottom right. */
#pragma once

#include <stdint.h>

/* DETOURS is SCATTERED with three long barriers; MIXED is SCATTERED and PERFECT by turns. A PERFECT
 * maze always has a route, and the others nearly always. */
enum input_kind { INPUT_PERFECT, INPUT_SCATTERED, INPUT_DETOURS, INPUT_EMPTY, INPUT_MIXED };

void write_input(const char *path, enum input_kind kind, int side, int count, uint64_t seed);
