/* A list of cells: (1,0) (1,1), [[0,1],[1,1]], r0c0 r0c1, or a pair on each line. */
#include <math.h>
#include <stdlib.h>

#include "student/answer/forms.h"

enum { LARGEST_NUMBER = 2000000000, FARTHEST_CELL = 1000000 };

bool form_take_number(struct span *rest, double *number)
{
    size_t first = 0;
    while (first < rest->length && !is_digit(rest->text[first]))
        first++;
    if (first == rest->length)
        return false;
    /* A dash after a number or a bracket joins it to the next. */
    bool is_negative = first > 0 && rest->text[first - 1] == '-' &&
                       (first < 2 || !is_one_of(rest->text[first - 2], "-)]"));
    *rest = span_after(*rest, first);
    size_t length = span_prefix(*rest, DIGITS);
    if (span_begins_in(span_after(*rest, length), "."))
        length += 1 + span_prefix(span_after(*rest, length + 1), DIGITS);
    char digits[24] = "";
    memcpy(digits, rest->text, length < sizeof digits ? length : sizeof digits - 1);
    *number = fmin(strtod(digits, nullptr), LARGEST_NUMBER) * (is_negative ? -1 : 1);
    *rest = span_after(*rest, length);
    return true;
}

bool form_is_cells(struct span line)
{
    size_t count = 0;
    double number = 0;
    for (struct span rest = line; form_take_number(&rest, &number);)
        count++;
    return count > 0 && count % 2 == 0 &&
           span_count(line, DIGITS BLANKS "()[]{},;|=<>-'\"rcxyRCXY→") == line.length;
}

struct numbering numbering_at(int index)
{
    return (struct numbering){index < 4 && index % 2, index == 2 || index == 3 || index == 5,
                              index >= 4};
}

struct point numbering_apply(struct numbering numbering, const struct maze *maze,
                             struct point given)
{
    struct point at = numbering.is_row_first ? (struct point){given.y, given.x} : given;
    at = (struct point){at.x - numbering.is_from_one, at.y - numbering.is_from_one};
    return numbering.is_upward ? (struct point){at.x, maze->height - 1 - at.y} : at;
}

void form_offer_cells(struct answer_draft *draft, const struct route *given,
                      struct numbering numbering)
{
    for (int backwards = 0; backwards <= 1 && given->count > 0; backwards++) {
        answer_draft_add(draft, draft->maze->start);
        for (size_t i = 0; i < given->count; i++) {
            struct point at = numbering_apply(numbering, draft->maze,
                                              given->cells[backwards ? given->count - 1 - i : i]);
            if (i > 0 || !same_point(at, draft->maze->start))
                answer_draft_add(draft, at);
        }
        answer_draft_offer(draft, ROUTE_CELLS, 0);
    }
}

int form_coordinate(double number)
{
    return (int)fmax(-FARTHEST_CELL, fmin(number, FARTHEST_CELL));
}

void form_read_cells(struct answer_draft *draft, struct answer_lines lines)
{
    struct route given = {};
    for (size_t i = 0; i < lines.count; i++)
        for (double x, y;
             form_take_number(&lines.items[i], &x) && form_take_number(&lines.items[i], &y);)
            draft->is_out_of_memory |=
                !route_add(&given, (struct point){form_coordinate(x), form_coordinate(y)});
    /* One pair alone is more likely a size or an end, unless that is all the route needs. */
    const struct maze *maze = draft->maze;
    bool is_route =
        given.count > 1 ||
        abs(maze->start.x - maze->first_exit.x) + abs(maze->start.y - maze->first_exit.y) <= 1;
    for (int i = 0; is_route && i < NUMBERING_COUNT; i++)
        form_offer_cells(draft, &given, numbering_at(i));
    route_destroy(&given);
}
