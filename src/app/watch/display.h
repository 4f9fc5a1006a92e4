/* The keys that choose what the boards show. */
#pragma once

#include "app/action.h"

extern const struct action labels_action, fog_action, graphics_action;
