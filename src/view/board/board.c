#include "view/board/board.h"

#include "view/board/trail.h"
#include "view/explain/explanation.h"
#include "view/presenter.h"

static struct layer layer_of(const struct run *runs, size_t count, size_t index,
                             struct board_options options)
{
    const struct run *run = &runs[index];
    struct layer layer = {
        .run = run,
        .painter = presenter_of(run).painter,
        .cell_size = options.cell_size,
        .is_shared = count > 1,
        .route_only = options.routes_only,
        .walks = run->source->walks,
        .island = run_outcome(run) == OUTCOME_LOOPS ? run_island(run) : NULL,
    };
    if (layer.painter->prepare)
        layer.painter->prepare(&layer);
    for (size_t i = 0; layer.walks && i < count; i++) {
        if (!runs[i].source->walks)
            continue;
        layer.walker.count++;
        layer.walker.index += i < index;
        layer.walker.is_crowded |=
            i != index && same_point(run_latest_event(&runs[i]).at, layer.walker.at);
    }
    return layer;
}

/* Walkers lie over the other runs, and within each group the focus lies on top. */
enum { HEIGHT_OF_FOCUS = 1, HEIGHT_OF_WALKER = 2, HEIGHT_COUNT = 4 };

static int height_of(const struct run *run, bool is_focus)
{
    return (run->source->walks ? HEIGHT_OF_WALKER : 0) + (is_focus ? HEIGHT_OF_FOCUS : 0);
}

struct board board_of(const struct maze *maze, const struct run *runs, size_t count,
                      struct board_options options)
{
    struct board board = {.maze = maze, .options = options};
    for (int height = 0; height < HEIGHT_COUNT; height++)
        for (size_t i = 0; i < count; i++)
            if (height_of(&runs[i], i == options.focus) == height)
                board.layers[board.layer_count++] = layer_of(runs, count, i, options);
    /* Floods would hide each other, so all but the topmost show only their routes. */
    for (size_t i = 0; i + 1 < board.layer_count; i++)
        board.layers[i].route_only |= !board.layers[i + 1].walks;
    board.labelled = board.layer_count;
    for (size_t i = 0; i < board.layer_count; i++)
        if (layer_has_labels(&board.layers[i]) && !board.layers[i].route_only)
            board.labelled = i;
    return board;
}

enum role board_shared_role(const struct run *runs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (explanation_of(run_algorithm(&runs[i]))->hue == HUE_VIOLET)
            return ROLE_FILLED; /* ROLE_SHARED is a violet too */
    return ROLE_SHARED;
}

/* Where two fills meet, the higher rank shows. */
static int rank_of(struct fill fill)
{
    static const uint8_t ranks[] = {
        [STATE_UNTOUCHED] = 0, [STATE_REACHED] = 1, [STATE_WAITING] = 1,  [STATE_FILLED] = 1,
        [STATE_DUG] = 1,       [STATE_TRODDEN] = 2, [STATE_ON_ROUTE] = 3, [STATE_AT_FRONT] = 4,
        [STATE_PAINTED] = 5,   [STATE_UNDUG] = 6,
    };
    return ranks[fill.state];
}

struct fill board_blend(const struct board *board, struct fill under, struct fill over)
{
    if (under.state == STATE_TRODDEN && over.state == STATE_TRODDEN)
        return (struct fill){board->options.shared, STATE_TRODDEN};
    return rank_of(over) > rank_of(under) ? over : under;
}

static struct fill fill_of(const struct board *board, struct point at)
{
    struct fill fill = {0};
    FOR_EACH_LAYER(layer, board)
        fill = board_blend(board, fill, layer_fill(layer, at));
    return fill;
}

struct board_cell board_cell(const struct board *board, struct point at)
{
    struct fill fill = fill_of(board, at);
    struct board_cell cell = {.role = fill.role, .state = fill.state};
    int cost = maze_cost(board->maze, at);
    /* On a trail or among labels, a cost would be misread. */
    if (cost > 1 && (!fill.state || board->options.routes_only))
        cell.cost = cost;
    cell.is_wall = fill.state ? fill.state == STATE_UNDUG : !maze_is_floor(board->maze, at);
    if (cell.is_wall)
        cell.role = board_wall_role(board, at);
    else if (cell.role == ROLE_PLAIN && cost > 1)
        cell.role = ROLE_HILL + (enum role)((cost - 1) / HILL_COUNT);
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
    return rank_of(one) <= rank_of(two) ? one.role : two.role;
}

bool board_is_trodden(const struct board *board, struct point at)
{
    FOR_EACH_LAYER(layer, board)
        if (layer->walks && trail_visits(layer, at) > 0)
            return true;
    return false;
}
