#include "view/text/portrait.h"
#include "web/browser/dom.h"
#include "web/browser/drawing.h"
#include "web/browser/intake.h"
#include "web/browser/regions.h"

static void put_title(const char *title)
{
    host_open("header", "");
    host_open("h2", "");
    host_set("id", "popup-title");
    dom_text(title);
    host_close();
    dom_open_button("icon close", "press", PRESS_ESCAPE);
    host_set("aria-label", "Close");
    host_close();
    host_close();
}

static void put_field(const struct dialog *dialog)
{
    put_title(dialog->prompt);
    host_open("form", "");
    dom_leaf("p", "", dialog->explanation.text);
    host_open("input", "field");
    host_set("aria-labelledby", "popup-title");
    host_set("autocapitalize", "off");
    host_set("value", dialog->text.text);
    host_set("autofocus", "");
    host_close();
    dom_leaf("button", "primary", "OK");
    host_close();
}

/* A button for each key that the prompt lists. */
static void put_keys(const struct dialog *dialog)
{
    static const char gap[] = "   ";
    put_title(dialog->explanation.text);
    host_open("div", "answers");
    for (const char *key = dialog->prompt, *end; key; key = end ? end + strlen(gap) : nullptr) {
        const char *meaning = key + strcspn(key, " ") + 1;
        struct words label = {};
        end = strstr(key, gap);
        words_add(&label, "%.*s", (int)(end ? (size_t)(end - meaning) : strlen(meaning)), meaning);
        dom_open_button(key == dialog->prompt ? "primary" : "plain", "press",
                        key[1] == ' ' ? (uint32_t)key[0] : PRESS_ESCAPE);
        if (key == dialog->prompt)
            host_set("autofocus", "");
        dom_text(label.text);
        host_close();
    }
    host_close();
}

static void put_portrait(const struct visit *visit, const struct offer *offer)
{
    static const struct box room = {0, 0, 24, 8};
    struct subject subject = {.maze = offer->maze, .look = visit->player.look};
    struct scale scale = scale_to_fit(subject, (struct extent){room.width, room.height});
    struct viewport viewport = portrait_of(subject, scale, room, offer->maze->start);
    struct board_view view = portrait_view(&viewport, offer->census);
    host_open("canvas", "portrait");
    dom_set("style", "width:%.3fpx",
            viewport.frame.width * subject.look.character_width / visit->density);
    drawing_put(&view, visit->ground);
    host_close();
}

static void put_row(const struct visit *visit, const struct panel *panel, size_t index)
{
    struct panel_row row = {};
    panel->describe(panel->context, index, visit->player.look, &row);
    if (!row.label.text[0]) {
        dom_leaf("h3", "", row.text.text);
        return;
    }
    if (panel->is_menu)
        dom_open_button("row", "choose", (uint32_t)index);
    else
        host_open("p", "row");
    if (panel->is_menu && index == panel->cursor)
        host_set("autofocus", "");
    if (row.tick) {
        host_set("role", "checkbox");
        dom_set_flag("aria-checked", row.tick == TICK_ON);
    }
    host_open("b", row.swatch ? "label swatch" : "label");
    dom_set_role(row.swatch);
    dom_text(row.label.text);
    host_close();
    dom_text(" ");
    dom_leaf("b", "value", row.value);
    dom_text(" ");
    dom_leaf("span", "", row.text.text);
    const struct offer *offer = intake_offer_at(visit, index);
    if (offer && offer->maze)
        put_portrait(visit, offer);
    host_close();
}

static void put_panel(const struct visit *visit, const struct panel *panel)
{
    put_title(panel->title);
    host_open("div", panel->flows ? "rows flows" : "rows");
    if (!panel->is_menu) { /* so that the arrow keys scroll it */
        host_set("tabindex", "0");
        host_set("autofocus", "");
    }
    for (size_t i = 0; i < panel->row_count; i++)
        put_row(visit, panel, i);
    host_close();
    host_open("p", "refusal");
    host_set("role", "status");
    dom_text(visit->player.notice.text);
    host_close();
}

void popup_put(const struct visit *visit, const struct scene *scene)
{
    const struct dialog *dialog = &visit->player.dialog;
    host_enter("popup");
    if (dialog->prompt)
        (dialog->accept ? put_field : put_keys)(dialog);
    else if (scene->panel)
        put_panel(visit, scene->panel);
    host_close();

    host_enter("notice");
    dom_leaf("p", "", dialog->prompt || scene->panel ? "" : scene->notice.text);
    host_close();
}
