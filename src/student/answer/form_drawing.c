/* The maze printed again, in any symbols, with its route marked in a new one. */
#include <stdlib.h>

#include "solve/cell.h"
#include "student/answer/forms.h"
#include "student/answer/marks.h"

/* A cell may have a separator or two after it, and a room is up to four characters wide. */
enum { WIDEST_CELL = 4, MOST_SYMBOLS = 8 };

struct answer_drawing {
    const struct maze *maze;
    uint32_t *symbols; /* laid out like the maze's cells */
    uint32_t wall;
};

/* Of so many characters, the first that is not blank. A line may have lost its last blanks. */
static uint32_t take_symbol(struct span *line, int count)
{
    uint32_t symbol = ' ';
    for (; count > 0 && line->length > 0; count--) {
        uint32_t character = span_take_character(line);
        symbol = symbol == ' ' ? character : symbol;
    }
    return symbol;
}

/* No floor has the symbol of the walls, and nearly every wall has: a wrong route may cross a few.
 */
static bool match_blocks(struct answer_drawing *drawing, const struct span *lines, int pitch)
{
    const struct maze *maze = drawing->maze;
    int walls = 0;
    int covered = 0;
    drawing->wall = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        struct span line = lines[at.y];
        for (at.x = 0; at.x < maze->width; at.x++) {
            uint32_t symbol = drawing->symbols[cell_at(maze, at)] = take_symbol(&line, pitch);
            if (!maze_is_floor(maze, at) && walls++ == 0)
                drawing->wall = symbol;
            covered += !maze_is_floor(maze, at) && symbol != drawing->wall;
            if (maze_is_floor(maze, at) ? symbol == drawing->wall
                                        : symbol == ' ' || covered > 2 + walls / 4)
                return false;
        }
        if (span_trim(line, BLANKS).length > 0)
            return false;
    }
    /* The ends must show, and stand out if there are no walls to go by. */
    uint32_t start = drawing->symbols[cell_at(maze, maze->start)];
    uint32_t exit = drawing->symbols[cell_at(maze, maze->first_exit)];
    return start != ' ' && exit != ' ' &&
           (walls > 2 * covered || (walls == 0 && is_letter(start) && start != exit));
}

/* The walls between the rooms of each row must be where the maze has them. */
static bool match_rooms(struct answer_drawing *drawing, const struct span *lines, int pitch)
{
    const struct maze *maze = drawing->maze;
    if (pitch < 2 || span_count_characters(span_trim_end(lines[0], BLANKS)) !=
                         (size_t)pitch * (size_t)maze->width + 1)
        return false;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        struct span line = lines[2 * at.y + 1];
        for (at.x = 0; at.x < maze->width; at.x++) {
            if (take_symbol(&line, 1) == ' ' && at.x > 0 && !maze_is_open(maze, at, WEST))
                return false;
            drawing->symbols[cell_at(maze, at)] = take_symbol(&line, pitch - 1);
        }
    }
    return true;
}

/* Whether a cell has something other than what the maze itself might have there. */
static bool is_new(const struct answer_drawing *drawing, uint32_t cell, bool has_blank_floor)
{
    const struct maze *maze = drawing->maze;
    struct point at = cell_point(maze, cell);
    if (!maze_contains(maze, at) || same_point(at, maze->start) || maze_is_exit(maze, at))
        return false;
    uint32_t symbol = drawing->symbols[cell];
    bool is_floor = symbol == ' ' || symbol == '0' ||
                    symbol == '0' + (uint32_t)maze_cost(maze, at) ||
                    (symbol == '.' && !has_blank_floor);
    return !is_floor && symbol != drawing->wall;
}

/* Each new symbol may be the route's, since another may show what was explored. So may all
 * together, as with arrows. */
static void offer_routes(struct answer_draft *draft, const struct answer_drawing *drawing,
                         bool *marks)
{
    const struct maze *maze = draft->maze;
    bool has_blank_floor = false;
    for (uint32_t cell = 0; cell < cell_limit(maze); cell++)
        has_blank_floor |= drawing->symbols[cell] == ' ';
    uint32_t symbols[MOST_SYMBOLS] = {};
    size_t count = 0;
    for (uint32_t cell = 0; cell < cell_limit(maze) && count < MOST_SYMBOLS; cell++) {
        size_t known = 0;
        while (known < count && symbols[known] != drawing->symbols[cell])
            known++;
        if (known == count && is_new(drawing, cell, has_blank_floor))
            symbols[count++] = drawing->symbols[cell];
    }
    bool needs_no_marks = move_is_legal(maze, draft->options, maze->start, maze->first_exit);
    for (size_t choice = 0; choice < count + (count > 1 || (count == 0 && needs_no_marks));
         choice++) {
        for (uint32_t cell = 0; cell < cell_limit(maze); cell++)
            marks[cell] = is_new(drawing, cell, has_blank_floor) &&
                          (choice == count || drawing->symbols[cell] == symbols[choice]);
        marks_offer_route(draft, marks);
    }
}

void form_read_drawings(struct answer_draft *draft, struct answer_lines lines)
{
    const struct maze *maze = draft->maze;
    bool has_rooms = maze->kind == MAZE_ROOMS;
    size_t height = has_rooms ? 2 * (size_t)maze->height + 1 : (size_t)maze->height;
    if (lines.count < height)
        return;
    struct answer_drawing drawing = {maze, calloc(cell_limit(maze), sizeof(uint32_t)), 0};
    bool *marks = malloc(cell_limit(maze));
    draft->is_out_of_memory |= !drawing.symbols || !marks;
    /* Drawings may overlap, since a blank line can pass for a row of floor. */
    for (size_t first = 0, end = 0; first < lines.count && !draft->is_out_of_memory; first++) {
        for (int pitch = 1; pitch <= WIDEST_CELL && first + height <= lines.count; pitch++)
            if ((has_rooms ? match_rooms : match_blocks)(&drawing, lines.items + first, pitch)) {
                offer_routes(draft, &drawing, marks);
                end = first + height;
            }
        if (first < end)
            lines.items[first].length = 0;
    }
    free(drawing.symbols);
    free(marks);
}
