/* Generating a maze: a menu of kinds and settings, and then the generator's work as a run. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/camera.h"
#include "app/dialog.h"
#include "app/frame.h"
#include "app/maze_menu.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "app/transport.h"
#include "base/parse.h"
#include "generate/generate.h"
#include "generate/recipe.h"
#include "replay/sources/generator.h"

/* The whole journal is made before the first frame, which bounds the size. */
enum { LARGEST_SIDE = 301 };

/* The rows that follow the kinds. */
enum recipe_row { ROW_SIZE, ROW_SEED, ROW_BRAID, ROW_FAVOUR, ROW_COUNT };

struct generating {
    struct recipe recipe;
    bool has_own_seed; /* the user typed it, for the next maze only */
    struct journal journal;
    struct algorithm carver;
};

static struct generating *generating_of(const struct player *player)
{
    return player->mode_states[MODE_GENERATE];
}

static void open_at(struct player *player, size_t row);

static void describe_row(const void *context, size_t index, struct look, struct panel_row *row)
{
    static const char *const labels[] = {"Size", "Seed", "Braid", "Favour"};
    const struct generating *state = context;
    if (index < generator_count) {
        words_add(&row->label, "%s", generators[index].name);
        words_add(&row->text, "%s", generators[index].about);
        return;
    }
    enum recipe_row setting = (enum recipe_row)(index - generator_count);
    words_add(&row->label, "  %s", labels[setting]);
    if (setting == ROW_SIZE)
        words_add(&row->text, "%ld x %ld", state->recipe.width, state->recipe.height);
    else if (setting == ROW_SEED && state->has_own_seed)
        words_add(&row->text, "%" PRIu64, state->recipe.seed);
    else if (setting == ROW_SEED)
        words_add(&row->text, "a new one each time");
    else if (setting == ROW_BRAID)
        words_add(&row->text, "%d%% of dead ends become loops", state->recipe.braid_percent);
    else
        words_add(&row->text, "%s", favour_name(state->recipe.favour));
}

static struct words name_recipe(const struct recipe *recipe)
{
    struct words words = {};
    words_add(&words, "seed %" PRIu64, recipe->seed);
    if (recipe->braid_percent)
        words_add(&words, ", braid %d", recipe->braid_percent);
    if (recipe->favour)
        words_add(&words, ", favour %s", favour_name(recipe->favour));
    return words;
}

static void carve(struct player *player, int kind)
{
    struct generating *state = generating_of(player);
    state->recipe.generator = &generators[kind];
    if (!state->has_own_seed)
        state->recipe.seed = short_seed(player->options.next_seed++);
    state->has_own_seed = false;

    struct error error;
    struct journal journal = {};
    struct maze *maze = generate_maze(&state->recipe, &journal, &error);
    free(state->journal.changes);
    state->journal = journal;
    state->carver = generator_algorithm(generators[kind].title, &state->journal);
    struct words about = name_recipe(&state->recipe);
    struct playlist_label label = {
        .kind = SECTION_MADE, .name = generators[kind].name, .about = about.text};
    if (maze && playlist_add(player->playlist, label, maze))
        player_load(player, player->playlist->count - 1, MODE_GENERATE);
    else
        player->status = PLAYER_NO_MEMORY;
}

static bool change(struct generating *state, enum recipe_row setting, const char *text,
                   struct error *error)
{
    if (setting == ROW_SEED)
        return state->has_own_seed = parse_number(text, 0, UINT64_MAX, &state->recipe.seed, error);
    if (setting == ROW_BRAID)
        return parse_percent(text, &state->recipe.braid_percent, error);
    long width = 0;
    long height = 0;
    if (!parse_size(text, &width, &height, error))
        return false;
    if (width < 3 || height < 3 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return error_set(error, "sides go from 3 to %d here; mazewave generate makes larger mazes",
                         LARGEST_SIDE);
    state->recipe.width = width;
    state->recipe.height = height;
    return true;
}

static void choose(struct player *player, int row);

static void take_setting(struct player *player, const char *text)
{
    size_t row = player->panel.cursor;
    struct error error;
    if (change(generating_of(player), (enum recipe_row)(row - generator_count), text, &error)) {
        open_at(player, row);
    } else {
        choose(player, (int)row);
        dialog_explain_error(player, text, &error);
    }
}

static void choose(struct player *player, int row)
{
    static const char *const questions[][2] = {
        [ROW_SIZE] = {"Size:", "Type the width and the height, as in 21x15."},
        [ROW_SEED] = {"Seed:", "Type a number. The same seed and settings give the same maze."},
        [ROW_BRAID] = {"Braid:", "Type the percentage of dead ends to open into loops."},
    };
    int setting = row - (int)generator_count;
    struct recipe *recipe = &generating_of(player)->recipe;
    if (setting < 0) {
        saving_guard(player, carve, row);
    } else if (setting == ROW_FAVOUR) {
        recipe->favour = recipe->favour == FAVOUR_NEITHER ? FAVOUR_ANY : recipe->favour + 1;
        open_at(player, (size_t)row);
    } else {
        player->panel.cursor = (size_t)row;
        player->dialog = (struct dialog){.prompt = questions[setting][0], .accept = take_setting};
        words_add(&player->dialog.explanation, "%s", questions[setting][1]);
    }
}

static void open_at(struct player *player, size_t row)
{
    player->choose_row = choose;
    player->panel = (struct panel){.title = "Generate a maze",
                                   .key = 'g',
                                   .row_count = generator_count + ROW_COUNT,
                                   .describe = describe_row,
                                   .context = generating_of(player),
                                   .label_width = 13,
                                   .text_width = 52,
                                   .is_menu = true,
                                   .cursor = row};
}

static void open_menu(struct player *player)
{
    struct recipe *recipe = &generating_of(player)->recipe;
    if (!recipe->generator)
        *recipe = default_recipe();
    open_at(player, (size_t)(recipe->generator - generators));
}

static void back_out(struct player *player, int unused)
{
    if (timeline_is_travelling(player->timeline))
        player_pause(player);
    else
        action_go_home(player, unused);
}

static const struct action *const actions[] = {
    ACTION("Enter", "solve", "solve this maze", action_go_home, .bindings = {{PRESS_ENTER, 0}}),
    &play_action,
    &step_action,
    &speed_action,
    &zoom_action,
    &maze_menu_action,
    &quit_action,

    &detail_action,
    &clicker_action,
    &ends_action,
    &reverse_action,
    &pan_action,
    &fit_action,
    &making_action,
    &navigate_action,
    ACTION("Esc", nullptr, "close what is open", back_out, .bindings = {{PRESS_ESCAPE, 0}}),
    &help_action,
    nullptr,
};

static void destroy(void *state)
{
    struct generating *generating = state;
    free(generating->journal.changes);
}

static struct lineup carver_alone(const struct player *player)
{
    return lineup_of((struct entrant){.algorithm = &generating_of(player)->carver});
}

static void aim(const struct player *, struct viewpoint *viewpoint)
{
    viewpoint->arrangement = ARRANGE_OVERLAY;
}

const struct mode generating_mode = {
    .state_size = sizeof(struct generating),
    .key = action_perform,
    .mouse = mouse_navigate,
    .draw = frame_draw,
    .open = open_menu,
    .destroy = destroy,
    .actions = actions,
    .is_timed = true,
    .lineup = carver_alone,
    .aim = aim,
};
