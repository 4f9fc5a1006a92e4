/* Puts the marked cells of a drawing in order. */
#pragma once

#include "student/answer/answer.h"

/* Offers a route through them. `marks` is laid out like the maze's cells, and is used up. */
void marks_offer_route(struct answer_draft *draft, bool *marks);
