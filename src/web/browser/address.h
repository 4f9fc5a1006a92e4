/* Between the player and the part of the page's address after the #. An address lists only what
 * differs from the page's opening, or in a lesson from its stop. */
#pragma once

#include "web/browser/visit.h"

/* Starts the player afresh, at that moment. If the address is bad, it says so and opens the page as
 * it was made. */
void address_follow(struct visit *visit, const char *address);

/* The caller frees it. Returns nullptr if browsers would refuse it, or memory runs out. */
char *address_of(const struct visit *visit);
