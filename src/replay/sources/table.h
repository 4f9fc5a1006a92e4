/* The source that something is: its own, or else that of its family of algorithms. */
#pragma once

#include "replay/source.h"

const struct event_source *event_source_of(const struct algorithm *algorithm);
