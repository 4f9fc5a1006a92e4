/* How a quiz went. */
#pragma once

#include "app/teach/quiz_paper.h"
#include "view/widgets/panel.h"

/* The score, and a row for each question. The paper must outlive it. */
struct panel quiz_results_panel(const struct quiz_paper *paper);

/* The score and what it was on, in one line. */
struct words quiz_results_line(const struct quiz_paper *paper);
