/* A looping GIF of the slides from step 0 to the one at hand. */
#pragma once

#include "export/slide.h"

bool film_write(FILE *stream, struct slide *slide, struct error *error);
