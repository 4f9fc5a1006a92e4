#include "support/inputs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/test.h"

struct sheet {
    char *cells;
    int side;
    struct random random;
};

static char *cell(const struct sheet *sheet, int x, int y)
{
    return sheet->cells + (ptrdiff_t)y * sheet->side + x;
}

/* A depth-first walk, in which each room holds the way back until the walk leaves it for good. */
static void dig_corridors(struct sheet *sheet)
{
    static const int dx[] = {0, 1, 0, -1};
    static const int dy[] = {-1, 0, 1, 0};
    int x = 1;
    int y = 1;
    for (*cell(sheet, x, y) = 'S';;) {
        int way = -1;
        for (int i = 0, seen = 0; i < 4; i++) {
            int nx = x + 2 * dx[i];
            int ny = y + 2 * dy[i];
            if (nx > 0 && ny > 0 && nx < sheet->side - 1 && ny < sheet->side - 1 &&
                *cell(sheet, nx, ny) == '#' && random_below(&sheet->random, ++seen) == 0)
                way = i;
        }
        bool goes_on = way >= 0;
        if (!goes_on) {
            way = (unsigned char)*cell(sheet, x, y);
            *cell(sheet, x, y) = '.';
            if (way == 'S')
                return;
        }
        *cell(sheet, x + dx[way], y + dy[way]) = '.';
        x += 2 * dx[way];
        y += 2 * dy[way];
        if (goes_on)
            *cell(sheet, x, y) = (char)(way ^ 2);
    }
}

static void scatter_walls(struct sheet *sheet, enum input_kind kind)
{
    int side = sheet->side;
    for (int y = 1; y < side - 1; y++)
        for (int x = 1; x < side - 1; x++) {
            bool near_an_end = x + y < 8 || x + y > 2 * side - 10;
            if (kind == INPUT_EMPTY || near_an_end || random_below(&sheet->random, 4))
                *cell(sheet, x, y) = '.';
        }
    int gap = side / 12 + 2;
    for (int barrier = 1; kind == INPUT_DETOURS && barrier < 4; barrier++)
        memset(cell(sheet, barrier == 2 ? gap : 0, side * barrier / 4), '#', side - gap);
}

void write_input(const char *path, enum input_kind kind, int side, int count, uint64_t seed)
{
    FILE *file = fopen(path, "w");
    struct sheet sheet = {malloc((size_t)side * side), side, {seed}};
    assert_true(file && sheet.cells);
    fprintf(file, "%d\n", count);
    for (int i = 0; i < count; i++) {
        memset(sheet.cells, '#', (size_t)side * side);
        if (kind == INPUT_PERFECT || (kind == INPUT_MIXED && i % 2))
            dig_corridors(&sheet);
        else
            scatter_walls(&sheet, kind);
        int last_room = side - 3 + side % 2;
        *cell(&sheet, 1, 0) = 'S';
        *cell(&sheet, last_room, side - 2) = '.';
        *cell(&sheet, last_room, side - 1) = 'E';
        fprintf(file, "%d %d\n", side, side);
        for (int y = 0; y < side; y++)
            fprintf(file, "%.*s\n", side, cell(&sheet, 0, y));
    }
    free(sheet.cells);
    assert_int_equal(fclose(file), 0);
}
