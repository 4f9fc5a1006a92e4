/* Makes the quiz's questions. It asks only what the algorithm's rule decides from what is in sight.
 */
#pragma once

#include "app/teach/question.h"

/* Returns whether the run's present step has a fair question. It must be recorded a few steps on.
 */
bool asking_try(struct question *question, const struct run *run, struct random *random);
