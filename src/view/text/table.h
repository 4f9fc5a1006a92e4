/* A finished run as plain text: a heading, then the maze in aligned columns. */
#pragma once

#include <stdio.h>

#include "replay/run.h"

/* Returns false when memory runs out. */
bool table_write(const struct run *run, FILE *stream);
