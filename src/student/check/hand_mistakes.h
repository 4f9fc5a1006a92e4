/* The mistakes of a wall follower, acted out between a puzzle's gates. */
#pragma once

#include "student/check/prediction.h"
#include "student/check/puzzle.h"

/* Changes the predictions, which begin as the right squares. */
typedef void act(const struct puzzle *puzzle, int form,
                 struct prediction predictions[LENGTH_COUNT]);

act swap_hands, use_one_hand, refuse_visited, turn_until_free, face_wrongly, never_turn_back,
    count_cells_once;

/* How many forms they have. A mistake may be in both walkers, or in one. */
enum { BOTH_HANDS, LEFT_ALONE, RIGHT_ALONE, HAND_SETS };
enum { REFUSAL_FORMS = 6 * HAND_SETS, TURNING_FORMS = 4 * HAND_SETS, FACING_FORMS = 255 };
