/* A button does what a key does, so the modes' lists of actions have all of the logic. */
#include <inttypes.h>

#include "base/array.h"
#include "base/number.h"
#include "view/widgets/status.h"
#include "web/browser/dom.h"
#include "web/browser/intake.h"
#include "web/browser/regions.h"

#define IN(mode) (1U << MODE_##mode)

enum { HOME = IN(WATCH) | IN(LESSON), TIMED = HOME | IN(GENERATE), EVERY = (1U << MODE_COUNT) - 1 };

/* What a button that stays down stands for. */
enum toggle { TOGGLE_NONE, TOGGLE_EXPLAIN, TOGGLE_COMPARE, TOGGLE_OVERLAY, TOGGLE_FOG };

struct button {
    unsigned modes;
    uint32_t key;
    const char *label;
    const char *classes; /* one that begins with "icon" shows a picture in place of the label */
    enum toggle toggle;
};

static const struct button tools[] = {
    {HOME, 'a', "Algorithms", .classes = "tool"},
    {TIMED, 'm', "Mazes", .classes = "tool"},
    {TIMED, 'e', "Edit", .classes = "tool"},
    {TIMED, 'g', "Generate", .classes = "tool"},
    {HOME, 'z', "Quiz", .classes = "tool"},
    {HOME, 'x', "Explain", "tool apart", TOGGLE_EXPLAIN},
    {HOME, 'c', "Compare", "tool", TOGGLE_COMPARE},
    {HOME, 'o', "Overlay", "tool", TOGGLE_OVERLAY},
    {HOME, 'f', "Fog", "tool", TOGGLE_FOG},
    {HOME, 'v', "Labels", .classes = "tool"},
    {IN(EDIT), 'u', "Undo", .classes = "tool"},
    {IN(EDIT), 'y', "Redo", .classes = "tool"},
    {IN(EDIT), 'b', "Draw walls", .classes = "tool apart"},
    {IN(EDIT), '3', "Paint cost 3", .classes = "tool"},
    {IN(EDIT), '9', "Paint cost 9", .classes = "tool"},
    {IN(EDIT), 'x', "Add or remove an exit", .classes = "tool"},
    {IN(EDIT), 'r', "Resize", .classes = "tool apart"},
    {IN(EDIT), 'w', "Download", .classes = "tool"},
    {IN(QUIZ), PRESS_ESCAPE, "Leave the quiz", .classes = "tool"},
};

/* The ways on from what is said. */
static const struct button onward[] = {
    {IN(LESSON), PRESS_PAGE_UP, "Back", .classes = "plain"},
    {IN(LESSON) | IN(QUIZ), PRESS_PAGE_DOWN, "Next", .classes = "primary"},
    {IN(EDIT), PRESS_ENTER, "Play this maze", .classes = "primary"},
    {IN(GENERATE), PRESS_ENTER, "Solve this maze", .classes = "primary"},
};

static const struct button zooms[] = {
    {EVERY, '-', "Zoom out", .classes = "icon zoom-out"},
    {EVERY, '+', "Zoom in", .classes = "icon zoom-in"},
};

static bool is_down(enum toggle toggle, const struct scene *scene, const struct layout *layout)
{
    const bool states[] = {[TOGGLE_EXPLAIN] = scene->viewpoint.explains,
                           [TOGGLE_COMPARE] = scene->viewpoint.compares,
                           [TOGGLE_OVERLAY] = layout->arrangement == ARRANGE_OVERLAY,
                           [TOGGLE_FOG] = scene->viewpoint.display.fog};
    return states[toggle];
}

/* It is left open. */
static void open_button(const char *classes, uint32_t key, const char *label)
{
    dom_open_button(classes, "perform", key);
    if (!strncmp(classes, "icon", strlen("icon"))) {
        host_set("aria-label", label);
        host_set("title", label);
        return;
    }
    if (key > ' ' && key <= 'z')
        dom_set("title", "Key: %c", (char)key);
    dom_text(label);
}

static void put_button(const char *classes, uint32_t key, const char *label)
{
    open_button(classes, key, label);
    host_close();
}

static void put_buttons(const struct button *buttons, size_t count, enum mode_id mode,
                        const struct scene *scene, const struct layout *layout)
{
    for (const struct button *button = buttons; button < buttons + count; button++) {
        if (!(button->modes >> mode & 1))
            continue;
        open_button(button->classes, button->key, button->label);
        if (button->toggle)
            dom_set_flag("aria-pressed", is_down(button->toggle, scene, layout));
        host_close();
    }
}

/* While the end is not recorded, the slider has one notch more, for all that is to come. */
static void put_slider(const struct timeline *timeline, const struct clock_words *words)
{
    uint32_t last = timeline_last_step(timeline) + (timeline_state(timeline) == RECORDING_OPEN);
    uint32_t step = timeline->goal < last ? timeline->goal : last;
    host_open("input", "slider");
    host_set("type", "range");
    host_set("aria-label", "Step");
    host_set("aria-valuetext", words->step.text);
    dom_set("max", "%" PRIu32, last);
    dom_set("value", "%" PRIu32, step);
    host_close();
}

static void put_clock(const struct scene *scene)
{
    struct clock_words words = status_clock(scene);
    bool is_playing = scene->playback->playing;
    host_open("div", "group");
    put_button("icon first", PRESS_HOME, "First step");
    put_button("icon back", PRESS_LEFT, "Step back");
    put_button("icon play", ' ', is_playing ? "Pause" : "Play");
    put_button("icon forward", PRESS_RIGHT, "Step forward");
    put_button("icon last", PRESS_END, "Last step");
    host_close();
    host_open("div", "timeline");
    put_slider(scene->timeline, &words);
    host_open("p", "clock");
    /* It keeps its width as the step grows, so that the slider holds still under the mouse. */
    dom_set("style", "--digits:%d", digit_count((long)timeline_last_step(scene->timeline)));
    dom_leaf("b", "step", words.step.text);
    dom_text(" ");
    dom_leaf("span", "state", words.state);
    host_close();
    host_close();
    host_open("div", "group pace");
    put_button("icon slower", PRESS_DOWN, "Slower");
    dom_leaf("span", "speed", words.speed.text);
    put_button("icon faster", PRESS_UP, "Faster");
    host_close();
}

/* A lesson hints at this key where its stop has a note for the teacher. */
static void put_note_button(const struct scene *scene)
{
    for (size_t i = 0; i < scene->hint_count; i++)
        if (!strcmp(scene->hints[i].keys, "t")) {
            dom_open_button("plain", "press", 't');
            dom_text(scene->hints[i].meaning);
            host_close();
        }
}

void controls_put(const struct player *player, const struct scene *scene,
                  const struct layout *layout)
{
    host_enter("tools");
    put_buttons(tools, COUNT_OF(tools), player->mode, scene, layout);
    if (player->mode == player->home && intake_has_answer(player)) {
        dom_open_button("tool apart", "removeAnswers", 0);
        dom_text("Remove the answer");
        host_close();
    }
    host_close();

    host_enter("onward");
    if (player->mode != MODE_QUIZ || !scene->caption.takes_answer)
        put_buttons(onward, COUNT_OF(onward), player->mode, scene, layout);
    put_note_button(scene);
    host_close();

    host_enter("transport");
    if (scene->status.text[0])
        dom_leaf("p", "status", scene->status.text);
    else
        put_clock(scene);
    host_open("div", "group zoom");
    put_buttons(zooms, COUNT_OF(zooms), player->mode, scene, layout);
    host_close();
    host_close();
}
