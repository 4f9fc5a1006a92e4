/* Room mazes drawn with lines: +--+ or o---o, box-drawing characters, or underscores and bars. The
 * spacing of the lines gives the size of a room. */
#include "format/text/drawing.h"

#include <stdlib.h>

#include <ctype.h>

#include "base/number.h"
#include "format/draft.h"
#include "format/ends.h"
#include "format/format.h"
#include "format/text/edges.h"
#include "format/text/label.h"
#include "format/text/page.h"
#include "format/text/parts.h"
#include "format/text/places.h"

#define POSTS "+o.:"
#define TRAIL " .*+o:<>^v·•"

enum {
    SAMPLE_CHARACTERS = 200,
    MOST_STRAY_BLOCKS = 2, /* on a line; more make it a block maze in a frame of lines */
};

/* How many of the characters at the start of a line are among `characters`. */
static int count_of(struct span line, const char *characters)
{
    int count = 0;
    for (int i = 0; i < SAMPLE_CHARACTERS && line.length; i++) {
        struct span character = span_first_characters(line, 1);
        count += span_is_among(character, characters);
        line = span_after(line, character.length);
    }
    return count;
}

static bool has_words_or_blocks(struct span line)
{
    return count_of(line, "#%") > MOST_STRAY_BLOCKS ||
           span_is_prose(span_first_characters(line, SAMPLE_CHARACTERS));
}

/* A line with walls across, then one with upright walls, and no words as in a framed title. */
static bool recognise(struct span head, const struct reading *reading)
{
    if (!span_has(head, '|') && !span_has(head, *"│"))
        return false;
    struct span above = {head.text, 0};
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++) {
        struct span rest = head;
        struct span below;
        if (count_of(line, UPRIGHT "├┤") && count_of(above, ACROSS) && !has_words_or_blocks(line) &&
            !has_words_or_blocks(above) &&
            !(span_take_filled_line(&rest, &below) && count_of(below, UPRIGHT) &&
              has_words_or_blocks(below)))
            return !reading_setting(reading, READ_WALL);
        above = line;
    }
    return false;
}

/* With one gap at most. */
static bool is_outer_wall(struct span line)
{
    return count_of(line, ACROSS) && (span_has(line, '_') || span_count_words(line) <= 2);
}

/* A bottom wall, a blank line and a top wall. */
static bool check_single_drawing(const struct sheet *sheet, struct reading *reading,
                                 struct error *error)
{
    const struct row *rows = sheet->rows;
    for (int y = 2, above = 1; y + 1 < sheet->height && !reading_setting(reading, READ_LINES);
         y++) {
        if (!rows[y].text.length)
            continue;
        if (y > above + 1 && is_outer_wall(rows[above].text) && is_outer_wall(rows[y].text) &&
            !count_of(rows[y].text, UPRIGHT "├┤") && count_of(rows[y + 1].text, UPRIGHT)) {
            page_offer_lines(sheet, reading, sheet->text.text, span_end(sheet->text) - 1);
            return parts_offer(sheet, reading, error);
        }
        above = y;
    }
    return parts_check_no_words(sheet, error);
}

static bool begins_with_post(const struct sheet *sheet, int y)
{
    return span_begins_in(span_trim_start(sheet->rows[y].text, BLANKS), POSTS);
}

/* One between two lines of corners stays: it is a row of rooms that is open from side to side. */
static void drop_blank_lines(struct sheet *sheet)
{
    int kept = 0;
    for (int y = 0; y < sheet->height; y++)
        if (sheet->rows[y].text.length ||
            (kept > 0 && y + 1 < sheet->height && begins_with_post(sheet, kept - 1) &&
             begins_with_post(sheet, y + 1)))
            sheet->rows[kept++] = sheet->rows[y];
    sheet->height = kept;
}

/* The drawing runs from its first line with a wall across to its last line with any wall. */
static bool find_rows(struct sheet *sheet, struct reading *reading, struct error *error)
{
    if (!page_take_lines(sheet, reading, error))
        return false;
    drawing_remove_row_numbers(sheet);
    if (!page_find_rows(sheet, error) || !check_single_drawing(sheet, reading, error))
        return false;
    drop_blank_lines(sheet);
    int first = 0;
    int end = sheet->height;
    while (first < end - 1 && !count_of(sheet->rows[first].text, ACROSS POSTS BOX_CORNERS))
        first++;
    while (first < end - 1 &&
           !count_of(sheet->rows[end - 1].text, ACROSS UPRIGHT POSTS BOX_CORNERS))
        end--;
    sheet_keep_rows(sheet, first, end, 1);
    edges_unindent(sheet);
    return sheet_split(sheet, error);
}

static bool read_symbols(struct drawing *drawing, struct reading *reading, struct error *error)
{
    const struct sheet *sheet = &drawing->sheet;
    struct alphabet *alphabet = &drawing->alphabet;
    sheet_select(sheet, ACROSS, drawing->is_across);
    sheet_select(sheet, UPRIGHT, drawing->is_upright);
    sheet_select(sheet, BOX_CORNERS, drawing->is_post);
    uint8_t corner = sheet->rows[0].cells[0];
    drawing->has_posts = is_one_of((char)corner, POSTS);
    drawing->is_post[corner] |= drawing->has_posts;

    alphabet_assign(alphabet, sheet, ACROSS UPRIGHT BOX_CORNERS, MEANS_WALL);
    if (!alphabet_find_marks(alphabet, sheet, reading, error))
        return false;
    alphabet_assign(alphabet, sheet, TRAIL, MEANS_FLOOR);
    if (!alphabet_find_strange_marks(alphabet, sheet, reading, error))
        return false;
    if (!sheet->counts['#'])
        return true;
    error_set(error, "this drawing has a # among its lines; make the walls of one or the other");
    return sheet_place_error(sheet, sheet_find(sheet, '#', 0), error);
}

/* A mark in a gap of the outer wall belongs to the room beside it. In a compact drawing any other
 * lies between two rooms, and belongs to the one further out. */
static void place_marks(struct maze *maze, const struct drawing *drawing, struct reading *reading)
{
    const struct sheet *sheet = &drawing->sheet;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->rows[y].length; x++) {
            enum meaning meaning = drawing->alphabet.of[sheet->rows[y].cells[x]];
            if (meaning != MEANS_START && meaning != MEANS_EXIT)
                continue;
            struct point room = {min_int(x / drawing->pitch.x, maze->width - 1),
                                 max_int(y - 1, 0) / drawing->pitch.y};
            if (drawing->is_compact && y > 0 && y < maze->height) {
                room.y += 2 * y > maze->height;
                reading_note(reading, "took a mark between two rooms as %d,%d", room.x, room.y);
            }
            if (meaning == MEANS_START)
                maze->start = room;
            else
                maze_add_exit(maze, room);
        }
}

/* A digit that stands alone in the middle of a room, and is no mark, is its cost. A compact
 * drawing has no such place. */
static bool place_costs(struct maze *maze, const struct drawing *drawing, struct error *error)
{
    if (drawing->is_compact)
        return true;
    struct point pitch = drawing->pitch;
    for (struct point room = {0, 0}; room.y < maze->height; room.y++)
        for (room.x = 0; room.x < maze->width; room.x++) {
            struct point at = {room.x * pitch.x + pitch.x / 2,
                               room.y * pitch.y + (pitch.y + 1) / 2};
            uint8_t symbol = sheet_at(&drawing->sheet, at);
            bool is_cost = symbol >= '1' && symbol <= '9' && !drawing->alphabet.of[symbol] &&
                           !isdigit(sheet_at(&drawing->sheet, neighbour(at, WEST))) &&
                           !isdigit(sheet_at(&drawing->sheet, neighbour(at, EAST)));
            if (is_cost && !maze_set_cost(maze, room, symbol - '0'))
                return error_no_memory(error);
        }
    return true;
}

/* Lines that make no rooms may be the walls of a block maze, unless a row has slipped. */
static void suggest_blocks(const struct drawing *drawing, struct reading *reading)
{
    const struct sheet *sheet = &drawing->sheet;
    char wall[RESOLUTION_SIZE] = "";
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] &&
            (drawing->alphabet.of[symbol] == MEANS_WALL || drawing->is_post[symbol]))
            strncat(wall, sheet->names[symbol], sizeof wall - 1 - strlen(wall));
    if (sheet->typed_width && !reading_setting(reading, READ_FORMAT))
        reading_rival(reading, READ_WALL, "%s", wall);
}

static struct maze *read_drawing(struct drawing *drawing, struct reading *reading,
                                 struct error *error)
{
    struct sheet *sheet = &drawing->sheet;
    if (!find_rows(sheet, reading, error) || !read_symbols(drawing, reading, error))
        return nullptr;
    if (!drawing_measure(drawing, reading, error)) {
        suggest_blocks(drawing, reading);
        return nullptr;
    }
    struct maze *maze = draft_create(MAZE_ROOMS, (sheet->width - 1) / drawing->pitch.x,
                                     (sheet->height - 1) / drawing->pitch.y, error);
    if (!maze)
        return nullptr;
    drawing_fill(maze, drawing);
    place_marks(maze, drawing, reading);
    label_place_ends(sheet, maze, reading);
    /* Symbols that mean nothing may be marks, so the ends are then not left to custom. */
    if (alphabet_find_unknown(&drawing->alphabet, sheet) != NO_SYMBOL)
        ends_forbid_defaults(maze, reading);
    return draft_keep_if(place_costs(maze, drawing, error) &&
                             places_settle(sheet, maze, reading, error) &&
                             draft_complete(maze, reading, error),
                         maze);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct drawing drawing = {};
    struct maze *maze = read_drawing(&drawing, reading, error);
    sheet_finish(&drawing.sheet);
    return maze;
}

enum { ROOM_WIDTH = 4 };

static void spell_north_wall(char *room, const struct maze *maze, struct point at)
{
    room[0] = '+';
    memset(room + 1, maze_is_open(maze, at, NORTH) ? ' ' : '-', ROOM_WIDTH - 1);
}

static void spell_room(char *room, const struct maze *maze, struct point at)
{
    memset(room, ' ', ROOM_WIDTH);
    room[0] = maze_is_open(maze, at, WEST) ? ' ' : '|';
    if (maze_cost(maze, at) > 1)
        room[2] = (char)('0' + maze_cost(maze, at));
    if (maze_is_exit(maze, at))
        room[2] = 'E';
    if (same_point(at, maze->start))
        room[2] = 'S';
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *error)
{
    size_t length = (size_t)maze->width * ROOM_WIDTH;
    char *line = malloc(length);
    if (!line)
        return error_no_memory(error);
    for (int row = 0; row <= 2 * maze->height; row++) {
        for (struct point at = {0, row / 2}; at.x < maze->width; at.x++)
            if (row % 2)
                spell_room(line + (size_t)at.x * ROOM_WIDTH, maze, at);
            else
                spell_north_wall(line + (size_t)at.x * ROOM_WIDTH, maze, at);
        fwrite(line, 1, length, stream);
        fputs(row % 2 ? "|\n" : "+\n", stream);
    }
    free(line);
    return true;
}

const struct format rooms_format = {
    .name = "rooms",
    .has_marks = true,
    .options = TAKES(READ_LINES),
    .recognise = recognise,
    .read = read_maze,
    .holds = HOLDS_ROOMS | HOLDS_ENDS | HOLDS_COSTS,
    .write = write_maze,
};
