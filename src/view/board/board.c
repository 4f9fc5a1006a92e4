#include "view/board/board.h"

#include <math.h>

#include "base/number.h"
#include "view/board/fog.h"
#include "view/presenter.h"

/* The cells that each of several routes has in its turn. */
enum { STRIPE = 4 };

/* One that is off the middle of its cell, as a robot can be, moves without gliding. */
static void begin_glide(struct layer *layer, double glide)
{
    const struct run *run = layer->run;
    struct layer_walker *walker = &layer->walker;
    if (walker->status != WALKER_GOING || walker->offset.x || walker->offset.y || walker->slant.x ||
        (glide < 0 && run_step(run) == 0))
        return;
    struct lookahead ahead = run_look_ahead(run);
    struct event next = glide < 0 ? run_event_at(run, run_step(run) - 1) : lookahead_next(&ahead);
    if (next.kind == EVENT_END)
        return;
    walker->glide.to = next.at;
    walker->glide.facing = next.facing;
    walker->glide.share = fabs(glide);
}

static struct layer layer_of(const struct timeline *timeline, size_t index, enum layer_depth depth,
                             struct board_options options)
{
    const struct run *run = &timeline->runs[index];
    const struct painter *painter = presenter_of(run).painter;
    struct layer layer = {
        .run = run,
        .painter = painter,
        .livery = livery_of(timeline, index),
        .cell_size = options.cell_size,
        .is_shared = options.with_others,
        .depth = options.routes_only ? SHOWS_ROUTE : depth,
        .walks = run->source->walks,
        .island = run_outcome(run) == OUTCOME_LOOPS ? run_island(run) : nullptr,
    };
    layer.labelling = painter_labelling(
        painter, run, layer.depth == SHOWS_ALL ? options.display.labels : LABELS_NONE);
    if (painter->prepare)
        painter->prepare(&layer);
    if (layer.walks && options.glide != 0)
        begin_glide(&layer, options.glide);
    for (size_t i = 0; layer.walks && i < timeline->count; i++) {
        const struct run *other = &timeline->runs[i];
        if ((options.with_others || i == index) && other->source->walks &&
            same_point(run_latest_event(other).at, layer.walker.at)) {
            layer.walker.count++;
            layer.walker.index += i < index;
        }
    }
    return layer;
}

/* A fault outside the maze is shown at the edge. */
static void add_fault(struct board *board, const struct run *run)
{
    const struct remark *remark = run_remark(run);
    if (remark && remark->is_fault && remark->has_cell)
        board->faults[board->fault_count++] =
            (struct point){clamp_int(remark->cell.x, 0, board->maze->width - 1),
                           clamp_int(remark->cell.y, 0, board->maze->height - 1)};
}

struct board board_of(const struct timeline *timeline, size_t lead, struct board_options options)
{
    struct board board = board_of_maze(timeline->maze, options.cell_size);
    board.has_fog = options.display.fog && !options.routes_only &&
                    presenter_of(&timeline->runs[lead]).painter->has_looked_from;
    /* The others would give away what is in the fog. */
    options.with_others &= timeline->count > 1 && !board.has_fog;
    for (size_t i = 0; options.with_others && i < timeline->count; i++)
        if (i != lead)
            board.layers[board.layer_count++] = layer_of(timeline, i, SHOWS_ACTION, options);
    board.layers[board.layer_count++] = layer_of(timeline, lead, SHOWS_ALL, options);

    const struct run *run = &timeline->runs[lead];
    struct finding finding = run_finding(run);
    if (options.display.highlights)
        board.highlights = *options.display.highlights;
    if (run_outcome(run) && finding.kind != FINDING_NONE && !options.routes_only)
        board.highlights.boxes[board.highlights.count++] =
            (struct box){finding.at.x, finding.at.y, 1, 1};
    FOR_EACH_LAYER(layer, &board)
        add_fault(&board, layer->run);
    return board;
}

static size_t turn_at(struct point at, size_t count)
{
    return (size_t)(at.x + at.y) / STRIPE % count;
}

/* Where two fills meet, the higher rank shows. A trail can cover a whole maze, so only the lead's
 * hides what is beneath. */
static int rank_of(struct fill fill, bool is_leads)
{
    static const uint8_t ranks[STATE_COUNT] = {
        [STATE_REACHED] = 2, [STATE_WAITING] = 2,  [STATE_FILLED] = 2,  [STATE_DUG] = 2,
        [STATE_TRODDEN] = 2, [STATE_ON_ROUTE] = 3, [STATE_PLANNED] = 3, [STATE_AT_FRONT] = 4,
        [STATE_PAINTED] = 5, [STATE_UNDUG] = 6,
    };
    return fill.state == STATE_TRODDEN && !is_leads ? 1 : ranks[fill.state];
}

struct fill board_blend(const struct board *board, const struct fill *fills, struct point at)
{
    struct fill best[MAX_ALGORITHMS_AT_ONCE];
    size_t count = 0;
    int highest = 1;
    for (size_t i = 0; i < board->layer_count; i++) {
        int rank = rank_of(fills[i], i + 1 == board->layer_count);
        count = rank > highest ? 0 : count;
        highest = max_int(highest, rank);
        if (rank == highest)
            best[count++] = fills[i];
    }
    return count ? best[turn_at(at, count)] : (struct fill){};
}

static struct fill fill_of(const struct board *board, struct point at)
{
    struct fill fills[MAX_ALGORITHMS_AT_ONCE];
    for (size_t i = 0; i < board->layer_count; i++)
        fills[i] = layer_fill(&board->layers[i], at);
    return board_blend(board, fills, at);
}

/* It keeps a plan, which is the walker's own, but gives away nothing of what is there. */
static struct board_cell unseen_cell(const struct board *board, struct point at)
{
    bool is_planned = layer_fill(board_lead(board), at).state == STATE_PLANNED;
    return (struct board_cell){.role = !is_planned      ? ROLE_FOG
                                       : board->has_fog ? ROLE_FRONTIER
                                                        : ROLE_PLAN_IN_WALL,
                               .state = STATE_UNSEEN};
}

static struct board_cell plain_cell(const struct board *board, struct point at)
{
    const struct maze *maze = board->maze;
    if (fog_hides_cell(maze_is_floor(maze, at) ? board_viewer(board) : board_wall_viewer(board),
                       at))
        return unseen_cell(board, at);
    struct fill fill = fill_of(board, at);
    struct board_cell cell = {.role = fill.role, .state = fill.state};
    cell.is_wall = fill.state ? fill.state == STATE_UNDUG : !maze_is_floor(maze, at);
    if (cell.is_wall) {
        cell.role = board_wall_role(board, at);
    } else if (maze_is_exit(maze, at) || same_point(at, maze->start)) {
        cell.end = maze_is_exit(maze, at) ? 'E' : 'S';
        cell.role = cell.end == 'E' ? ROLE_EXIT : ROLE_START;
    } else if (maze_cost(maze, at) > 1) {
        cell.cost = maze_cost(maze, at);
        if (cell.role == ROLE_PLAIN)
            cell.role = ROLE_HILL + (enum role)(hill_height(cell.cost) - 1);
    }
    return cell;
}

struct board_cell board_cell(const struct board *board, struct point at)
{
    struct board_cell cell = plain_cell(board, at);
    for (size_t i = 0; i < board->highlights.count; i++)
        if (box_contains(board->highlights.boxes[i], at.x, at.y))
            cell.role = cell.is_wall ? ROLE_CURSOR_ON_WALL : ROLE_HIGHLIGHT;
    for (size_t i = 0; i < board->fault_count; i++)
        if (same_point(board->faults[i], at))
            cell.role = ROLE_ALARM;
    return cell;
}

enum role board_wall_role(const struct board *board, struct point post)
{
    FOR_EACH_LAYER(layer, board)
        if (layer->island && island_holds(layer->island, post))
            return ROLE_ISLAND;
    return ROLE_WALL;
}

/* The lower rank, so that the route does not leak into the rooms beside it. */
enum role board_opening_role(const struct board *board, struct point room, struct point other)
{
    struct fill one = fill_of(board, room);
    struct fill two = fill_of(board, other);
    return rank_of(one, true) <= rank_of(two, true) ? one.role : two.role;
}

const struct layer *board_route_at(const struct board *board, struct point at, struct point next)
{
    const struct layer *holders[MAX_ALGORITHMS_AT_ONCE];
    size_t count = 0;
    FOR_EACH_LAYER(layer, board)
        if (layer_is_on_route(layer, at) && layer_is_on_route(layer, next))
            holders[count++] = layer;
    return count ? holders[turn_at(at, count)] : nullptr;
}

bool board_has_letter_at(const struct board *board, struct point at)
{
    return board->layer_count > 1 && (at.x + at.y) % STRIPE == STRIPE / 2;
}

int board_label_width(const struct board *board, struct box cells)
{
    if (board->layer_count == 0 || board_lead(board)->labelling.kind == LABELS_NONE)
        return 0;
    int widest = board_lead(board)->labelling.width;
    char label[LABEL_SIZE];
    if (widest == 0)
        FOR_EACH_CELL(at, cells)
            widest = max_int(widest, board_label(board, at, label));
    return widest;
}
