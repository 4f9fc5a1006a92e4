/* The kinds of maze, each in a file of its name and a row of the table in generator.c. */
#pragma once

#include "generate/carver.h"

bool carve_backtracker(struct carver *carver);
bool carve_prim(struct carver *carver);
bool carve_kruskal(struct carver *carver);
bool carve_wilson(struct carver *carver);
bool carve_division(struct carver *carver);
bool carve_caves(struct carver *carver);
bool carve_scatter(struct carver *carver);
bool carve_terrain(struct carver *carver);
