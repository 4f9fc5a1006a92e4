/* Brings a student's own maze or answer into the player. */
#pragma once

#include "web/browser/visit.h"

/* Opens it, or a menu if there is doubt. A failure changes nothing else. */
bool intake_open(struct visit *visit, struct upload upload, struct words *why);

/* What a row of the open panel stands for, if that is the menu; otherwise nullptr. */
const struct offer *intake_offer_at(const struct visit *visit, size_t row);

bool intake_has_answer(const struct player *player);
void intake_remove_answers(struct player *player);
