#include "view/text/closeup.h"

#include <string.h>

static struct fill floor_fill(const struct viewport *viewport, const struct traffic *traffic,
                              struct point at)
{
    struct fill fill = {0};
    for (size_t i = 0; i < traffic->count; i++) {
        struct lane lane = traffic->lanes[i];
        fill = fill_over(traffic, fill, presenter_of(lane.run).painter->fill(viewport, lane, at));
    }
    return fill;
}

static void draw_wall(struct canvas *canvas, const struct traffic *traffic, struct box pixels,
                      struct point post)
{
    if (traffic_circles(traffic, post))
        viewport_fill(canvas, pixels, ROLE_ISLAND, GLYPH_ISLAND);
    else
        viewport_fill(canvas, pixels, ROLE_WALL, GLYPH_WALL);
}

enum role closeup_role(const struct viewport *viewport, const struct traffic *traffic,
                       struct point at)
{
    const struct maze *maze = viewport->subject.maze;
    struct fill fill = floor_fill(viewport, traffic, at);
    if (fill.rank == RANK_UNDUG || (!fill.rank && !maze_is_floor(maze, at)))
        return traffic_circles(traffic, at) ? ROLE_ISLAND : ROLE_WALL;
    if (!fill.role && maze_cost(maze, at) > 1)
        return ROLE_HILL + (enum role)((maze_cost(maze, at) - 1) / HILL_COUNT);
    return fill.role;
}

static void draw_floors(struct canvas *canvas, const struct viewport *viewport,
                        const struct traffic *traffic)
{
    FOR_EACH_CELL(at, viewport->cells) {
        enum role role = closeup_role(viewport, traffic, at);
        if (role == ROLE_WALL || role == ROLE_ISLAND)
            draw_wall(canvas, traffic, viewport_floor(viewport, at), at);
        else
            canvas_fill(canvas, viewport_floor(viewport, at), role, ' ');
    }
}

static void draw_costs(struct canvas *canvas, const struct viewport *viewport,
                       const struct traffic *traffic)
{
    const struct maze *maze = viewport->subject.maze;
    FOR_EACH_CELL(at, viewport->cells) {
        /* A digit on a trail or a label would be misread, unless only routes are shown. With no
         * colour to tell it from a label, it gets a ~. */
        enum fill_rank rank = floor_fill(viewport, traffic, at).rank;
        if (maze_cost(maze, at) > 1 && (rank == RANK_NONE || traffic->routes_only))
            viewport_write(canvas, viewport_floor(viewport, at),
                           (char[]){'~', (char)('0' + maze_cost(maze, at)), '\0'} +
                               canvas->look.colour,
                           (struct pen){ROLE_ON_LIGHT, false});
    }
}

/* An opening between two coloured rooms takes the colour that ranks lower, so that the route does
 * not leak into the rooms beside it. */
static enum role opening_role(const struct viewport *viewport, const struct traffic *traffic,
                              struct point room, struct point other)
{
    struct fill one = floor_fill(viewport, traffic, room);
    struct fill two = floor_fill(viewport, traffic, other);
    return one.rank <= two.rank ? one.role : two.role;
}

/* Each post is drawn with the walls to its east and south. */
static void draw_thin_walls(struct canvas *canvas, const struct viewport *viewport,
                            const struct traffic *traffic)
{
    const struct maze *maze = viewport->subject.maze;
    struct box posts = viewport->cells;
    posts.width++;
    posts.height++;
    FOR_EACH_CELL(post, posts) {
        unsigned walls = 0;
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            walls |= wall_leaves_post(maze, post, way) ? side_bit(way) : 0;
        const struct {
            struct box pixels;
            unsigned walls;
            struct point across;
        } pieces[] = {
            {viewport_side(viewport, post, NORTH), walls & side_bit(EAST), neighbour(post, NORTH)},
            {viewport_side(viewport, post, WEST), walls & side_bit(SOUTH), neighbour(post, WEST)},
            {viewport_post(viewport, post), walls, {post.x - 1, post.y - 1}},
        };
        for (int i = 0; i < 3; i++) {
            if (pieces[i].walls)
                draw_wall(canvas, traffic, pieces[i].pixels, post);
            else if (maze_contains(maze, post))
                canvas_fill(canvas, pieces[i].pixels,
                            opening_role(viewport, traffic, post, pieces[i].across), ' ');
        }
    }
}

static void draw_symbols(struct canvas *canvas, const struct viewport *viewport,
                         const struct traffic *traffic)
{
    const struct lane *end = traffic->lanes + traffic->count;
    for (const struct lane *lane = traffic->lanes; lane < end; lane++)
        if (presenter_of(lane->run).painter->draw_links)
            presenter_of(lane->run).painter->draw_links(canvas, viewport, *lane);
    for (const struct lane *lane = traffic->lanes; lane < end; lane++)
        if (presenter_of(lane->run).painter->draw_marks)
            presenter_of(lane->run).painter->draw_marks(canvas, viewport, *lane);
    if (viewport->subject.maze->costs)
        draw_costs(canvas, viewport, traffic);
}

/* Its letter, and its label too where there is one and it fits. */
static void draw_end(struct canvas *canvas, const struct viewport *viewport,
                     const struct traffic *traffic, struct point at, bool is_exit)
{
    if (floor_fill(viewport, traffic, at).rank == RANK_UNDUG)
        return;
    struct box floor = viewport_floor(viewport, at);
    canvas_fill(canvas, floor, is_exit ? ROLE_EXIT : ROLE_START, ' ');
    if (!scale_has_symbols(viewport->subject, viewport->scale))
        return;
    struct words words = {0};
    words_add(&words, is_exit ? "E" : "S");
    for (const struct lane *lane = traffic->lanes; lane < traffic->lanes + traffic->count; lane++) {
        if (lane->route_only || !(run_marks(lane->run, at) & MARK_LABEL))
            continue;
        char label[LABEL_SIZE];
        presenter_of(lane->run).painter->label(lane->run, at, label);
        int spare = floor.width - 1 - (int)strlen(label);
        if (spare >= 0 && floor.width > 2) /* or it would run into the next label */
            words_add(&words, "%s%s", spare > 0 ? " " : "", label);
    }
    viewport_write(canvas, floor, words.text, (struct pen){ROLE_ON_DARK, true});
}

void closeup_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct traffic *traffic)
{
    const struct maze *maze = viewport->subject.maze;
    draw_floors(canvas, viewport, traffic);
    if (maze->kind == MAZE_ROOMS)
        draw_thin_walls(canvas, viewport, traffic);
    if (scale_has_symbols(viewport->subject, viewport->scale))
        draw_symbols(canvas, viewport, traffic);
    if (maze_contains(maze, maze->start))
        draw_end(canvas, viewport, traffic, maze->start, false);
    FOR_EACH_CELL(at, viewport->cells)
        if (maze_is_exit(maze, at))
            draw_end(canvas, viewport, traffic, at, true);
}
