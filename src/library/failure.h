/* Fills in the caller's error, which may be nullptr. Each returns false. */
#pragma once

#include "base/error.h"
#include "library/mazewave.h"

bool failure_pass_on(mw_error *error, const struct error *cause);
[[gnu::format(printf, 2, 3)]]
bool failure_set(mw_error *error, const char *format, ...);
bool failure_no_memory(mw_error *error);
