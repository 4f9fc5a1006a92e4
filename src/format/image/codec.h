/* Picture files. In a build that lacks a library, its functions fail and say what to install.
 *
 * A decoder checks the size before it allocates pixels. The picture begins zeroed, and its tones
 * are to be released whatever the outcome. */
#pragma once

#include <stdio.h>

#include "base/span.h"
#include "format/image/picture.h"

bool codec_decode_png(struct span bytes, struct picture *picture, struct error *error);

/* For a picture in the four tones that have names. It spoils the tones. */
bool codec_encode_png(FILE *stream, struct picture *picture, struct error *error);

/* `type` is gdk-pixbuf's name: jpeg, bmp, gif or pnm. */
bool codec_decode_other(const char *type, struct span bytes, struct picture *picture,
                        struct error *error);
