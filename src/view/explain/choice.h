/* One of the answers that a question offers, lettered from A. */
#pragma once

#include "view/words.h"

enum { MAX_CHOICES = 4 };

struct choice {
    struct words text;
    bool has_cell; /* its letter is shown on the maze too */
    struct point cell;
};
