/* --scenarios FILE: the queries of a Moving AI scenario file, on the map that is the operand. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "format/scenarios.h"

/* Zero it first. */
struct scenario_file {
    struct scenarios scenarios;
    struct maze *map;
    char start[24], goal[24];
};

/* Reads both files and checks that they fit. It gives the options `jps` unless they have
 * algorithms, and with --query that query's ends, for which it must outlive them. */
enum status scenario_file_load(struct scenario_file *file, struct options *options);
void scenario_file_destroy(struct scenario_file *file);
