/* Holds a trace to one version of one search, with any order of neighbours and any tie-break,
 * unless the options fix the rule for ties. */
#pragma once

#include "student/answer/hearing.h"

struct search_version {
    enum { BY_NOTHING, BY_DISTANCE, BY_RECURSION, BY_STACK, BY_G, BY_F, BY_H } rule;
    struct solve_options options; /* with its heuristic */
    bool uses_own_h;              /* that of the trace */
    bool checks_figures;          /* any g and h that the trace gives */
    bool is_from_both_ends;
    bool jumps; /* it finds cells along straight lines, and not only beside the one in hand */
};

bool order_check(struct hearing *hearing, const struct search_version *version);
