/* Carries out the instructions of a golden file on the real program. README.md lists them. */
#pragma once

#include <stdio.h>

/* Copies the golden to `out`, with what the program shows now in place of what it showed before. */
void script_run(const char *golden, FILE *out);
