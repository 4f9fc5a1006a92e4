/* What a robot did, in words that the screen and a report share. */
#pragma once

#include "replay/sources/logbook.h"
#include "view/words.h"

/* Sentences without a capital: on that step, on the first departure from the rule, and on the first
 * false wall. */
void robot_add_step(struct words *words, const struct logbook *book, uint32_t number);
void robot_add_departure(struct words *words, const struct logbook *book);
void robot_add_false_wall(struct words *words, const struct logbook *book);

/* The narrator's rows for the explanation: the latest acts that fit, the newest last. */
struct run;
void robot_list_acts(const struct run *run, struct words *rows, int row_count);
