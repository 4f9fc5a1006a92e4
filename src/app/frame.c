#include "app/frame.h"

#include <inttypes.h>
#include <string.h>

#include "app/action.h"
#include "app/teach/quiz.h"
#include "app/teach/teaching.h"
#include "base/text.h"
#include "maze/edit.h"
#include "maze/site.h"
#include "view/widgets/screen.h"

static const double NOTICEABLE_WAIT = 0.5;

/* The end of a long answer stays in view. */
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
    struct words words = {0};
    if (player->dialog.prompt)
        add_question(&words, player);
    else if (player->typing)
        words_add(&words, "Go to step %" PRIu32 "   (Enter goes, Esc cancels)", player->typed_step);
    else if (player->panel.title && !player->notice.text[0])
        words_add(&words, player->panel.is_menu
                              ? "Up and Down move, Enter chooses, Esc closes the menu."
                              : "Esc closes this.");
    else if (timeline_is_waiting(timeline) && player->now - player->waiting_since > NOTICEABLE_WAIT)
        words_add(&words, "Waiting for your robot to move. Esc stops.");
    else if (timeline_is_travelling(timeline) && !player->playback.playing &&
             !(player->mode & (MODE_EDIT | MODE_QUIZ)))
        words_add(&words, "On the way there: at step %" PRIu32 " so far. Esc stops.",
                  timeline->step);
    else if (state > RECORDING_WHOLE && timeline_is_at_end(timeline))
        words_add(&words, "Recording stopped: %s. mazewave solve can finish it.",
                  state == RECORDING_FULL ? "it reached the 2 GB cap" : "out of memory");
    else
        words = player->notice;
    return words;
}

static void add_site(struct words *words, const struct maze *maze, struct point site)
{
    struct point cell = site_cell(maze, site);
    enum direction side;
    const char *what = site_is_wall(maze, site) ? "wall" : "open";
    if (site_is_between_rooms(maze, site, &side))
        words_add(words, "%s of %d,%d: %s", direction_name(side), cell.x, cell.y, what);
    else if (!site_is_cell(maze, site))
        words_add(words, "corner of %d,%d", cell.x, cell.y);
    else if (maze_is_end(maze, cell))
        words_add(words, "%d,%d: %s", cell.x, cell.y, maze_is_exit(maze, cell) ? "exit" : "start");
    else if (maze_cost(maze, cell) > 1)
        words_add(words, "%d,%d: cost %d", cell.x, cell.y, maze_cost(maze, cell));
    else
        words_add(words, "%d,%d: %s", cell.x, cell.y, what);
}

static void show_editor(const struct player *player, struct scene *scene)
{
    const struct editor *editor = &player->editor;
    scene->cursor = &editor->cursor;
    words_add(&scene->status, "Editing   ");
    add_site(&scene->status, editor->document.maze, editor->cursor);
    if (timeline_is_travelling(player->timeline))
        words_add(&scene->status, "   solving");
    if (scene->message.text[0])
        return;
    struct viewport viewport = player_layout(player).panes[0].viewport;
    if (viewport.subject.maze && !scale_has_symbols(viewport.subject, viewport.scale))
        words_add(&scene->message, "At this size the mouse cannot reach every cell; + zooms in.");
    else if (editor->brush.kind == BRUSH_COST)
        words_add(&scene->message, "The %s paints cost %d. b goes back to walls.",
                  editor->pen_is_down ? "pen" : "mouse", editor->brush.cost);
    else if (editor->pen_is_down)
        words_add(&scene->message, "The pen %s walls as it moves; d lifts it.",
                  editor->brush.kind == BRUSH_WALL ? "draws" : "erases");
    else
        words_add(&scene->message, "Click or drag to draw and erase walls. Press s to put the "
                                   "start at the cursor, t for the exit, or ? for more keys.");
}

void player_draw(const struct player *player, struct canvas *canvas)
{
    const struct playlist_label *label = &player->playlist->entries[player->entry].label;
    struct scene scene = {.name = label->name,
                          .timeline = player->timeline,
                          .census = player->census,
                          .playback = &player->playback,
                          .viewpoint = player_viewpoint(player),
                          .message =
                              player->dialog.prompt ? player->dialog.explanation : player->message,
                          .pointer = player->is_pointing ? &player->pointer : NULL,
                          .notice = notice_of(player),
                          .panel = player->panel.title ? &player->panel : NULL};
    struct section section = playlist_section(player->playlist, player->entry);
    if (document_is_changed(&player->editor.document))
        words_add(&scene.position, "not saved");
    else if (section.count > 1)
        words_add(&scene.position, "%s %zu of %zu", label->kind == SECTION_OWN ? "maze" : "example",
                  player->entry - section.first + 1, section.count);
    if (label->about && (section.count == 1 || label->kind == SECTION_OWN) &&
        !document_is_changed(&player->editor.document))
        words_add(&scene.position, "%s%s", scene.position.text[0] ? "   " : "", label->about);
    if (player->mode == MODE_EDIT)
        show_editor(player, &scene);
    if (player->mode == MODE_QUIZ)
        quiz_show(player, &scene);
    teaching_show(player, &scene);
    action_list_hints(player, &scene);
    screen_draw(canvas, &scene);
}
