/* `solve --scenarios`: the cost of every query, found on all cores. */
#pragma once

#include "cli/scenario_file.h"

/* Prints a line for each query, and tells how many agree with the file. */
enum status scenarios_answer(const struct scenario_file *file, const struct options *options);
