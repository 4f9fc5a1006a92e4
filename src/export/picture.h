/* A file with the slide of one step, or with an animation of the slides up to it. */
#pragma once

#include "export/slide.h"

/* `request` is a struct picture_request. Errors of the stream are left for the caller to find. */
bool picture_write(FILE *stream, void *request, struct error *error);
