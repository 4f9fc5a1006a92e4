/* Homework on search as a student would write it: searcher ALGORITHM OUTPUT FAULT [SEED]. It reads
 * a grid of # . S E and cost digits, and shares no code with mazewave. A seed shuffles the
 * neighbours of every cell and breaks every tie at random. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 64, ROOM = 1 << 16 };

struct entry {
    int x, y, g, priority, parent;
    char move;
    bool is_taken;
};

static const int down[] = {-1, 0, 1, 0, -1, 1, 1, -1}, across[] = {0, 1, 0, -1, 1, 1, -1, -1};
static const char *algorithm, *output, *fault;
static char grid[SIDE][SIDE + 2];
static int width, height, exit_x, exit_y;
static struct entry entries[ROOM];
static int entry_count;
static bool is_queued[SIDE][SIDE], is_expanded[SIDE][SIDE];
static unsigned seed;

static bool is(const char *word, const char *other)
{
    return !strcmp(word, other);
}

static unsigned chance(unsigned limit)
{
    if (!seed)
        return 0;
    seed = seed * 1664525 + 1013904223;
    return (seed >> 16) % limit;
}

static void queue(int x, int y, int g, int parent, char move)
{
    int h = (abs(x - exit_x) + abs(y - exit_y)) * (is(fault, "overestimates") ? 5 : 1);
    int priority = is(algorithm, "dfs")      ? -entry_count
                   : is(algorithm, "greedy") ? h
                   : is(algorithm, "astar")  ? g + h
                                             : g;
    if (entry_count == ROOM)
        exit(77);
    entries[entry_count++] = (struct entry){x, y, g, priority, parent, move, false};
    is_queued[y][x] = true;
    if (is(output, "figures") && parent >= 0)
        printf("queue %d %d %d %d\n", x, y, g + is(fault, "wrong-g"), h);
}

static int take(void)
{
    int best = -1;
    unsigned ties = 1;
    for (int i = 0; i < entry_count; i++) {
        if (entries[i].is_taken)
            continue;
        if (best < 0 || entries[i].priority < entries[best].priority)
            best = i, ties = 1;
        else if (entries[i].priority == entries[best].priority && chance(++ties) == 1)
            best = i;
    }
    if (best >= 0)
        entries[best].is_taken = true;
    return best;
}

/* Returns the exit's entry, if that is where it is to stop. */
static int expand(int parent)
{
    bool weighs = is(algorithm, "dijkstra") || is(algorithm, "astar");
    bool marks_late = weighs || is(fault, "late") || is(fault, "twice");
    int ways = is(fault, "diagonal") ? 8 : 4;
    int first = (int)chance(4), step = chance(2) ? 3 : 1;
    for (int i = 0; i < ways; i++) {
        int way = (first + i * step) % ways;
        int x = entries[parent].x + across[way], y = entries[parent].y + down[way];
        if (is(fault, "wraps"))
            x += x < 0 ? width : 0, y += y < 0 ? height : 0;
        if (x < 0 || y < 0 || x >= width || y >= height || grid[y][x] == '#' ||
            (marks_late ? is_expanded : is_queued)[y][x])
            continue;
        int cost = weighs && grid[y][x] > '0' && grid[y][x] <= '9' ? grid[y][x] - '0' : 1;
        queue(x, y, entries[parent].g + cost, parent,
              (is(fault, "letters") ? "DRUL" : "URDL")[way % 4]);
        if (is(fault, "early") && grid[y][x] == 'E')
            return entry_count - 1;
    }
    return -1;
}

static int search(void)
{
    for (int at; (at = take()) >= 0;) {
        int x = entries[at].x, y = entries[at].y;
        if (is_expanded[y][x] && !is(fault, "twice"))
            continue;
        is_expanded[y][x] = true;
        if (is(output, "takes") || is(output, "figures"))
            printf("take %d %d\n", x, y);
        int end = grid[y][x] == 'E' ? at : expand(at);
        if (end >= 0)
            return end;
    }
    return -1;
}

static void print_route(int end)
{
    static int route[ROOM];
    int count = 0;
    for (int at = end; at >= 0; at = entries[at].parent)
        route[count++] = at;
    if (is(output, "cses"))
        printf("YES\n%d\n", count - 1 + is(fault, "squares"));
    for (int i = count - 1; i >= is(fault, "short"); i--) {
        struct entry entry =
            entries[route[is(fault, "backwards") ? count - 2 - i + count * (i == count - 1) : i]];
        if (is(output, "cells"))
            printf("(%d, %d) ", entry.y, entry.x);
        else if (is(output, "drawing") && i > 0 && i < count - 1)
            grid[entry.y][entry.x] = '*';
        else if ((is(output, "moves") || is(output, "cses")) && entry.move)
            putchar(entry.move);
    }
    for (int y = 0; is(output, "drawing") && y < height; y++)
        puts(grid[y]);
    putchar('\n');
}

int main(int count, char **arguments)
{
    if (count < 4)
        return 77;
    algorithm = arguments[1], output = arguments[2], fault = arguments[3];
    seed = count > 4 ? (unsigned)strtoul(arguments[4], nullptr, 10) : 0;
    if (is(output, "cses") && !fgets(grid[0], sizeof *grid, stdin))
        return 77;
    int start_x = 0, start_y = 0;
    for (; height < SIDE && fgets(grid[height], sizeof *grid, stdin); height++) {
        width = (int)strcspn(grid[height], "\n");
        grid[height][width] = '\0';
        for (int x = 0; x < width; x++) {
            if (strchr("SA", grid[height][x]))
                start_x = x, start_y = height;
            if (strchr("EB", grid[height][x]))
                exit_x = x, exit_y = height;
        }
    }
    char mark = grid[exit_y][exit_x];
    grid[exit_y][exit_x] = 'E';
    queue(start_x, start_y, 0, -1, 0);
    int end = search();
    grid[exit_y][exit_x] = mark;
    if (end >= 0)
        print_route(end);
    else if (!is(fault, "silent"))
        puts("NO");
    return 0;
}
