#include "cli/choosing.h"

#include "app/choose/chooser.h"
#include "base/text.h"
#include "cli/loop.h"

static void fit(void *chooser, struct extent window, struct look look)
{
    chooser_fit(chooser, window, look);
}

static void press(void *chooser, struct key key, double now)
{
    (void)now;
    chooser_press(chooser, key);
}

static void draw(const void *chooser, struct canvas *canvas)
{
    chooser_draw(chooser, canvas);
}

static bool is_open(const void *state)
{
    const struct chooser *chooser = state;
    return chooser->status == CHOOSER_ASKING;
}

/* The candidate's options, with the ends where the user put them. */
static struct words advise(const struct candidate *candidate, struct selection selection,
                           const struct read_options *given)
{
    struct answer answer = candidate_answer(candidate, selection.start, selection.exit);
    struct read_options options = read_options_with(*given, &answer);
    struct words spelled;
    struct words advice = {0};
    if (read_options_spell(&options, spelled.text, sizeof spelled.text))
        words_add(&advice, "Next time, %s skips the question.", spelled.text);
    return advice;
}

bool choosing_run(struct input *input, const struct read_options *given, struct terminal *terminal,
                  struct words *advice)
{
    const struct candidates *candidates = input_candidates(input);
    struct chooser chooser;
    chooser_enter(&chooser,
                  (struct doubt){file_name_of(input_name(input)), &input->error, candidates});
    bool had_memory =
        loop_run_still((struct screen){&chooser, fit, press, draw, is_open}, terminal) &&
        chooser.status != CHOOSER_NO_MEMORY;
    bool is_answered = chooser.status == CHOOSER_ANSWERED;
    struct selection selection = chooser_selection(&chooser);
    chooser_destroy(&chooser);
    if (is_answered) {
        *advice = advise(&candidates->list[selection.index], selection, given);
        input_choose(input, selection.index, selection.start, selection.exit);
    }
    return had_memory;
}
