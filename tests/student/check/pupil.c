/* A solution of POJ 3083 as a student would write it, with the fault that its argument names. It
 * shares no code with mazewave, and ends with status 77 on any input that is not legal. A second
 * argument names a file to which it adds a line on each maze. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int down[] = {-1, 0, 1, 0, -1, 1, 1, -1}, across[] = {0, 1, 0, -1, 1, 1, -1, -1};
static const char *fault = "";
static char maze[50][50];
static int width, height, start_row, start_column, way_in;
static int distance[50][50];

static bool has(const char *name)
{
    return !strcmp(fault, name);
}

static bool is_open(int row, int column)
{
    return row >= 0 && column >= 0 && row < height && column < width && maze[row][column] != '#';
}

static void require(bool is_legal)
{
    if (!is_legal)
        exit(77);
}

static int side_of(int row, int column)
{
    require((row == 0 || row == height - 1) != (column == 0 || column == width - 1));
    return row == 0 ? 2 : row == height - 1 ? 0 : column == 0 ? 1 : 3;
}

static int read_number(void)
{
    char word[20];
    require(scanf("%19s", word) == 1);
    return (int)strtol(word, nullptr, 10);
}

/* Returns the side that the exit is on. */
static int read_maze(void)
{
    width = read_number();
    height = read_number();
    require(width >= 3 && width <= 40 && height >= 3 && height <= 40);
    int starts = 0, exits = 0, exit_row = 0, exit_column = 0;
    for (int row = 0; row < height; row++) {
        require(scanf("%49s", maze[row]) == 1 && (int)strspn(maze[row], "#.SE") == width &&
                !maze[row][width]);
        for (int column = 0; column < width; column++) {
            char cell = maze[row][column];
            require(cell != '.' || (row && column && row < height - 1 && column < width - 1));
            if (cell == 'S')
                starts++, start_row = row, start_column = column;
            if (cell == 'E')
                exits++, exit_row = row, exit_column = column;
        }
    }
    require(starts == 1 && exits == 1 &&
            abs(exit_row - start_row) + abs(exit_column - start_column) > 1);
    way_in = side_of(start_row, start_column);
    return side_of(exit_row, exit_column);
}

/* `hand` is a quarter turn: 3 for the left, 1 for the right. */
static int choose(int row, int column, int facing, int hand, bool seen[50][50])
{
    for (int i = 0; i < 4; i++) {
        int turn = has("turns-when-blocked")                             ? hand * i
                   : has("always-turns") || has("always-turns-to-a-cap") ? hand * (i + 1)
                                                                         : hand + (4 - hand) * i;
        int way = (facing + turn) % 4;
        if (is_open(row + down[way], column + across[way]) &&
            !(seen && seen[row + down[way]][column + across[way]]) &&
            !(i == 3 && has("never-back")))
            return way;
    }
    return -1;
}

static int walk(int hand)
{
    bool seen[50][50] = {{false}};
    bool refuses = has("stuck") || has("backtracks") || has("stuck-silently");
    int trail[2500][3];
    int row = start_row, column = start_column, facing = way_in, squares = 1;
    while (maze[row][column] != 'E') {
        seen[row][column] = true;
        if (squares == 2 && has("faces-north"))
            facing = 0;
        int way = choose(row, column, facing, hand, refuses ? seen : nullptr);
        if (way < 0 && has("backtracks")) {
            squares--;
            row = trail[squares][0], column = trail[squares][1], facing = trail[squares][2];
            continue;
        }
        if (way < 0 || (squares == 2499 && has("always-turns-to-a-cap")))
            return -1;
        memcpy(trail[squares], (int[]){row, column, facing}, sizeof trail[0]);
        row += down[way], column += across[way], facing = way;
        squares += squares < 2499;
    }
    return squares;
}

static int search(void)
{
    if (!has("keeps-marks"))
        memset(distance, 0, sizeof distance);
    int queue[2500][2] = {{start_row, start_column}};
    distance[start_row][start_column] = 1;
    for (int first = 0, end = 1; first < end;) {
        int taken = has("stack") ? --end : first++;
        int row = queue[taken][0], column = queue[taken][1];
        if (maze[row][column] == 'E')
            return has("dequeued") ? first : distance[row][column];
        for (int way = 0; way < (has("diagonal") ? 8 : 4); way++) {
            int to_row = row + down[way], to_column = column + across[way];
            if (has("wraps"))
                to_row += to_row < 0 ? height : 0, to_column += to_column < 0 ? width : 0;
            if (!is_open(to_row, to_column) || distance[to_row][to_column])
                continue;
            distance[to_row][to_column] = distance[row][column] + 1;
            queue[end][0] = to_row, queue[end++][1] = to_column;
        }
    }
    require(has("keeps-marks"));
    return -1;
}

/* A cell is marked only as it leaves the queue, so it joins once for every shortest way to it. */
static int search_marking_late(void)
{
    enum { ROOM = 1 << 24 };
    static short queue[ROOM][3];
    memset(distance, 0, sizeof distance);
    memcpy(queue[0], (short[]){(short)start_row, (short)start_column, 1}, sizeof *queue);
    for (int first = 0, end = 1;; first++) {
        int row = queue[first][0], column = queue[first][1];
        if (maze[row][column] == 'E')
            return queue[first][2];
        distance[row][column] = 1;
        for (volatile int work = 0; work < 1000;)
            work = work + 1;
        for (int way = 0; way < 4 && end < ROOM; way++) {
            short next[] = {(short)(row + down[way]), (short)(column + across[way]),
                            (short)(queue[first][2] + 1)};
            if (is_open(next[0], next[1]) && !distance[next[0]][next[1]])
                memcpy(queue[end++], next, sizeof next);
        }
    }
}

static void answer(int number, FILE *diary)
{
    int exit_side = read_maze();
    if (has("separates") && number > 1)
        puts("---");
    if (has("room-for-100") && number > 100)
        abort();
    if (has("slow"))
        usleep(width * height * width * height / 20);
    if (has("sides") && width != height)
        raise(SIGSEGV);
    int left = walk(3), right = walk(has("one-order") ? 3 : 1);
    int shortest = has("marks-late") ? search_marking_late() : search();
    if (diary)
        fprintf(diary, "%d %d %d %d %d %d %d\n", number, width, height, way_in, exit_side,
                left > right ? left : right, shortest);
    if (has("wide-crash") && width == 40 && height > 20)
        abort();
    while (has("wide-hang") && width > 8)
        pause();
    left +=
        (has("long-walks") && left > 1000) + (has("west-start") && way_in == 1) + (has("one-more"));
    shortest %= has("byte") ? 256 : 10000;
    if (has("stuck-silently") && left < 0 && right < 0)
        printf("%d\n", shortest);
    else if (has("stuck-silently") && (left < 0 || right < 0))
        printf("%d %d\n", left < 0 ? right : left, shortest);
    else if (has("hands"))
        printf("%d %d %d\n", right, left, shortest);
    else if (has("moves"))
        printf("%d %d %d\n", left - 1, right - 1, shortest - 1);
    else
        printf(has("loose")       ? "\r\n %d\t%d\r\n%d  "
               : has("no-breaks") ? "%d %d %d"
                                  : "%d %d %d\n",
               left, right, shortest);
}

int main(int count, char **arguments)
{
    signal(SIGSEGV, SIG_DFL);
    fault = count > 1 ? arguments[1] : "";
    FILE *diary = count > 2 ? fopen(arguments[2], "a") : nullptr;
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): the leak is the fault. */
    for (size_t size = 1 << 24; has("hoards");) {
        [[maybe_unused]] static char *volatile block;
        block = memset(malloc(size), 1, size);
    }
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
    int mazes = read_number();
    for (int number = 1; number <= (has("first-only") ? 1 : mazes); number++)
        answer(number, diary);
    if (diary)
        fclose(diary);
    return 0;
}
