#include "view/board/legend.h"

#include "base/array.h"
#include "solve/strategy.h"
#include "view/presenter.h"

/* Beyond those of the painters. */
enum { TOPIC_ANY = 1 << 8, TOPIC_COSTS = 1 << 9, TOPIC_FOG = 1 << 10 };
enum { TOPIC_FLOOD = TOPIC_WAVE | TOPIC_SEARCH, TOPIC_ROUTE = TOPIC_FLOOD | TOPIC_FILLER };

/* A shade stands for that shade of every run with the topic. */
#define OWN(shade) ROLE_OF_HUE(0, shade)
#define IN_HELP(meaning) .meanings = {[LEGEND_IN_HELP] = (meaning)}
#define UNDER_PICTURE(meaning) .meanings = {[LEGEND_UNDER_PICTURE] = (meaning)}
#define SYMBOLS(plain, fine) .ascii = (plain), .unicode = (fine)
#define TEXTURE(plain, fine) SYMBOLS(plain, fine), .colour_is_enough = true

static bool has_route(const struct run *run)
{
    return run_route_length(run) > 0;
}

static bool has_no_route_yet(const struct run *run)
{
    return !has_route(run) && !run_outcome(run);
}

static bool has_two_halves(const struct run *run)
{
    return search_strategy(run_algorithm(run)).from_both_ends;
}

static bool is_scanning(const struct run *run)
{
    return search_strategy(run_algorithm(run)).jumps && has_no_route_yet(run);
}

static bool has_missed(const struct run *run)
{
    return run_outcome(run) == OUTCOME_SOLVED && run_finding(run).kind != FINDING_NONE;
}

static bool has_failed(const struct run *run)
{
    return run_outcome(run) && run_finding(run).kind == FINDING_NEAREST;
}

static bool has_fault(const struct run *run)
{
    return run_remark(run) && run_remark(run)->is_fault && run_remark(run)->has_cell;
}

static bool has_looped(const struct run *run)
{
    return run_outcome(run) == OUTCOME_LOOPS;
}

static const struct entry {
    unsigned topics; /* any of which calls for it */
    enum role role;
    unsigned deeper, stride;                  /* further roles that mean the same */
    const char *meanings[LEGEND_PLACE_COUNT]; /* nullptr where it is left out */
    const char *ascii, *unicode;
    bool colour_is_enough;
    bool (*is_due)(const struct run *run); /* beside the maze; nullptr if it always is */
} entries[] = {
    {TOPIC_ANY, ROLE_START, UNDER_PICTURE("start")},
    {TOPIC_ANY, ROLE_EXIT, UNDER_PICTURE("exit")},

    {TOPIC_SEARCH, ROLE_HIGHLIGHT, .meanings = {nullptr, "where h misled it", "where h misled it"},
     TEXTURE("  ", "  "), .is_due = has_missed},
    {TOPIC_FLOOD | TOPIC_WALKER, ROLE_HIGHLIGHT,
     .meanings = {nullptr, "its nearest cell", "its nearest cell"}, TEXTURE("  ", "  "),
     .is_due = has_failed},

    {TOPIC_SEARCH | TOPIC_WALKER, ROLE_ALARM,
     .meanings = {nullptr, "where it went wrong", "where it went wrong"}, SYMBOLS("x ", "× "),
     .is_due = has_fault},

    {TOPIC_ROBOT, ROLE_ALARM, IN_HELP("the robot went wrong"), SYMBOLS("! ", "! ")},
    {TOPIC_ROBOT, ROLE_ALARM, IN_HELP("a wall it crashed into"), SYMBOLS("x ", "× ")},
    {TOPIC_ROBOT, OWN(SHADE_TEXT), IN_HELP("a wall that it has set"), TEXTURE("HH", "■■")},
    {TOPIC_ROBOT, ROLE_ALARM, IN_HELP("one that is not there"), TEXTURE("xx", "××")},

    {TOPIC_WALKER, OWN(SHADE_HEAD), IN_HELP("a walker and its facing"), SYMBOLS("> ", "► ")},
    {TOPIC_HAND, OWN(SHADE_HAND), IN_HELP("the wall its hand is on"), TEXTURE("HH", "■■")},
    {TOPIC_HAND, ROLE_WALL, IN_HELP("a side that it tried"), SYMBOLS("x ", "× ")},
    {TOPIC_WALKER, OWN(SHADE_TINT), .meanings = {"its trail; both ways", nullptr, "trail"},
     SYMBOLS("-=", "━═")},
    {TOPIC_WALKER, OWN(SHADE_TINT + 2), .meanings = {"visits; + means many", nullptr, "revisited"},
     SYMBOLS("3 ", "3 ")},
    {TOPIC_WALKER, ROLE_ALARM, UNDER_PICTURE("where it repeats"), .is_due = has_looped},
    {TOPIC_WALKER, ROLE_ISLAND,
     .meanings = {"the wall it loops round", nullptr, "the wall it loops round"},
     TEXTURE("%%", "██")},

    {TOPIC_WAVE, ROLE_GRADIENT, 5, 2 * SHADES_A_BAND,
     .meanings = {"distance from the origin", "near to far", "near to far"}, TEXTURE(": ", "• ")},
    {TOPIC_SEARCH, OWN(SHADE_TINT), .meanings = {"expanded", "expanded", "expanded"},
     TEXTURE(": ", "• ")},
    {TOPIC_SEARCH, ROLE_OTHER_HALF, UNDER_PICTURE("expanded from the exit"),
     .is_due = has_two_halves},
    {TOPIC_SEARCH, ROLE_OTHER_HALF, .meanings = {"just scanned", "just scanned", "just scanned"},
     TEXTURE(": ", "• "), .is_due = is_scanning},
    {TOPIC_SEARCH, OWN(SHADE_HEAD), .meanings = {"just expanded", "just expanded", "just expanded"},
     TEXTURE("@ ", "@ "), .is_due = has_no_route_yet},
    {TOPIC_FLOOD, ROLE_FRONTIER, .meanings = {"the frontier", "frontier", "frontier"},
     TEXTURE("o ", "o ")},
    {TOPIC_FILLER, ROLE_FILLED, .meanings = {"a filled dead end", "filled", "filled dead end"},
     SYMBOLS("x ", "× ")},
    {TOPIC_ROUTE, OWN(SHADE_ROUTE), .meanings = {"the route", "route", "route"},
     TEXTURE("--", "━━"), .is_due = has_route},
    {TOPIC_ROUTE, OWN(SHADE_THREAD), UNDER_PICTURE("route")},
    {TOPIC_MAP, ROLE_FRONTIER, .meanings = {"the route that it plans", "its plan", "its plan"},
     TEXTURE("o ", "o ")},
    {TOPIC_MAP, ROLE_FOG,
     .meanings = {"a wall it has not seen", "wall not seen yet", "a wall that it has not seen"},
     TEXTURE("  ", "  ")},
    {TOPIC_MAP, ROLE_PLAN_IN_WALL,
     .meanings = {"an unseen wall in its way", "such a wall in its way", "such a wall in its way"},
     TEXTURE("o ", "o ")},
    {TOPIC_COSTS, ROLE_HILL + 1,
     .meanings = {"cost (darker is higher)", "cost (darker is higher)",
                  "+4 is the cost to enter; darker is costlier"},
     SYMBOLS("+4", "+4")},
    {TOPIC_FOG, ROLE_FOG, .meanings = {"not seen yet", "not seen yet", "not seen yet"},
     TEXTURE("  ", "  ")},
};

static_assert(COUNT_OF(entries) <= MOST_LEGEND_ITEMS, "a legend may hold them all");

/* An animation keeps one legend throughout, so there only an ending's entries wait for their time.
 */
static unsigned topics_of(const struct timeline *timeline, size_t index, const struct entry *entry,
                          enum legend_place place)
{
    const struct run *run = &timeline->runs[index];
    bool waits = entry->is_due && (entry->role < ROLE_HUES ||
                                   (place != LEGEND_IN_HELP && place != LEGEND_UNDER_PICTURE));
    bool shows =
        place != LEGEND_BESIDE_LEAD || index == timeline->focus || entry->role == OWN(SHADE_ROUTE);
    return shows && (!waits || entry->is_due(run)) ? presenter_of(run).painter->topics : 0;
}

/* It has no swatches if nothing calls for it. */
static struct legend_item item_of(const struct entry *entry, const struct timeline *timeline,
                                  unsigned topics, enum legend_place place)
{
    struct legend_item item = {.ascii = entry->ascii,
                               .unicode = entry->unicode,
                               .colour_is_enough = entry->colour_is_enough,
                               .is_always_shown = entry->topics == TOPIC_COSTS};
    for (size_t i = 0; i < timeline->count; i++) {
        unsigned own = topics_of(timeline, i, entry, place);
        topics |= own;
        if (entry->role >= ROLE_HUES && own & entry->topics)
            item.swatches[item.swatch_count++] =
                livery_role(livery_of(timeline, i), (enum shade)(entry->role - ROLE_HUES));
    }
    for (unsigned i = 0; entry->role < ROLE_HUES && topics & entry->topics && i <= entry->deeper;
         i++)
        item.swatches[item.swatch_count++] = entry->role + i * entry->stride;
    return item;
}

struct legend legend_of(const struct timeline *timeline, struct display_options display,
                        enum legend_place place)
{
    unsigned topics =
        TOPIC_ANY | (timeline->maze->costs ? TOPIC_COSTS : 0) | (display.fog ? TOPIC_FOG : 0);
    bool is_for_lead = place == LEGEND_BESIDE_LEAD;
    struct legend legend = {};
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        struct legend_item item = item_of(entry, timeline, topics, place);
        item.meaning = entry->meanings[is_for_lead ? LEGEND_BESIDE_MAZE : place];
        /* Where there are costs, the wave is shaded by them and not by distance. */
        bool is_unused = entry->role == ROLE_GRADIENT && timeline->maze->costs;
        is_unused |=
            entry->role == ROLE_PLAN_IN_WALL && (display.fog || timeline->maze->kind == MAZE_ROOMS);
        is_unused |= entry->role == ROLE_FOG && entry->topics == TOPIC_MAP && display.fog;
        if (item.swatch_count > 0 && item.meaning && !is_unused)
            legend.items[legend.count++] = item;
    }
    return legend;
}

bool legend_is_needed(const struct timeline *timeline, struct display_options display)
{
    bool is_needed = timeline->maze->costs || display.fog;
    for (size_t i = 0; i < timeline->count; i++)
        is_needed |=
            (presenter_of(&timeline->runs[i]).painter->topics & (TOPIC_SEARCH | TOPIC_MAP)) != 0;
    return is_needed;
}
