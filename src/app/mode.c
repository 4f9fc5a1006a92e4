#include "app/mode.h"

#define DECLARATION(id, definition) extern const struct mode definition;
#define ADDRESS(id, definition) [id] = &(definition),

MODES(DECLARATION)
const struct mode *const modes[MODE_COUNT] = {MODES(ADDRESS)};
