/* A cellular automaton: from noise, each cell sides with the majority of the nine around it. */
#include <stdlib.h>

#include "base/number.h"
#include "generate/connect.h"

carve_function carve_caves;

enum { FLOOR_PERCENT = 51, ROUNDS = 4, MAJORITY = 5 };

/* For each column, how many of the three cells about row `y` are floor. */
static void count_floor(const struct maze *maze, int y, uint8_t *counts)
{
    for (int x = 0; x < maze->width; x++)
        counts[x] = (uint8_t)(maze_is_floor(maze, (struct point){x, y - 1}) +
                              maze_is_floor(maze, (struct point){x, y}) +
                              maze_is_floor(maze, (struct point){x, y + 1}));
}

/* All cells must vote on the old state, so a row is counted before the one above it changes. */
static void smooth(struct carver *carver, uint8_t *two_rows)
{
    const struct maze *maze = carver->maze;
    uint8_t *counts[] = {two_rows, two_rows + maze->width};
    count_floor(maze, 1, counts[1]);
    for (int y = 1; y < maze->height - 1; y++) {
        count_floor(maze, y + 1, counts[(y + 1) % 2]);
        const uint8_t *row = counts[y % 2];
        for (int x = 1; x < maze->width - 1; x++)
            set_floor(carver, (struct point){x, y}, row[x - 1] + row[x] + row[x + 1] >= MAJORITY);
    }
}

bool carve_caves(struct carver *carver)
{
    const struct maze *maze = carver->maze;
    uint8_t *two_rows = calloc(2, (size_t)maze->width);
    if (!two_rows)
        return false;
    /* The border votes for rock, so a narrow cave needs more floor and fewer rounds to survive. */
    int breadth = min_int(maze->width, maze->height);
    int floor_percent = FLOOR_PERCENT + 100 / breadth;
    int rounds = min_int(ROUNDS, breadth / 3 - 1);

    begin_step(carver, "start from noise: chance makes each cell rock or, more often, floor");
    FOR_EACH_INNER_CELL(at, maze)
        set_floor(carver, at, random_below(&carver->random, 100) < floor_percent);

    for (int round = 0; round < rounds; round++) {
        begin_step(carver, "each cell becomes what most of its 3 x 3 block is, so specks vanish "
                           "and edges grow smooth");
        smooth(carver, two_rows);
    }
    free(two_rows);
    return connect_floor(carver,
                         "this cavern is cut off, so tunnel from it to those already joined");
}
