#include "replay/sources/table.h"

#include "base/array.h"

extern const struct event_source mapping_walker_source, marking_walker_source, wall_follower_source;

/* A family whose events say everything needs no row. */
static const struct event_source *const sources[] = {
    [FAMILY_WALKER] = &wall_follower_source,
    [FAMILY_MARKING_WALKER] = &marking_walker_source,
    [FAMILY_MAPPING_WALKER] = &mapping_walker_source,
};

const struct event_source *event_source_of(const struct algorithm *algorithm)
{
    static const struct event_source plain;
    if (algorithm->source)
        return algorithm->source;
    enum family family = algorithm->method->family;
    return family < COUNT_OF(sources) && sources[family] ? sources[family] : &plain;
}
