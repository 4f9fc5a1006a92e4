/* The kinds of file that can be drawn. Their back ends are in a module that is loaded on demand,
 * so that other commands never pay for cairo and the libraries behind it. */
#pragma once

#include "base/error.h"
#include "view/shapes/encoder.h"

struct medium {
    const char *extension;
    const char *backend; /* its name in the module */
    double density;      /* pixels to a point */
    bool is_text, is_animation;
    const char *if_absent; /* what to install, if the module can be built without it */
};

/* By the end of a path; nullptr if it is none of them. */
const struct medium *medium_of(const char *path);

/* Loads its back end, or says what to install and returns nullptr. */
const struct backend *medium_load(const struct medium *medium, struct error *error);

/* The module's part for pictures in a terminal, or nullptr if it was built without one. */
const struct encoder *medium_load_encoder(void);
