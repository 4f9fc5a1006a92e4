#include "view/board/legend.h"

#include "base/array.h"
#include "view/explain/explanation.h"

/* The help's examples are in the colours of the left hand and of a robot. */
#define WALKER(shade) ROLE_OF_HUE(HUE_ORANGE, shade)
#define ROBOT(shade) ROLE_OF_HUE(HUE_VIOLET, shade)

#define IN_HELP(meaning) .meanings = {[LEGEND_IN_HELP] = (meaning)}
#define UNDER_PICTURE(meaning) .meanings = {[LEGEND_UNDER_PICTURE] = (meaning)}
#define SYMBOLS(plain, fine) .ascii = (plain), .unicode = (fine)
#define TEXTURE(plain, fine) SYMBOLS(plain, fine), .colour_is_enough = true

const struct legend_entry legend_entries[] = {
    {ROLE_START, .meanings = {NULL, "start", "start"}},
    {ROLE_EXIT, .meanings = {NULL, "exit", "exit"}},
    {ROLE_HILL, UNDER_PICTURE("costly floor"), .deeper_shades = HILL_COUNT - 1},

    {ROLE_ALARM, IN_HELP("the robot went wrong"), SYMBOLS("! ", "! "), .is_robots = true},
    {ROLE_ALARM, IN_HELP("a wall it crashed into"), SYMBOLS("x ", "× "), .is_robots = true},
    {ROBOT(SHADE_TEXT), IN_HELP("a wall that it has set"), TEXTURE("HH", "■■"), .is_robots = true},
    {ROLE_ALARM, IN_HELP("one that is not there"), TEXTURE("xx", "××"), .is_robots = true},

    {WALKER(SHADE_HEAD), IN_HELP("a walker and its facing"), SYMBOLS("> ", "► ")},
    {WALKER(SHADE_HAND), IN_HELP("the wall its hand is on"), TEXTURE("HH", "■■")},
    {ROLE_WALL, IN_HELP("a side that it tried"), SYMBOLS("x ", "× ")},
    {WALKER(SHADE_ONCE), IN_HELP("its trail; both ways"), SYMBOLS("-=", "━═")},
    {WALKER(SHADE_OFTEN), IN_HELP("times it came by; + many"), SYMBOLS("3 ", "3 ")},
    {ROLE_ALARM, UNDER_PICTURE("where it repeats")},
    {ROLE_ISLAND, .meanings = {"the wall it loops round", NULL, "the wall it loops round"},
     TEXTURE("%%", "██")},

    {ROLE_GRADIENT, .meanings = {"moves from the origin", NULL, "reached, early to late"},
     .deeper_shades = GRADIENT_COUNT - 1, SYMBOLS("7 ", "7 ")},
    {ROLE_OTHER_HALF, UNDER_PICTURE("reached from the exit")},
    {ROLE_WAITING, .meanings = {"waiting in a frontier", NULL, "frontier"}, TEXTURE("o ", "o ")},
    {ROLE_IN_HAND, UNDER_PICTURE("cell in hand")},
    {ROLE_FILLED, UNDER_PICTURE("filled dead end")},
    {ROLE_FRONT, UNDER_PICTURE("wave front")},
    {ROLE_ROUTE, .meanings = {"the front; the route", "front, route", "route"},
     SYMBOLS("* ", "• ")},
    {ROLE_SHARED, .meanings = {NULL, "two walkers", NULL}},
};

const size_t legend_entry_count = COUNT_OF(legend_entries);

struct legend_trail legend_trail_of(const struct run *run)
{
    const struct algorithm *algorithm = run_algorithm(run);
    return (struct legend_trail){run->source->walks ? title_of(algorithm) : NULL,
                                 role_of(algorithm, SHADE_ONCE)};
}
