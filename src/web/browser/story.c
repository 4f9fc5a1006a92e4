#include "view/board/legend.h"
#include "view/widgets/screen.h"
#include "web/browser/dom.h"
#include "web/browser/regions.h"

static void put_choices(const struct caption *caption)
{
    host_open("ol", "choices");
    dom_set_role(ROLE_QUESTION);
    for (int i = 0; i < caption->choice_count; i++) {
        host_open("li", "");
        if (caption->takes_answer)
            dom_open_button("choice", "press", (uint32_t)('a' + i));
        else
            host_open("div", "choice");
        dom_leaf("span", "letter", (char[]){(char)('A' + i), '\0'});
        dom_text(" ");
        dom_leaf("span", "", caption->choices[i].text.text);
        host_close();
        host_close();
    }
    host_close();
}

static void put_paragraph(const char *classes, const char *lead, enum role ink, const char *text)
{
    host_open("p", classes);
    host_set("dir", "auto");
    if (lead && *lead) {
        host_open("b", "lead ink");
        dom_set_role(ink);
        dom_text(lead);
        host_close();
        dom_text(" ");
    }
    dom_text(text);
    host_close();
}

static void put_voice(const struct scene *scene)
{
    /* Here the comparison does not take the sentence's room. */
    struct scene uncompared = *scene;
    uncompared.viewpoint.compares = false;
    struct voice voice = screen_voice(&uncompared);
    const struct caption *caption = voice.caption;
    host_enter("voice");
    /* A screen reader could not keep up with a run that plays. */
    bool is_moving = scene->playback->playing || timeline_is_travelling(scene->timeline);
    host_set("aria-live", is_moving ? "off" : "polite");
    if (!caption)
        put_paragraph("sentence", voice.speaker.text, voice.ink, voice.text.text);
    else if (caption->is_question)
        put_paragraph("caption question", caption->lead, ROLE_QUESTION, caption->text.text);
    else
        put_paragraph("caption", caption->lead, ROLE_ACCENT, caption->text.text);
    if (caption && caption->choice_count > 0)
        put_choices(caption);
    host_close();
}

static void put_legend(const struct scene *scene, const struct layout *layout)
{
    bool is_for_lead = layout->pane_count < scene->timeline->count;
    struct legend legend = legend_of(scene->timeline, scene->viewpoint.display,
                                     is_for_lead ? LEGEND_BESIDE_LEAD : LEGEND_BESIDE_MAZE);
    for (const struct legend_item *item = legend.items; item < legend.items + legend.count;
         item++) {
        host_open("li", "");
        for (size_t i = 0; i < item->swatch_count; i++) {
            host_open("span", "swatch");
            dom_set_role(item->swatches[i]);
            host_close();
        }
        dom_leaf("span", "meaning", item->meaning);
        host_close();
    }
}

void story_put(const struct scene *scene, const struct layout *layout)
{
    put_voice(scene);
    host_enter("legend");
    if (!scene->viewpoint.routes_only)
        put_legend(scene, layout);
    host_close();
}
