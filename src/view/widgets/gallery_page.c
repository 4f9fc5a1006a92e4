#include "base/number.h"
#include "view/text/portrait.h"
#include "view/text/text.h"
#include "view/widgets/gallery.h"
#include "view/widgets/plan.h"

/* With less than this, a page holds fewer cards. An overview needs more rows to show a shape. */
enum { LEAST_TEXT_WIDTH = 20, LEAST_MAZE_ROWS = 5, LEAST_OVERVIEW_ROWS = 8 };
/* Even a card that has the page to itself cuts its texts short to leave the maze these rows. */
enum { RESERVED_MAZE_ROWS = 3 };
enum { BORDER_ROWS = 2, PADDING_ROWS = 1, LEAST_GAP = 1, WIDEST_GAP = 4 };

/* One way to divide the body into cards. */
struct division {
    struct gallery_page page;
    int pages;
    struct extent inside; /* of each card */
    int area;             /* that the mazes cover */
    int overviews;        /* the mazes whose cells do not all fit */
    int least_maze_rows;  /* that any card has room for */
};

static int columns_of(struct look look, const char *text)
{
    return text_width(&(struct canvas){.look = look}, text);
}

/* For the cards of one page. */
static void fit_texts(struct card_place *places, const struct card *cards, int count,
                      struct extent inside, struct look look)
{
    int spare = inside.height - RESERVED_MAZE_ROWS;
    int most = 0;
    for (int i = 0; i < count; i++) {
        if (CARD_NUMBER_WIDTH + columns_of(look, cards[i].title) > inside.width)
            places[i].title_rows =
                clamp_int(text_rows(look, inside.width, cards[i].title), 1, spare - 1);
        most = max_int(most,
                       places[i].title_rows + text_rows(look, inside.width, cards[i].description));
    }
    for (int i = 0; i < count; i++)
        places[i].text_rows = most;
}

static void fit_maze(struct division *division, struct card_place *place, struct subject subject)
{
    struct extent room = {division->inside.width, division->inside.height - place->text_rows};
    division->least_maze_rows = min_int(division->least_maze_rows, room.height);
    room.height = max_int(room.height, RESERVED_MAZE_ROWS);
    place->text_rows = division->inside.height - room.height;
    place->scale = scale_to_fit(subject, room);
    struct extent extent = scale_extent(subject, place->scale);
    division->overviews += scale_is_overview(subject, place->scale);
    division->area += extent.width * extent.height;
}

static struct extent inside_of(struct box body, int across, int down, int cards)
{
    bool has_pager = across * down < cards;
    return (struct extent){(body.width + LEAST_GAP) / across - LEAST_GAP - 2 * CARD_INSET,
                           (body.height - has_pager) / down - BORDER_ROWS};
}

static struct division divide(const struct gallery *gallery, struct box body, struct look look,
                              int across, int down)
{
    int per_page = across * down;
    struct division division = {.page = {.across = across, .down = down},
                                .pages = divide_up(gallery->count, per_page),
                                .inside = inside_of(body, across, down, gallery->count),
                                .least_maze_rows = body.height};
    struct card_place *places = division.page.places;
    for (int first = 0; first < gallery->count; first += per_page)
        fit_texts(places + first, gallery->cards + first, min_int(per_page, gallery->count - first),
                  division.inside, look);
    for (int i = 0; i < gallery->count; i++)
        fit_maze(&division, &places[i],
                 (struct subject){.maze = gallery->cards[i].maze, .look = look});
    return division;
}

static bool is_better(const struct division *one, const struct division *other)
{
    if (one->pages != other->pages)
        return one->pages < other->pages;
    if (one->area != other->area)
        return one->area > other->area;
    return one->page.across * one->page.down < other->page.across * other->page.down;
}

/* The fewest pages on which no maze loses cells that it would show on a page of its own. */
static struct division best_division(const struct gallery *gallery, struct box body,
                                     struct look look)
{
    struct division best = divide(gallery, body, look, 1, 1);
    int overviews = best.overviews;
    int least_rows = overviews > 0 ? LEAST_OVERVIEW_ROWS : LEAST_MAZE_ROWS;
    for (int down = 1; down <= gallery->count; down++)
        for (int across = 1; across <= divide_up(gallery->count, down); across++) {
            struct extent inside = inside_of(body, across, down, gallery->count);
            if (inside.width < LEAST_TEXT_WIDTH || inside.height < least_rows)
                continue;
            struct division other = divide(gallery, body, look, across, down);
            if (other.least_maze_rows >= least_rows && other.overviews <= overviews &&
                is_better(&other, &best))
                best = other;
        }
    return best;
}

static void show_parts(struct gallery_page *page, const struct gallery *gallery, struct look look)
{
    for (int i = 0; i < gallery->count; i++) {
        struct subject subject = {.maze = gallery->cards[i].maze, .look = look};
        struct scale *scale = &page->places[i].scale;
        bool shows_part =
            gallery->zoom == ZOOM_IN || (gallery->zoom == ZOOM_USUAL && plan_pans(subject));
        while (shows_part && scale_is_overview(subject, *scale))
            *scale = scale_zoom_in(subject, *scale);
    }
}

/* The same for all, and no larger than the largest needs. */
static struct extent card_size(const struct division *division, const struct gallery *gallery,
                               struct look look)
{
    struct extent needed = {};
    for (int i = 0; i < gallery->count; i++) {
        const struct card *card = &gallery->cards[i];
        const struct card_place *place = &division->page.places[i];
        struct extent maze =
            scale_extent((struct subject){.maze = card->maze, .look = look}, place->scale);
        int texts = max_int(CARD_NUMBER_WIDTH + columns_of(look, card->title),
                            columns_of(look, card->description));
        needed.width = max_int(needed.width, max_int(maze.width, texts));
        needed.height = max_int(needed.height, maze.height + PADDING_ROWS + place->text_rows);
    }
    return (struct extent){min_int(needed.width, division->inside.width) + 2 * CARD_INSET,
                           min_int(needed.height, division->inside.height) + BORDER_ROWS};
}

static void place_card(struct card_place *place, struct box box, struct subject subject,
                       struct point centre)
{
    struct box inside = {box.x + CARD_INSET, box.y + 1, box.width - 2 * CARD_INSET,
                         box.height - BORDER_ROWS};
    struct box room = box_edge(inside, NORTH, inside.height - place->text_rows);
    place->box = box;
    place->texts = box_edge(inside, SOUTH, place->text_rows);
    place->viewport = portrait_of(subject, place->scale, room, centre);
    place->is_part = !scale_fits(subject, place->scale, (struct extent){room.width, room.height});
}

struct gallery_page gallery_page_of(const struct gallery *gallery, struct box body,
                                    struct look look)
{
    struct division division = best_division(gallery, body, look);
    struct gallery_page *page = &division.page;
    show_parts(page, gallery, look);
    int per_page = page->across * page->down;
    page->first = gallery->selected / per_page * per_page;
    page->count = min_int(per_page, gallery->count - page->first);

    struct extent card = card_size(&division, gallery, look);
    int gap = clamp_int(body.width / page->across - card.width, LEAST_GAP, WIDEST_GAP);
    int width = page->across * (card.width + gap) - gap;
    int height = page->down * card.height;
    int pager_rows = division.pages > 1;
    int left = body.x + (body.width - width) / 2;
    int top = body.y + (body.height - height - pager_rows + 1) / 2;
    for (int i = 0; i < page->count; i++) {
        struct box box = {left + i % page->across * (card.width + gap),
                          top + i / page->across * card.height, card.width, card.height};
        struct subject subject = {.maze = gallery->cards[page->first + i].maze, .look = look};
        place_card(&page->places[page->first + i], box, subject, gallery->centre);
    }
    page->pager = (struct box){left, top + height, width, pager_rows};
    return *page;
}
