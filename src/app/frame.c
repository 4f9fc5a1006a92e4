#include "app/frame.h"

#include <inttypes.h>
#include <string.h>

#include "app/action.h"
#include "base/text.h"
#include "view/widgets/screen.h"

static const double NOTICEABLE_WAIT = 0.5; /* seconds */

/* Of an answer too long for the window, the end is shown. */
static void add_question(struct words *words, const struct player *player)
{
    const struct dialog *dialog = &player->dialog;
    const char *text = dialog->text.text;
    while (*text && (int)(strlen(dialog->prompt) + strlen(text)) + 4 > player->window.width)
        text_next_printable(&text);
    words_add(words, "%s", dialog->prompt);
    if (dialog->accept)
        words_add(words, " %s_", text);
}

static struct words notice_of(const struct player *player)
{
    const struct timeline *timeline = player->timeline;
    enum recording_state state = timeline_state(timeline);
    struct words words = {};
    if (player->dialog.prompt)
        add_question(&words, player);
    else if (player->is_typing_step)
        words_add(&words, "Go to step %" PRIu32 "   (Enter goes, Esc cancels)", player->typed_step);
    else if (player->panel.title && !player->notice.text[0])
        words_add(&words, player->panel.is_menu
                              ? "Up and Down move, Enter chooses, Esc closes the menu."
                              : "Esc closes this.");
    else if (timeline_is_waiting(timeline) && player->now - player->waiting_since > NOTICEABLE_WAIT)
        words_add(&words, "Waiting for your robot to move. Esc stops.");
    else if (timeline_is_travelling(timeline) && !player->playback.playing &&
             player_mode(player)->is_timed)
        words_add(&words, "On the way there: at step %" PRIu32 " so far. Esc stops.",
                  timeline->step);
    else if (state > RECORDING_WHOLE && timeline_is_at_end(timeline))
        words_add(&words, "Recording stopped: %s. mazewave solve can finish it.",
                  state == RECORDING_FULL ? "it reached the 2 GB cap" : "out of memory");
    else
        words = player->notice;
    return words;
}

/* Such as "maze 1 of 2". */
static struct words position_of(const struct player *player)
{
    const struct playlist_label *label = &player_entry(player)->label;
    struct section section = playlist_section(player->playlist, player->entry);
    struct words words = {};
    if (document_is_changed(&player->document)) {
        words_add(&words, "not saved");
        return words;
    }
    if (section.count > 1)
        words_add(&words, "%s %zu of %zu", label->kind == SECTION_OWN ? "maze" : "example",
                  player->entry - section.first + 1, section.count);
    if (label->about && (section.count == 1 || label->kind == SECTION_OWN))
        words_add(&words, "%s%s", words.text[0] ? "   " : "", label->about);
    return words;
}

struct scene frame_scene(const struct player *player)
{
    struct scene scene = {.name = player_entry(player)->label.name,
                          .position = position_of(player),
                          .timeline = player->timeline,
                          .census = player->census,
                          .playback = &player->playback,
                          .viewpoint = player_viewpoint(player),
                          .message =
                              player->dialog.prompt ? player->dialog.explanation : player->message,
                          .notice = notice_of(player),
                          .panel = player->panel.title ? &player->panel : nullptr};
    if (player_mode(player)->describe)
        player_mode(player)->describe(player, &scene);
    action_list_hints(player, &scene);
    return scene;
}

void frame_draw(const struct player *player, struct canvas *canvas)
{
    struct scene scene = frame_scene(player);
    screen_draw(canvas, &scene);
}
