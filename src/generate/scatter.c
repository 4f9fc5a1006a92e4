/* Blocks dropped on an open field. */
#include "generate/connect.h"

carve_function carve_scatter;

/* Some land on others, so they cover 30% of the field. Near 41% it would fall into scraps. */
enum { DROPS_PER_HUNDRED_CELLS = 36 };

bool carve_scatter(struct carver *carver)
{
    struct point field = {carver->maze->width - 2, carver->maze->height - 2};
    begin_step(carver, "start with an open field inside the border");
    clear_interior(carver);
    int64_t drops = (int64_t)field.x * field.y * DROPS_PER_HUNDRED_CELLS / 100;
    for (; drops > 0; drops--) {
        struct point at = random_point(&carver->random, field);
        begin_step(carver, "drop a block at random; where it touches no other wall it is an "
                           "island, with a way round on both sides");
        set_floor(carver, (struct point){at.x + 1, at.y + 1}, false);
    }
    return connect_floor(carver, "the blocks have shut in some floor, so clear a way to it");
}
