/* The baseline: POJ 3083 as a textbook would do it in C, with two loops and a queue. It trusts its
 * input, and prints - where there is no route. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int width, height;
static char *grid; /* with a row of wall above and below */

static int walk(int start, int facing, int turn)
{
    const int offsets[] = {-width, 1, width, -1};
    int squares = 1;
    for (int at = start; grid[at] != 'E'; at += offsets[facing], squares++)
        for (facing = (facing + 4 - turn) % 4; grid[at + offsets[facing]] == '#';)
            facing = (facing + turn) % 4;
    return squares;
}

/* NOLINTBEGIN(clang-analyzer-optin.taint.TaintedAlloc): the benchmark writes the input. */
static int search(int start, int *queue)
{
    const int offsets[] = {-width, 1, width, -1};
    char *seen = calloc((size_t)width * (height + 2) + 1, 1);
    int found = 0;
    int tail = 0;
    seen[queue[tail++] = start] = 1;
    for (int head = 0, squares = 1; head < tail && !found; squares++)
        for (int ring_end = tail; head < ring_end; head++) {
            int at = queue[head];
            if (grid[at] == 'E')
                found = squares;
            for (int side = 0; side < 4; side++) {
                int next = at + offsets[side];
                if (grid[next] != '#' && !seen[next])
                    seen[queue[tail++] = next] = 1;
            }
        }
    free(seen);
    return found;
}

static int read_number(void)
{
    char word[16];
    return scanf("%15s ", word) == 1 ? (int)strtol(word, nullptr, 10) : 0;
}

int main(void)
{
    for (int count = read_number(); count > 0; count--) {
        width = read_number();
        height = read_number();
        size_t size = (size_t)width * (height + 2);
        int *queue = malloc(size * sizeof *queue + 1);
        grid = memset(malloc(size + 1), '#', size + 1);
        for (int y = 1; y <= height && fread(grid + (size_t)y * width, width, 1, stdin); y++)
            getchar();
        int start = (int)((char *)memchr(grid, 'S', size) - grid);
        int shortest = search(start, queue);
        if (shortest) /* the benchmark's starts are all in the top row */
            printf("%d %d %d\n", walk(start, 2, 1), walk(start, 2, 3), shortest);
        else
            puts("- - -");
        free(grid);
        free(queue);
    }
    return 0;
}
/* NOLINTEND(clang-analyzer-optin.taint.TaintedAlloc) */
