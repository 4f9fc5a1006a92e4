/* The size that the members of a JSON object give, as in `"width": 5` or `"rows": 3`. */
#pragma once

#include "base/span.h"

struct member_size {
    long width, height; /* 0 where there is none */
    const char *first;  /* where one of them is given */
};

struct member_size members_find_size(const struct span *texts, int count);

/* Fails if the size is not this one, in cells or in the rooms that they draw. */
bool members_check_size(struct member_size size, int width, int height, struct error *error);
