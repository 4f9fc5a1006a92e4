/* Finds the gap that a label stands by. */
#include <stdlib.h>

#include "format/border.h"
#include "format/draft.h"
#include "format/text/label.h"

static bool is_gap(const struct maze *maze, struct point at)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (!maze_contains(maze, neighbour(at, side)) && border_opens(maze, at, side))
            return true;
    return false;
}

/* A label at the right follows the start of its row in the text, and one at the left precedes it.
 */
static int row_beside(const struct sheet *sheet, const struct label *label)
{
    int y = 0;
    while (y + 1 < sheet->height && sheet->rows[y + 1].text.text < label->text)
        y++;
    return y + (label->side == WEST);
}

/* The nearest opening in the wall that the label is above or below, or in the row it is beside. */
static bool find_gap(const struct sheet *sheet, const struct label *label, const struct maze *maze,
                     struct point *gap)
{
    bool is_beside = label->side == EAST || label->side == WEST;
    struct point aim = {(int)(label->along * maze->width),
                        label->side == NORTH ? 0 : maze->height - 1};
    if (is_beside)
        aim = (struct point){label->side == WEST ? 0 : maze->width,
                             row_beside(sheet, label) * maze->height / sheet->height};
    bool is_found = false;
    for (struct point at = {0, aim.y}; maze_contains(maze, at); at.x++) {
        bool opens = is_beside ? is_gap(maze, at) : border_opens(maze, at, label->side);
        if (opens && (!is_found || abs(at.x - aim.x) < abs(gap->x - aim.x))) {
            *gap = at;
            is_found = true;
        }
    }
    return is_found;
}

void label_place_ends(const struct sheet *sheet, struct maze *maze, struct reading *reading)
{
    struct point gap = {0, 0};
    if (sheet->start_label.text && !draft_has_start(maze) && !reading->start.point_count &&
        find_gap(sheet, &sheet->start_label, maze, &gap)) {
        maze->start = gap;
        reading_note(reading, "took start %d,%d from its label", gap.x, gap.y);
    }
    if (sheet->exit_label.text && !maze->exit_count && !reading->exit.point_count &&
        find_gap(sheet, &sheet->exit_label, maze, &gap)) {
        maze_add_exit(maze, gap);
        reading_note(reading, "took exit %d,%d from its label", gap.x, gap.y);
    }
}
