#include "app/watch/algorithm_menu.h"

#include "view/explain/explanation.h"

/* The rows that follow the algorithms. */
enum solve_row { ROW_DIAGONAL, ROW_HEURISTIC, ROW_COUNT };

/* Its place in the lineup, or else the lineup's count. */
static size_t place_of(const struct lineup *lineup, size_t algorithm)
{
    size_t place = 0;
    while (place < lineup->count && lineup->members[place] != algorithms[algorithm])
        place++;
    return place;
}

static void describe(const void *context, size_t index, struct look look, struct panel_row *row)
{
    (void)look;
    const struct player_options *options = context;
    if (index < algorithm_count) {
        bool is_chosen = place_of(&options->lineup, index) < options->lineup.count;
        words_add(&row->label, "[%c] %s", is_chosen ? 'x' : ' ', algorithms[index]->name);
        words_add(&row->text, "%s", explanation_of(algorithms[index])->about);
    } else if (index - algorithm_count == ROW_DIAGONAL) {
        words_add(&row->label, "[%c] Diagonals", options->solve.diagonal ? 'x' : ' ');
        words_add(&row->text, "searches may move corner to corner");
    } else {
        words_add(&row->label, "    Heuristic");
        words_add(&row->text, "%s", heuristic_name(options->solve.heuristic));
    }
}

/* Returns why it cannot, or NULL. */
static const char *toggle(struct player_options *options, size_t algorithm)
{
    struct lineup *lineup = &options->lineup;
    size_t place = place_of(lineup, algorithm);
    if (place + (options->extra != NULL) == MAX_ALGORITHMS_AT_ONCE)
        return "Six can run at once; take one out first.";
    if (place == lineup->count) {
        lineup->members[lineup->count++] = algorithms[algorithm];
        return NULL;
    }
    if (lineup->count == 1)
        return "One must stay; add another first.";
    for (lineup->count--; place < lineup->count; place++)
        lineup->members[place] = lineup->members[place + 1];
    return NULL;
}

static void choose(struct player *player, int row)
{
    struct solve_options *solve = &player->options.solve;
    int setting = row - (int)algorithm_count;
    const char *refusal = setting < 0 ? toggle(&player->options, (size_t)row) : NULL;
    if (setting == ROW_DIAGONAL)
        solve->diagonal ^= true;
    if (setting == ROW_HEURISTIC)
        solve->heuristic =
            solve->heuristic == HEURISTIC_ZERO ? HEURISTIC_DEFAULT : solve->heuristic + 1;
    if (refusal)
        words_add(&player->notice, "%s", refusal);
    else
        player_enter(player, player->home);
    algorithm_menu_open(player, 0);
    player->panel.cursor = (size_t)row;
}

void algorithm_menu_open(struct player *player, int unused)
{
    (void)unused;
    player->choose_row = choose;
    player->panel = (struct panel){.title = "Algorithms",
                                   .key = 'a',
                                   .row_count = algorithm_count + ROW_COUNT,
                                   .describe = describe,
                                   .context = &player->options,
                                   .label_width = 19,
                                   .text_width = 44,
                                   .is_menu = true};
}
