/* A breadth-first search to build on. It reads a grid of # . S E, and prints a trace.
 *
 *     cc search.c -o search
 *     ./search <maze.txt | mazewave verify -a bfs maze.txt
 *     mazewave check --task search -- ./search
 *
 * A digit is floor that costs so much to enter. Can you make this Dijkstra's search, and then A*?
 */
#include <stdio.h>
#include <string.h>

enum { SIDE = 256 };

struct cell {
    int x, y;
};

static char grid[SIDE][SIDE];
static int distance[SIDE][SIDE]; /* from the start, or -1 for a cell that is not reached yet */
static struct cell parent[SIDE][SIDE], queue[SIDE * SIDE];

static int is_floor(struct cell at)
{
    return at.x >= 0 && at.y >= 0 && at.x < SIDE && at.y < SIDE && grid[at.y][at.x] &&
           grid[at.y][at.x] != '#';
}

int main(void)
{
    static const struct cell ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int first = 0, end = 0;
    for (int y = 0; y < SIDE && scanf("%255s", grid[y]) == 1; y++)
        if (strchr(grid[y], 'S'))
            queue[end++] = (struct cell){(int)strcspn(grid[y], "S"), y};
    memset(distance, -1, sizeof distance);
    distance[queue[0].y][queue[0].x] = 0;

    while (first < end) {
        struct cell at = queue[first++];
        printf("take %d %d\n", at.x, at.y);
        if (grid[at.y][at.x] == 'E') {
            for (int left = distance[at.y][at.x]; left >= 0; left--, at = parent[at.y][at.x])
                printf("route %d %d\n", at.x, at.y);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            struct cell beside = {at.x + ways[way].x, at.y + ways[way].y};
            if (!is_floor(beside) || distance[beside.y][beside.x] >= 0)
                continue;
            distance[beside.y][beside.x] = distance[at.y][at.x] + 1;
            parent[beside.y][beside.x] = at;
            queue[end++] = beside;
            printf("queue %d %d %d\n", beside.x, beside.y, distance[beside.y][beside.x]);
        }
    }
    puts("no route");
    return 0;
}
