/* What an exam found, in a sentence or two. */
#pragma once

#include "student/check/exam.h"
#include "view/words.h"

struct words check_verdict(const struct exam *exam);
