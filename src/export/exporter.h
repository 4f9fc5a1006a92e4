/* Pictures and worksheets. This folder is a module that only two commands load, so that the others
 * never pay for cairo and the libraries behind it. This header is all that they see. */
#pragma once

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/progress.h"
#include "solve/algorithm.h"

enum medium { MEDIUM_SVG, MEDIUM_PNG, MEDIUM_PDF, MEDIUM_GIF, MEDIUM_UNKNOWN };
enum paper { PAPER_A4, PAPER_LETTER };

static inline enum medium medium_of(const char *path)
{
    static const char *const extensions[] = {".svg", ".png", ".pdf", ".gif"};
    const char *extension = strrchr(path, '.');
    for (enum medium medium = MEDIUM_SVG; extension && medium < MEDIUM_UNKNOWN; medium++)
        if (!strcasecmp(extension, extensions[medium]))
            return medium;
    return MEDIUM_UNKNOWN;
}

struct exhibit {
    const struct maze *maze;
    const char *name;
    long number; /* of the maze in its file, or 0 to leave it unsaid */
    struct lineup lineup;
    struct solve_options options;
    uint32_t step; /* or TIMELINE_END; a GIF runs up to it */
    enum medium medium;
    progress_listener *progress;
};

/* The worksheets of a class, or their key. The pages take the mazes in turn. */
struct booklet {
    struct maze *const *mazes;
    size_t maze_count, page_count;
    const char *source; /* printed on every page, to match sheets with their key */
    enum paper paper;
    bool is_key;
    progress_listener *progress;
};

/* The writers leave errors of the stream for the caller to find. */
struct exporter {
    bool (*write_export)(FILE *stream, void *exhibit, struct error *error);
    bool (*write_booklet)(FILE *stream, void *booklet, struct error *error);
    /* Whether a maze of this size leaves room for a pencil, as those of a booklet must. */
    bool (*fits_sheet)(long width, long height, enum paper paper, struct error *error);
};

extern const struct exporter mazewave_exporter;
