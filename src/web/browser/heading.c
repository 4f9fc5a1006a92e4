#include "view/widgets/status.h"
#include "web/browser/dom.h"
#include "web/browser/regions.h"

void heading_put(const struct visit *visit, const struct scene *scene)
{
    const char *lesson = visit->contents.lesson.title.text;
    const char *title = *lesson ? lesson : scene->name;
    host_enter("title");
    dom_text(title);
    dom_text(" – mazewave");
    host_close();

    host_enter("heading");
    dom_leaf("h1", "", title);
    host_open("p", "facts");
    dom_leaf("span", "scene", strcmp(title, scene->name) != 0 ? scene->name : "");
    dom_text(" ");
    dom_leaf("span", "", scene->position.text);
    dom_text(" ");
    dom_leaf("span", "", status_size(scene->timeline->maze).text);
    host_close();
    host_close();

    host_enter("warning");
    if (visit->is_unkept)
        dom_text("This maze or answer is too large for the address, so a reload will lose it.");
    host_close();
}
