#include "view/widgets/comparison.h"
#include "view/widgets/explanation_panel.h"
#include "web/browser/dom.h"
#include "web/browser/regions.h"

static void put_explanation(const struct scene *scene)
{
    enum { STATE_ROWS = 9 };
    const struct timeline *timeline = scene->timeline;
    struct explanation_words words =
        explanation_words_of(timeline, scene->pointer, scene->asks_ahead, STATE_ROWS);
    dom_leaf("h2", "", title_of_run(&timeline->runs[timeline->focus]).text);
    host_open("ol", "code");
    dom_set_role(words.band);
    for (int row = 0; row < words.code_rows; row++) {
        host_open("li", "");
        if (words.lit >> row & 1)
            host_set("aria-current", "step");
        dom_text(words.code[row]);
        host_close();
    }
    host_close();
    host_open("ul", "mind");
    for (int row = 0; row < words.state_rows; row++)
        dom_leaf("li", "", words.state[row].text);
    host_close();
    host_open("p", scene->pointer ? "pointed" : "pointed hint");
    dom_leaf("b", "", words.cell.text);
    dom_text(" ");
    dom_text(words.facts.text);
    host_close();
}

static void put_cell(struct comparison_cell cell, double most)
{
    struct words figure = {};
    host_open("td", "");
    if (cell.value >= 0) {
        words_add_figure(&figure, cell.value);
        dom_set("style", "--share:%.3f", most > 0 ? cell.value / most : 0);
    }
    dom_leaf("b", "", figure.text);
    dom_text(" ");
    dom_leaf("span", "remark", cell.remark);
    host_close();
}

static void put_comparison(const struct timeline *timeline)
{
    struct comparison_column columns[MEASURE_COUNT];
    size_t count = 0;
    for (enum measure measure = MEASURE_LENGTH; measure < MEASURE_COUNT; measure++)
        if (comparison_has(timeline, measure))
            columns[count++] = comparison_column_of(timeline, measure, true);
    host_open("table", "");
    host_open("tr", "");
    dom_leaf("th", "", "Algorithm");
    for (size_t i = 0; i < count; i++)
        dom_leaf("th", "", columns[i].heading);
    host_close();
    for (size_t row = 0; row <= timeline->count; row++) {
        host_open("tr", "");
        dom_set_role(comparison_ink(timeline, row));
        host_open("th", "ink");
        host_set("scope", "row");
        dom_text(comparison_title(timeline, row).text);
        host_close();
        for (size_t i = 0; i < count; i++)
            put_cell(columns[i].cells[row], columns[i].most);
        host_close();
    }
    host_close();
}

void details_put(const struct scene *scene)
{
    host_enter("explanation");
    if (scene->viewpoint.explains)
        put_explanation(scene);
    host_close();
    host_enter("comparison");
    if (scene->viewpoint.compares)
        put_comparison(scene->timeline);
    host_close();
}
