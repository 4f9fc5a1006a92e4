#include "cli/answer_watching.h"

#include <unistd.h>

#include "cli/session.h"

bool answer_can_be_watched(struct error *error)
{
    return isatty(STDOUT_FILENO) ||
           error_set(error, "--watch needs a terminal, and standard output is not one");
}

/* It opens where the answer goes wrong, if it does. */
static void begin(struct player *player, const void *context)
{
    const struct watched_answer *watched = context;
    player_load(player, watched->entry, MODE_WATCH);
    if (player->status != PLAYER_RUNNING)
        return;
    timeline_set_focus(player->timeline, watched->played ? 0 : watched->focus);
    timeline_seek(player->timeline, timeline_next_alarm(player->timeline, 0));
    if (!watched->played)
        words_add(&player->message, "%s", watched->message);
}

enum status answer_watch(const struct watched_answer *given, const struct options *common)
{
    struct watched_answer watched = *given;
    struct options options = *common;
    struct error ignored;
    if (watched.played &&
        !algorithm_accepts(&watched.played->algorithm,
                           watched.playlist->entries[watched.entry].maze, &ignored))
        watched.played = nullptr;
    options.paused = true;
    options.solve = watched.solve;
    options.lineup = watched.played
                         ? lineup_of((struct entrant){.algorithm = &watched.played->algorithm})
                         : (struct lineup){};
    for (size_t i = 0; i < watched.lineup.count && options.lineup.count < MAX_ALGORITHMS_AT_ONCE;
         i++)
        options.lineup.members[options.lineup.count++] = watched.lineup.members[i];
    return session_run(watched.playlist, nullptr, &options,
                       (struct session_hooks){.begin = begin, .context = &watched});
}
