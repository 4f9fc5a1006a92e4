/* All that the shapes renderer needs of a drawing library. A back end includes nothing else of
 * mazewave: it is given positions, 0xRRGGBB colours and valid UTF-8, and knows of no maze. */
#pragma once

#include <stdint.h>
#include <stdio.h>

/* In points, from the top left corner. */
struct position {
    double x, y;
};

struct area {
    double x, y, width, height;
};

struct font {
    double size;
    bool bold;
};

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct text_shape {
    const char *text;
    struct font font;
    uint32_t colour;
    struct position anchor; /* on the baseline */
    enum alignment alignment;
    double width; /* as `measure` has just given it */
};

/* Where its baseline begins. */
static inline struct position text_shape_start(const struct text_shape *text)
{
    static const double share_before[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    return (struct position){text->anchor.x - text->width * share_before[text->alignment],
                             text->anchor.y};
}

/* Pixels, row by row. */
struct bitmap {
    const uint32_t *colours;
    int width, height;
};

/* Here and below, `state` is what `open` returned. A failure is kept until `close`. */
struct shape_operations {
    /* These add to the path. A line with no point before it only begins one. */
    void (*rectangle)(void *state, struct area area);
    void (*circle)(void *state, struct position centre, double radius);
    void (*move_to)(void *state, struct position position);
    void (*line_to)(void *state, struct position position);
    void (*close_path)(void *state);
    /* These use it up. Lines have round joins and square ends. The top byte of a fill's colour is
     * its transparency, which is 0 except on a screen. */
    void (*fill)(void *state, uint32_t colour);
    void (*stroke)(void *state, uint32_t colour, double width);

    void (*bitmap)(void *state, struct bitmap bitmap, struct area area); /* with sharp pixels */
    double (*measure)(void *state, const char *text, struct font font);
};

enum { PAGE_COLOUR_COUNT = 240 };

struct page_setup {
    FILE *stream; /* its errors are left for the caller to find */
    struct position size;
    double density;          /* pixels to a point */
    const uint32_t *colours; /* every fill in colour is one of these PAGE_COLOUR_COUNT */
};

struct backend {
    /* Returns nullptr when memory runs out. */
    void *(*open)(const struct page_setup *setup);
    const struct shape_operations *shapes;
    void (*write)(void *state, const struct text_shape *text);
    /* nullptr if there is only one page. An animation shows this one for so many hundredths of a
     * second. */
    void (*end_page)(void *state, int duration);
    /* Completes the output and frees the state. Returns what went wrong, or nullptr. */
    const char *(*close)(void *state);
};
