#include "generate/carver.h"

#include "base/array.h"

void carver_record(struct carver *carver, struct point at, bool digs)
{
    struct journal *journal = carver->journal;
    struct change *changes =
        array_reserve(journal->changes, &journal->capacity, journal->count + 1, sizeof *changes);
    if (!changes) {
        carver->journal = nullptr;
        carver->journal_failed = true;
        return;
    }
    uint32_t step = journal->count ? changes[journal->count - 1].step + carver->step_is_new : 0;
    changes[journal->count++] = (struct change){at, digs, step, carver->reason};
    journal->changes = changes;
    carver->step_is_new = false;
}

void clear_interior(struct carver *carver)
{
    struct point last = {carver->maze->width - 2, carver->maze->height - 2};
    set_area(carver, (struct point){1, 1}, last, true);
}

struct point random_point(struct random *random, struct point bounds)
{
    /* Two statements, since C leaves the order within an initialiser open. */
    int x = random_below(random, bounds.x);
    int y = random_below(random, bounds.y);
    return (struct point){x, y};
}
