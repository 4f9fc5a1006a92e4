#include "view/explain/explanation.h"

#define DECLARE_EXPLANATION(ID, name) extern const struct explanation name##_explanation;
#define EXPLANATION_ROW(ID, name) [ALGORITHM_##ID] = &name##_explanation,

ALGORITHM_TABLE(DECLARE_EXPLANATION)
static const struct explanation *const explanations[] = {ALGORITHM_TABLE(EXPLANATION_ROW)};

const struct explanation *explanation_of(const struct algorithm *algorithm)
{
    /* Another source has only a colour: that of the wave if it makes a maze, or else its own. */
    static const struct explanation maker = {.hue = HUE_GREEN};
    static const struct explanation guest = {.hue = HUE_VIOLET};
    if (algorithm->source)
        return algorithm->source->makes_maze ? &maker : &guest;
    return explanations[algorithm->id];
}
