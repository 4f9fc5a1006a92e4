/* Takes events from a source and adds them to its recording. Private to replay/. */
#pragma once

#include "replay/recording.h"

/* Records about `quota` more events, if the recording is still open. */
void recorder_extend(struct recording *recording, size_t quota);
