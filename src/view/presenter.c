#include "view/presenter.h"

extern const struct painter follower_painter, marking_painter, wave_painter, search_painter,
    filler_painter, carver_painter, robot_painter, floodfill_painter;
extern const struct narrator walker_narrator, marking_narrator, wave_narrator, search_narrator,
    filler_narrator, carver_narrator, robot_narrator, floodfill_narrator, answer_narrator;

struct presenter presenter_of(const struct run *run)
{
    static const struct presenter presenters[] = {
        [FAMILY_WALKER] = {&follower_painter, &walker_narrator},
        [FAMILY_MARKING_WALKER] = {&marking_painter, &marking_narrator},
        [FAMILY_MAPPING_WALKER] = {&floodfill_painter, &floodfill_narrator},
        [FAMILY_WAVE] = {&wave_painter, &wave_narrator},
        [FAMILY_SEARCH] = {&search_painter, &search_narrator},
        [FAMILY_FILLER] = {&filler_painter, &filler_narrator},
        [FAMILY_CARVER] = {&carver_painter, &carver_narrator},
        [FAMILY_ROBOT] = {&robot_painter, &robot_narrator},
        [FAMILY_WALKED_ANSWER] = {&marking_painter, &answer_narrator},
        [FAMILY_TRACED_ANSWER] = {&search_painter, &answer_narrator},
    };
    return presenters[run_family(run)];
}
