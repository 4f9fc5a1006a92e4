/* Turns events into a recording's records, and keeps its tables and score up to date with them.
 * What returns false has run out of memory. Private to replay/. */
#pragma once

#include "replay/recording.h"

/* Makes room for so many more records, which must be done before they are added. */
bool appender_reserve(struct recording *recording, size_t more);

/* From 1 to EVENT_BATCH_ROOM events. The step of the last stays open. */
bool appender_add(struct recording *recording, const struct event *events, size_t count);
bool appender_add_end(struct recording *recording, const struct event *end);

/* Does nothing if no step is open. */
void appender_close_step(struct recording *recording);
