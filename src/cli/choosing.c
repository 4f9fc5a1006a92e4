#include "cli/choosing.h"

#include "app/choose/chooser.h"
#include "base/text.h"
#include "cli/loop.h"

/* The candidate's options, with the ends where the user put them. */
static struct words advise(const struct candidate *candidate, struct selection selection,
                           const struct read_options *given)
{
    struct resolution answer = candidate_answer(candidate, selection.start, selection.exit);
    struct read_options options = read_options_with(*given, &answer);
    struct words spelled;
    struct words advice = {};
    if (read_options_spell(&options, spelled.text, sizeof spelled.text))
        words_add(&advice, "Next time, %s skips the question.", spelled.text);
    return advice;
}

bool choosing_run(struct input *input, const struct read_options *given, struct terminal *terminal,
                  struct words *advice)
{
    const struct candidates *candidates = input_candidates(input);
    struct player player;
    player_init(&player, nullptr, (struct player_options){});
    if (player.status == PLAYER_RUNNING)
        chooser_open(&player,
                     (struct doubt){file_name_of(input_name(input)), &input->error, candidates});
    loop_run(&player, nullptr, terminal);
    struct selection selection;
    bool had_memory = player.status != PLAYER_NO_MEMORY;
    bool is_answered = had_memory && chooser_answer(&player, &selection);
    player_destroy(&player);
    if (is_answered) {
        *advice = advise(&candidates->list[selection.index], selection, given);
        input_choose(input, selection.index, selection.start, selection.exit);
    }
    return had_memory;
}
