/* Reads a task file. mazewave-students(7) describes the form. */
#pragma once

#include "base/span.h"
#include "student/check/task.h"

/* An error names its line. */
bool task_read(struct task *task, struct span whole, struct error *error);
