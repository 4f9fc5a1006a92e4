#include "format/image/marks.h"

#include "format/border.h"
#include "format/ends.h"

/* Tones of one hue are different colours if they are this many levels apart, with none between. */
enum { LEVELS_APART = 4 };
enum { MOST_CELLS_A_MARK = 2, MOST_MARKS = 3 };

struct mark {
    struct point at;
    enum pixel_hue hue; /* GREY for a letter or a flag */
};

struct marks {
    struct mark list[MOST_MARKS];
    int count;      /* may be more than the list holds */
    bool has_route; /* some colour is on too many cells to be a mark */
};

static void add_mark(struct marks *marks, struct point at, enum pixel_hue hue)
{
    if (marks->count < MOST_MARKS)
        marks->list[marks->count] = (struct mark){at, hue};
    marks->count++;
}

static void add_sightings(struct marks *marks, const struct sightings *seen, enum pixel_hue hue)
{
    if (seen->count > 0)
        add_mark(marks, seen->first, hue);
    if (seen->count > 1)
        add_mark(marks, seen->last, hue);
}

/* Takes the colour whose darkest tone this is, and returns the tone after its lightest. */
static int add_colour(struct marks *marks, const struct sightings *paints, int first)
{
    enum pixel_hue hue = hue_of(first);
    int count = 0;
    int end = first + 1;
    for (int tone = first; hue_of(tone) == hue && tone < end + LEVELS_APART - 1; tone++) {
        count += paints[tone].count;
        end = paints[tone].count ? tone + 1 : end;
    }
    marks->has_route |= count > MOST_CELLS_A_MARK;
    hue = hue == WRITTEN_START ? GREEN : hue == WRITTEN_EXIT ? RED : hue;
    for (int tone = first; count <= MOST_CELLS_A_MARK && tone < end; tone++)
        add_sightings(marks, &paints[tone], hue);
    return end;
}

/* The only mark of a hue, or nullptr. */
static const struct mark *only_mark(const struct marks *marks, enum pixel_hue hue)
{
    const struct mark *found = nullptr;
    for (int i = 0; marks->count <= MOST_MARKS && i < marks->count; i++)
        if (marks->list[i].hue == hue) {
            if (found)
                return nullptr;
            found = &marks->list[i];
        }
    return found;
}

/* Letters and flags count only where green and red have not said all. */
static struct marks find_marks(const struct tracing *tracing, struct reading *reading)
{
    struct marks marks = {};
    for (int tone = 0; tone < TONE_COUNT;)
        tone = tracing->paints[tone].count ? add_colour(&marks, tracing->paints, tone) : tone + 1;
    const struct sightings *figures = &tracing->figures;
    if (!figures->count || figures->count > MOST_CELLS_A_MARK)
        return marks;
    if (only_mark(&marks, GREEN) && only_mark(&marks, RED))
        reading_note(reading, "passed over the mark at %d,%d, which is not green or red",
                     figures->last.x, figures->last.y);
    else
        add_sightings(&marks, figures, GREY);
    return marks;
}

/* For a picture that mazewave wrote, and that has since been scaled or drawn on. */
static bool place_written_ends(const struct tracing *tracing)
{
    struct maze *maze = tracing->maze;
    if (tracing->paints[TONE_START].count != 1 || !tracing->paints[TONE_EXIT].count)
        return false;
    maze->start = tracing->paints[TONE_START].first;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            struct sample sample = tracing_sample(tracing, at);
            if (sample.look == LOOK_PAINT && sample.tone == TONE_EXIT)
                maze_add_exit(maze, at);
        }
    return true;
}

static bool is_in_gap(const struct gap *gap, struct point at)
{
    return at.y >= gap->first.y && at.y <= gap->last.y &&
           (at.x - gap->first.x) * (at.x - gap->last.x) <= 0;
}

static bool has_two_gaps(const struct border *border)
{
    return border_is_wall(border) && border->gap_count == 2;
}

/* Marks in both gaps of the outer wall are the ends, whatever else is marked. */
static bool keep_marks_in_gaps(struct marks *marks, const struct border *border)
{
    struct marks kept = {};
    for (int gap = 0; has_two_gaps(border) && marks->count <= MOST_MARKS && gap < 2; gap++)
        for (const struct mark *mark = marks->list; mark < marks->list + marks->count; mark++)
            if (kept.count == gap && is_in_gap(&border->gaps[gap], mark->at))
                add_mark(&kept, mark->at, mark->hue);
    if (kept.count == 2)
        *marks = kept;
    return kept.count == 2;
}

static bool is_painted(const struct tracing *tracing, struct point cell)
{
    return tracing_sample(tracing, cell).look == LOOK_PAINT;
}

/* Whether paint lies on the ends that a maze with no marks would get. */
static bool route_joins_usual_ends(const struct tracing *tracing, const struct border *border)
{
    const struct gap *gaps = border->gaps;
    struct pixel_box floor = tracing->floor_extent;
    if (has_two_gaps(border))
        return is_painted(tracing, gaps[0].first) && is_painted(tracing, gaps[1].last);
    return is_painted(tracing, (struct point){floor.left, floor.top}) &&
           is_painted(tracing, (struct point){floor.right - 1, floor.bottom - 1});
}

static bool is_given_at(const struct end_options *end, struct point at)
{
    for (size_t i = 0; i < end->point_count; i++)
        if (same_point(end->points[i], at))
            return true;
    return false;
}

/* An option that names a mark accounts for it. */
static void drop_given_marks(struct marks *marks, const struct reading *reading)
{
    for (int i = marks->count; marks->count <= MOST_MARKS && i-- > 0;)
        if (is_given_at(&reading->start, marks->list[i].at) ||
            is_given_at(&reading->exit, marks->list[i].at))
            marks->list[i] = marks->list[--marks->count];
}

static bool offer_each_way(const struct marks *marks, struct reading *reading, struct error *error)
{
    const struct mark *end = marks->list + marks->count;
    for (const struct mark *one = marks->list; one < end; one++) {
        if (end_is_given(&reading->start) || (marks->count == 1 && !end_is_given(&reading->exit)))
            reading_offer(reading, READ_EXIT, "%d,%d", one->at.x, one->at.y);
        if (end_is_given(&reading->start))
            continue;
        if (end_is_given(&reading->exit) || marks->count == 1)
            reading_offer(reading, READ_START, "%d,%d", one->at.x, one->at.y);
        for (const struct mark *other = marks->list; other < end; other++)
            if (other != one && !end_is_given(&reading->exit))
                resolution_set(reading_offer(reading, READ_START, "%d,%d", one->at.x, one->at.y),
                               READ_EXIT, "%d,%d", other->at.x, other->at.y);
    }
    return error_set(error, "the marks in the picture do not say which is the start and which the "
                            "exit, as green and red would");
}

/* Returns false if some mark is left that might be an end. */
static bool place_by_colour(struct maze *maze, struct marks marks, bool is_red_start,
                            bool are_in_gaps, const struct reading *reading)
{
    const struct mark *start = only_mark(&marks, is_red_start ? RED : GREEN);
    const struct mark *exit = only_mark(&marks, is_red_start ? GREEN : RED);
    bool is_one_given = end_is_given(&reading->start) || end_is_given(&reading->exit);
    if (is_one_given && marks.count == 1 && !start && !exit)
        *(end_is_given(&reading->start) ? &exit : &start) = marks.list;
    if (start)
        maze->start = start->at;
    if (exit)
        maze_add_exit(maze, exit->at);
    return are_in_gaps || marks.count == (start != nullptr) + (exit != nullptr);
}

bool marks_place(const struct tracing *tracing, bool is_red_start, struct reading *reading,
                 struct error *error)
{
    struct maze *maze = tracing->maze;
    if (place_written_ends(tracing) ||
        (end_is_given(&reading->start) && end_is_given(&reading->exit)))
        return true;
    struct marks marks = find_marks(tracing, reading);
    struct border border = border_of_maze(maze);
    bool are_in_gaps = keep_marks_in_gaps(&marks, &border);
    if (marks.count > MOST_MARKS ||
        (!marks.count && marks.has_route && !route_joins_usual_ends(tracing, &border))) {
        ends_forbid_defaults(maze, reading);
        return true;
    }
    int count = marks.count;
    drop_given_marks(&marks, reading);
    if (count == 2 && marks.count == 1)
        marks.list[0].hue = GREY; /* it is the other end, whatever its colour */
    if (!place_by_colour(maze, marks, is_red_start, are_in_gaps, reading))
        return offer_each_way(&marks, reading, error);
    if (is_red_start && count == 2 && marks.count == 2 && maze->exit_count)
        reading_note(reading, "took red as the start and green as the exit, as CS50 draws them");
    return true;
}
