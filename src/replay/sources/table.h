/* The table of sources. A new one is a file in this folder and a row in table.c. */
#pragma once

#include "replay/source.h"

const struct event_source *event_source_of(const struct algorithm *algorithm);
