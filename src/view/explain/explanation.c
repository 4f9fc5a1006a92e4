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

const struct explanation *explanation_of_run(const struct run *run)
{
    const struct explanation *usual = explanation_of(run_algorithm(run));
    return usual->with_options ? usual->with_options(&run->options) : usual;
}

struct words title_with_settings(const struct algorithm *algorithm,
                                 const struct solve_options *options)
{
    struct words words = {};
    words_add(&words, "%s", title_of(algorithm));
    unsigned shown = algorithm->settings & ~(options->diagonal ? 0 : SETTING_BIT(SETTING_CORNERS));
    for (enum setting setting = SETTING_ORDER; setting < SETTING_COUNT; setting++) {
        uint64_t value = setting_of(options, setting);
        if (shown & SETTING_BIT(setting) && value != setting_default(setting, options->diagonal))
            words_add(&words, " %s=%s", setting_key(setting), setting_spell(setting, value).text);
    }
    return words;
}
