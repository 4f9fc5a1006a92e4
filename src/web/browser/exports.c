#include "web/browser/exports.h"

#include <math.h>
#include <stdlib.h>

#include "app/dialog.h"
#include "app/frame.h"
#include "app/mouse.h"
#include "app/press.h"
#include "app/transport.h"
#include "base/array.h"
#include "base/number.h"
#include "web/browser/address.h"
#include "web/browser/intake.h"
#include "web/browser/regions.h"

/* In seconds: the most work before a frame, and before one that only shows a long jump's progress.
 */
static const double WORK_SLICE = 0.008;
static const double PROGRESS_SLICE = 0.04;

/* Up to this size the runs are recorded unasked, so that the slider knows their length. */
enum { CELLS_RECORDED_AHEAD = 1 << 18 };

/* A module is one page, so it has just the one. */
static struct visit visit;
static struct player *const player = &visit.player;

char *web_allocate(size_t size)
{
    return malloc(size);
}

const char *web_load(char *contents, uint32_t seed)
{
    static struct error error;
    bool is_read =
        contents_read(&visit.contents, (struct span){contents, strlen(contents)}, &error);
    free(contents);
    visit.entry_count = visit.contents.playlist.count;
    player->options.next_seed = seed;
    return is_read ? nullptr : error.text;
}

/* A character is half as wide as the type is high, or less where the stage is small. */
void web_resize(double width, double height, double type_size, double density, uint32_t ground)
{
    enum { LEAST_COLUMNS = 52 };
    static const double tallness = 2.25;
    double column =
        fmin(type_size / 2, fmin(width / LEAST_COLUMNS, height / MIN_HEIGHT / tallness));
    struct extent character = {.width = max_int((int)(column * density), 1)};
    character.height = (int)(character.width * tallness);
    visit.density = density;
    visit.ground = ground;
    player->look = (struct look){.unicode = true,
                                 .colour = true,
                                 .shades = true,
                                 .character_width = character.width,
                                 .character_height = character.height};
    player->window = (struct extent){(int)(width * density) / character.width,
                                     (int)(height * density) / character.height};
}

void web_follow(char *address)
{
    address_follow(&visit, address);
    free(address);
}

const char *web_address(void)
{
    static char *address;
    free(address);
    address = address_of(&visit);
    visit.is_unkept = !address;
    return address;
}

static bool record_for_slider(void)
{
    const struct maze *maze = player->timeline->maze;
    if (maze->width * maze->height > CELLS_RECORDED_AHEAD || !timeline_can_record(player->timeline))
        return false;
    timeline_record_ahead(player->timeline);
    return true;
}

/* Returns whether there is more to do at once. */
static bool work(void)
{
    double now = host_now();
    player_tick(player, now, true);
    double deadline = now + (player->playback.playing ? WORK_SLICE : PROGRESS_SLICE);
    while (player_work(player) || player_work_ahead(player) || record_for_slider())
        if (host_now() >= deadline)
            return true;
    return false;
}

double web_frame(void)
{
    if (player->status == PLAYER_RUNNING)
        player_refresh(player);
    if (player->status != PLAYER_RUNNING)
        return (double)NAN;
    /* A download cannot be replaced, so each save makes a new one. */
    player_entry(player)->label.is_new = true;
    visit.is_busy = work();
    struct scene scene = frame_scene(player);
    struct layout layout = player_layout(player);
    if (player->dialog.prompt)
        scene.message = (struct words){};
    heading_put(&visit, &scene);
    controls_put(player, &scene, &layout);
    stage_put(&visit, &scene, &layout);
    story_put(&scene, &layout);
    details_put(&scene);
    popup_put(&visit, &scene);
    return visit.is_busy ? 0 : fmax(player_next_change(player) - host_now(), 0);
}

/* Time that passed while nothing moved must not count once something does. */
static double catch_up(void)
{
    double now = host_now();
    if (!isfinite(player_next_change(player)))
        player_tick(player, now, false);
    return now;
}

static void press(struct key key)
{
    player_press(player, key, catch_up());
}

void web_press(uint32_t code)
{
    press((struct key){.code = code});
}

/* Tab is left to the browser, which takes it from card to card. Returns 0 for no key. */
static uint32_t code_of(const char *name)
{
    static const struct {
        const char *name;
        uint32_t code;
    } keys[] = {
        {"ArrowUp", PRESS_UP},       {"ArrowDown", PRESS_DOWN},      {"ArrowLeft", PRESS_LEFT},
        {"ArrowRight", PRESS_RIGHT}, {"Home", PRESS_HOME},           {"End", PRESS_END},
        {"PageUp", PRESS_PAGE_UP},   {"PageDown", PRESS_PAGE_DOWN},  {"Enter", PRESS_ENTER},
        {"Escape", PRESS_ESCAPE},    {"Backspace", PRESS_BACKSPACE},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (!strcmp(name, keys[i].name))
            return keys[i].code;
    struct span rest = {name, strlen(name)};
    uint32_t character = rest.length > 0 ? span_take_character(&rest) : 0;
    return rest.length == 0 ? character : 0;
}

/* The browser keeps its own short cuts, but for those that any editor has. */
static uint32_t control_of(uint32_t code)
{
    code = player->mode == MODE_EDIT ? key_as_latin(code) : 0;
    return code == 'z' ? 'u' : code == 's' || code == 'y' ? CONTROL(code) : 0;
}

bool web_key(char *name, bool with_control)
{
    uint32_t code = with_control ? control_of(code_of(name)) : code_of(name);
    free(name);
    bool scrolls =
        player->panel.title && !player->panel.is_menu && code >= PRESS_UP && code <= PRESS_END;
    if (code == 0 || scrolls)
        return false;
    web_press(code);
    return true;
}

void web_point(enum gesture gesture, double x, double y)
{
    static const uint32_t codes[] = {
        [GESTURE_DOWN] = MOUSE_DOWN,      [GESTURE_DRAG] = MOUSE_DRAG,
        [GESTURE_UP] = MOUSE_UP,          [GESTURE_IN] = MOUSE_WHEEL_UP,
        [GESTURE_OUT] = MOUSE_WHEEL_DOWN, [GESTURE_GRIP] = MOUSE_DOWN,
        [GESTURE_PULL] = MOUSE_DRAG};
    struct extent character = pixels_a_character(player->look);
    struct point pixel = {max_int((int)(x * visit.density), 0),
                          max_int((int)(y * visit.density), 0)};
    struct key key = {.code = codes[gesture],
                      .x = pixel.x / character.width,
                      .y = pixel.y / character.height,
                      .offset = {pixel.x % character.width - (character.width - 1) / 2,
                                 pixel.y % character.height - (character.height - 1) / 2}};
    if (gesture >= GESTURE_GRIP)
        mouse_navigate(player, key);
    else
        press(key);
}

static void begin_action(void)
{
    player->now = catch_up();
    player_dismiss(player);
}

void web_perform(uint32_t code)
{
    begin_action();
    action_perform(player, code);
}

void web_seek(uint32_t step)
{
    begin_action();
    transport_jump(player, step > timeline_last_step(player->timeline) ? TIMELINE_END : step);
}

void web_focus(size_t run)
{
    if (run < player->timeline->count && run != player->timeline->focus)
        timeline_set_focus(player->timeline, run);
}

void web_remove_answers(void)
{
    begin_action();
    intake_remove_answers(player);
}

void web_choose(size_t row)
{
    player->now = catch_up();
    player_choose_row(player, row);
}

void web_reply(char *text)
{
    if (player->dialog.prompt && player->dialog.accept) {
        player->dialog.text = (struct words){};
        for (struct span rest = {text, strlen(text)}; rest.length > 0;)
            dialog_type(&player->dialog, span_take_character(&rest));
        web_press(PRESS_ENTER);
    }
    free(text);
}

const char *web_open(char *name, char *bytes, size_t size)
{
    static struct words why;
    why = (struct words){};
    player->now = catch_up();
    bool is_open = intake_open(&visit, (struct upload){name, {bytes, size}}, &why);
    free(name);
    free(bytes);
    return is_open ? nullptr : why.text;
}

void web_notify(char *text)
{
    player->notice = (struct words){};
    words_add(&player->notice, "%s", text);
    free(text);
}
