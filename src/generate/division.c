/* Recursive division, with a stack in place of the recursion: split a chamber by a wall with one
 * gap, then split each part, until only corridors are left. */
#include <stdlib.h>

#include "generate/rooms.h"

carve_function carve_division;

struct chamber {
    struct point first, last; /* rooms */
};

/* Swaps the axes or not, so that one piece of code lays walls both ways. */
static struct point oriented(struct point point, bool swapped)
{
    return swapped ? (struct point){point.y, point.x} : point;
}

/* Cuts the longer side, and leaves one part in `chamber` and the other in `rest`. */
static void divide(const struct rooms *rooms, struct chamber *chamber, struct chamber *rest)
{
    struct carver *carver = rooms->carver;
    int excess = (chamber->last.y - chamber->first.y) - (chamber->last.x - chamber->first.x);
    bool swapped = excess ? excess > 0 : random_below(&carver->random, 2);
    struct point first = oriented(chamber->first, swapped);
    struct point last = oriented(chamber->last, swapped);

    /* The mean of two throws keeps most walls away from the edge, where they would cut slivers. */
    int column = random_between(&carver->random, first.x, last.x - 1);
    column += random_between(&carver->random, first.x, last.x);
    column /= 2;
    int gap_row = random_between(&carver->random, first.y, last.y);
    *rest = (struct chamber){oriented((struct point){column + 1, first.y}, swapped), chamber->last};
    chamber->last = oriented((struct point){column, last.y}, swapped);

    struct point before = oriented(room_cell(rooms, chamber->last), swapped);
    struct point after = oriented(room_cell(rooms, rest->first), swapped);
    struct point gap = room_cell(rooms, oriented((struct point){column, gap_row}, swapped));
    begin_step(carver, "split a chamber with a wall; its one gap is the only way between the two "
                       "parts, so no loop can cross it");
    for (int y = after.y; y <= before.y; y++)
        for (int x = before.x + 1; x < after.x; x++)
            set_floor(carver, oriented((struct point){x, y}, swapped),
                      y == oriented(gap, swapped).y);
}

bool carve_division(struct carver *carver)
{
    struct rooms rooms = rooms_of(carver);
    /* Each chamber on the stack stands for a cut that took a row or a column off the top one. */
    struct chamber *stack = calloc((size_t)rooms.size.x + (size_t)rooms.size.y, sizeof *stack);
    if (!stack)
        return false;
    stack[0].last = (struct point){rooms.size.x - 1, rooms.size.y - 1};
    begin_step(carver, "start with one open chamber: this method builds walls instead of digging");
    set_area(carver, room_cell(&rooms, stack[0].first), room_cell(&rooms, stack[0].last), true);

    for (size_t count = 1; count > 0;) {
        struct chamber chamber = stack[--count];
        if (chamber.first.x < chamber.last.x && chamber.first.y < chamber.last.y) {
            divide(&rooms, &chamber, &stack[count++]);
            stack[count++] = chamber;
        }
    }
    free(stack);
    rooms_finish(&rooms);
    return true;
}
