/* What a robot did, in words that the screen and a report share. */
#pragma once

#include "replay/sources/logbook.h"
#include "view/words.h"

/* Sentences without a capital, on that step and on the first departure from the rule. */
void robot_add_step(struct words *words, const struct logbook *book, uint32_t number);
void robot_add_departure(struct words *words, const struct logbook *book);
