#include "view/explain/explanation.h"

#define DECLARE_EXPLANATION(ID, name) extern const struct explanation name##_explanation;
#define EXPLANATION_ROW(ID, name) [ALGORITHM_##ID] = &name##_explanation,

ALGORITHM_TABLE(DECLARE_EXPLANATION)
static const struct explanation *const explanations[] = {ALGORITHM_TABLE(EXPLANATION_ROW)};

/* These two are played like algorithms, but have no row in the table. */
static const struct explanation carver_explanation = {.hue = HUE_GREEN};
static const struct explanation robot_explanation = {.title = "Your robot", .hue = HUE_VIOLET};

const struct explanation *explanation_of(const struct algorithm *algorithm)
{
    switch (algorithm->method->family) {
    case FAMILY_CARVER:
        return &carver_explanation;
    case FAMILY_ROBOT:
        return &robot_explanation;
    default:
        return explanations[algorithm->id];
    }
}
