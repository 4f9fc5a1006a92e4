#include "view/text/portrait.h"

#include "base/number.h"
#include "view/text/render.h"

struct viewport portrait_of(struct subject subject, struct scale scale, struct box room,
                            struct point centre)
{
    struct extent whole = scale_extent(subject, scale);
    int width = min_int(whole.width, room.width);
    int height = min_int(whole.height, room.height);
    struct box frame = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
    return viewport_of(subject, scale, frame, centre);
}

struct board_view portrait_view(const struct viewport *viewport, const struct tile_census *census)
{
    return (struct board_view){
        .viewport = *viewport,
        .board = board_of_maze(viewport->subject.maze, render_cell_size(viewport)),
        .census = census};
}
