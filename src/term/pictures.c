#include "term/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "term/link.h"
#include "view/shapes/pane.h"

enum { TILE_COLUMNS = 12, TILE_ROWS = 6 };
enum { LARGEST_SIDE = 1000 }; /* in pixels: xterm drops a larger picture */

/* ncurses may write over so few characters, where that is shorter than to jump them. */
enum { NARROWEST_LEFT_ALONE = 16 };

/* One large piece is sent in place of more tiles than this, if the link can take it. */
enum { MOST_SMALL_PIECES = 8 };

static size_t size_of(struct raster raster)
{
    return (size_t)raster.width * (size_t)raster.height * sizeof *raster.colours;
}

static void release(struct picture_pane *pane)
{
    free(pane->drawn.colours);
    free(pane->shown);
    *pane = (struct picture_pane){};
}

static bool move_to(struct picture_pane *pane, struct box frame, struct extent character)
{
    release(pane);
    struct raster raster = {nullptr, frame.width * character.width, frame.height * character.height,
                            frame.width * character.width};
    raster.colours = malloc(size_of(raster));
    *pane = (struct picture_pane){frame, raster, calloc(1, size_of(raster)), -1};
    return raster.colours && pane->shown;
}

void pictures_draw(void *context, const struct board_view *view)
{
    struct pictures *pictures = context;
    struct box frame = view->viewport.frame;
    if (pictures->count == MOST_PICTURES || frame.width <= 0 || frame.height <= 0)
        return;
    struct picture_pane *pane = &pictures->list[pictures->count++];
    if (memcmp(&frame, &pane->frame, sizeof frame) != 0) {
        pictures->have_moved = true;
        pictures->have_failed |= !move_to(pane, frame, pictures->character);
    }
    void *state = pictures->have_failed ? nullptr : pictures->encoder->open(pane->drawn);
    if (!state) {
        pictures->have_failed = true;
        return;
    }
    struct surface surface = surface_on_screen(pictures->encoder->backend, state,
                                               view->viewport.subject.look, pictures->ground);
    pane_draw(&surface, view);
    struct error ignored;
    pictures->have_failed |= !surface_close(&surface, &ignored);
}

const char *pictures_end_frame(struct pictures *pictures)
{
    const char *remove_all = pictures->protocol->remove_all;
    bool removes =
        remove_all && (pictures->have_moved || pictures->count != pictures->count_on_screen);
    for (size_t i = 0; i < MOST_PICTURES; i++) {
        struct picture_pane *pane = &pictures->list[i];
        if (i >= pictures->count || pictures->have_failed)
            release(pane);
        else if (removes || (!remove_all && pane->frame.width < NARROWEST_LEFT_ALONE))
            memset(pane->shown, 0, size_of(pane->drawn));
    }
    pictures->count_on_screen = pictures->have_failed ? 0 : pictures->count;
    pictures->are_owed = pictures->count_on_screen > 0;
    pictures->count = 0;
    pictures->have_moved = false;
    return removes ? remove_all : "";
}

const char *pictures_drop(struct pictures *pictures)
{
    for (size_t i = 0; i < MOST_PICTURES; i++)
        release(&pictures->list[i]);
    bool removes = pictures->count_on_screen > 0 && pictures->protocol->remove_all;
    pictures->count_on_screen = 0;
    pictures->are_owed = false;
    return removes ? pictures->protocol->remove_all : "";
}

/* Here and below, boxes are characters, counted from the pane's corner. */
static struct raster part_of(const struct pictures *pictures, const struct picture_pane *pane,
                             struct box box)
{
    struct extent character = pictures->character;
    struct raster whole = pane->drawn;
    return (struct raster){whole.colours + ((ptrdiff_t)box.y * character.height * whole.stride +
                                            (ptrdiff_t)box.x * character.width),
                           box.width * character.width, box.height * character.height,
                           whole.stride};
}

static bool differs(const struct pictures *pictures, const struct picture_pane *pane,
                    struct box box)
{
    struct raster part = part_of(pictures, pane, box);
    const uint32_t *shown = pane->shown + (part.colours - pane->drawn.colours);
    for (ptrdiff_t y = 0; y < part.height; y++)
        if (memcmp(part.colours + y * part.stride, shown + y * part.stride,
                   (size_t)part.width * sizeof *shown) != 0)
            return true;
    return false;
}

/* The smallest part of a box that holds all its changes. It must have some. */
static struct box changes_in(const struct pictures *pictures, const struct picture_pane *pane,
                             struct box box)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        while (!differs(pictures, pane, box_edge(box, side, 1)))
            box = box_edge(box, opposite(side),
                           (side == NORTH || side == SOUTH ? box.height : box.width) - 1);
    return box;
}

static struct box whole_of(const struct picture_pane *pane)
{
    return (struct box){0, 0, pane->frame.width, pane->frame.height};
}

/* Some terminals blank every character that a picture touches, even with transparent pixels. */
static struct box rounded_up(const struct pictures *pictures, const struct picture_pane *pane,
                             struct box box)
{
    while (box.height * pictures->character.height % pictures->protocol->row_multiple &&
           box.height < pane->frame.height)
        box.height++;
    box.y = min_int(box.y, pane->frame.height - box.height);
    return box;
}

/* Returns text to free, or nullptr when memory runs out. */
static char *encode(const struct pictures *pictures, struct picture_piece piece)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return nullptr;
    fprintf(stream, "\033[%d;%dH", piece.place.y + 1, piece.place.x + 1);
    bool is_whole = pictures->protocol->write(pictures->encoder, piece, stream) && !ferror(stream);
    if (fclose(stream) == 0 && is_whole)
        return text;
    free(text);
    return nullptr;
}

/* Returns its bytes. */
static long write_piece(struct pictures *pictures, struct picture_pane *pane, struct box box,
                        void (*put)(const char *text))
{
    if (!pictures->protocol->remove_all)
        box = rounded_up(pictures, pane, changes_in(pictures, pane, box));
    struct box place = {pane->frame.x + box.x, pane->frame.y + box.y, box.width, box.height};
    struct picture_piece piece = {place, part_of(pictures, pane, box),
                                  1 + (place.y << 16 | place.x)};
    uint32_t *shown = pane->shown + (piece.raster.colours - pane->drawn.colours);
    for (ptrdiff_t y = 0; y < piece.raster.height; y++)
        memcpy(shown + y * piece.raster.stride, piece.raster.colours + y * piece.raster.stride,
               (size_t)piece.raster.width * sizeof *shown);
    char *text = encode(pictures, piece);
    pictures->have_failed |= !text;
    long size = text ? (long)strlen(text) : 0;
    put(text ? text : "");
    free(text);
    return size;
}

static int tile_count(const struct picture_pane *pane, struct extent tile)
{
    return divide_up(pane->frame.width, tile.width) * divide_up(pane->frame.height, tile.height);
}

static struct box tile_at(const struct picture_pane *pane, struct extent tile, int index)
{
    div_t seat = div(index, divide_up(pane->frame.width, tile.width));
    return box_overlap(
        (struct box){seat.rem * tile.width, seat.quot * tile.height, tile.width, tile.height},
        whole_of(pane));
}

static struct extent choose_tile(const struct pictures *pictures, const struct picture_pane *pane,
                                 long allowance)
{
    struct extent small = {TILE_COLUMNS, TILE_ROWS};
    if (!pictures->protocol->prefers_large || allowance < ALLOWANCE_OF_FAST_LINK)
        return small;
    int changed = 0;
    for (int i = 0; i < tile_count(pane, small) && changed <= MOST_SMALL_PIECES; i++)
        changed += differs(pictures, pane, tile_at(pane, small, i));
    struct extent large = {LARGEST_SIDE / pictures->character.width,
                           max_int(LARGEST_SIDE / pictures->character.height / TILE_ROWS, 1) *
                               TILE_ROWS};
    return changed > MOST_SMALL_PIECES ? large : small;
}

long pictures_write(struct pictures *pictures, void (*put)(const char *text), long allowance)
{
    long size = 0;
    for (size_t done = 0; done < pictures->count_on_screen; done++) {
        struct picture_pane *pane = &pictures->list[pictures->turn++ % pictures->count_on_screen];
        struct extent tile = choose_tile(pictures, pane, allowance);
        for (int left = tile_count(pane, tile); left > 0; left--) {
            if (size >= allowance)
                return size;
            pane->last_tile = (pane->last_tile + 1) % tile_count(pane, tile);
            struct box box = tile_at(pane, tile, pane->last_tile);
            if (differs(pictures, pane, box))
                size += write_piece(pictures, pane, box, put);
        }
    }
    pictures->are_owed = false;
    return size;
}
