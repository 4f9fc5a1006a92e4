/* Runs a robot with no screen, afresh in each maze of each file, and reports on it. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "student/robot/robot.h"

enum status robot_trials_run(struct robot *robot, const struct options *options);
