#include "web/browser/intake.h"

#include "app/edit/editor.h"
#include "app/press.h"
#include "app/saving.h"
#include "app/transport.h"

bool intake_has_answer(const struct player *player)
{
    for (size_t i = 0; i < player->options.lineup.count; i++)
        if (answer_played_by(player->options.lineup.members[i].algorithm))
            return true;
    return false;
}

/* After those that it has, as far as there is room. */
static void add_algorithms(struct lineup *lineup, const struct lineup *from)
{
    struct error ignored;
    for (size_t i = 0; i < from->count && lineup->count < MAX_ALGORITHMS_AT_ONCE; i++)
        if (!answer_played_by(from->members[i].algorithm))
            lineup->members[lineup->count++] = from->members[i];
    if (lineup->count == 0)
        lineup_parse(lineup, DEFAULT_LINEUP, &ignored);
}

static void put_first(struct player *player, const struct algorithm *answer)
{
    struct lineup lineup = {{{.algorithm = answer}}, answer != nullptr};
    add_algorithms(&lineup, &player->options.lineup);
    player->options.lineup = lineup;
}

void intake_remove_answers(struct player *player)
{
    put_first(player, nullptr);
    player_enter(player, player->home);
}

/* It opens where it goes wrong, or else at its end. */
static void play_answer(struct player *player, const struct algorithm *answer)
{
    put_first(player, answer);
    player_enter(player, player->home);
    if (player->status != PLAYER_RUNNING)
        return;
    struct timeline *timeline = player->timeline;
    while (run_can_record(timeline->runs))
        timeline_record_ahead(timeline);
    uint32_t alarm = timeline_next_alarm(timeline, 0);
    timeline_set_focus(timeline, 0);
    transport_jump(player, alarm ? alarm : TIMELINE_END);
}

static void open_maze(struct player *player, int index)
{
    struct offers *offers = &visit_of(player)->offers;
    struct offer *offer = &offers->list[index];
    struct playlist_label label = {.kind = SECTION_MADE,
                                   .name = offers->name.text,
                                   .note = offer->note.text[0] ? offer->note.text : nullptr};
    bool is_stored = playlist_add(player->playlist, label, offer->maze);
    offer->maze = nullptr;
    if (!is_stored) {
        player->status = PLAYER_NO_MEMORY;
        return;
    }
    put_first(player, nullptr);
    player_load(player, player->playlist->count - 1, player->home);
    if (!offer->lacks_end || player->status != PLAYER_RUNNING)
        return;
    editor_open(player);
    words_add(&player->message, "This maze does not mark both of its ends, so they are a guess. "
                                "Drag S and E to where they belong.");
}

static void take(struct player *player, int index)
{
    const struct algorithm *answer = visit_of(player)->offers.list[index].answer;
    if (answer)
        play_answer(player, answer);
    else
        saving_guard(player, open_maze, index);
}

static void describe(const void *context, size_t index, struct look, struct panel_row *row)
{
    const struct offer *offer = &((const struct offers *)context)->list[index];
    words_add(&row->label, offer->answer ? "An answer" : "A maze");
    row->text = offer->description;
}

bool intake_open(struct visit *visit, struct upload upload, struct words *why)
{
    struct player *player = &visit->player;
    struct offers *offers = &visit->offers;
    player_dismiss(player);
    if (!offers_list(offers, upload, player_maze(player), player->options.solve, &visit->answers,
                     why))
        return false;
    if (offers->count == 1 && !offers->list->is_in_doubt) {
        take(player, 0);
        return true;
    }
    player->choose_row = take;
    player->panel =
        (struct panel){.title = offers->count > 1 ? "Which of these is it?" : "Is this your maze?",
                       .row_count = offers->count,
                       .describe = describe,
                       .context = offers,
                       .is_menu = true};
    return true;
}

const struct offer *intake_offer_at(const struct visit *visit, size_t row)
{
    return visit->player.panel.context == &visit->offers ? &visit->offers.list[row] : nullptr;
}
