/* A page to draw shapes on in the palette's roles, through any back end. A failure is kept until
 * the end, so drawing needs no checks. */
#pragma once

#include "base/error.h"
#include "maze/direction.h"
#include "view/palette.h"
#include "view/shapes/backend.h"

struct surface {
    const struct backend *backend;
    void *state;
    uint32_t ground; /* 0xRRGGBB: white, unless a screen has another */
    double point;    /* the size of one: 1, unless positions are a screen's pixels */
    bool is_screen;  /* so it has any colour, and not only those of the palette */
    bool monochrome; /* for a printer: only walls, routes and ink are dark at all */
    bool out_of_memory;
};

/* For a back end that is open already, and whose positions are the pixels of a screen with that
 * look. */
struct surface surface_on_screen(const struct backend *backend, void *state, struct look look,
                                 uint32_t ground);

/* `density` is the pixels to a point. Close it only if it opened. */
bool surface_open(struct surface *surface, const struct backend *backend, FILE *stream,
                  struct position size, double density, struct error *error);
bool surface_close(struct surface *surface, struct error *error);

/* `duration`, in hundredths of a second, is for an animation. */
void surface_end_page(struct surface *surface, int duration);

/* These add to the current path. */
void surface_add_area(struct surface *surface, struct area area);
void surface_add_circle(struct surface *surface, struct position centre, double radius);
void surface_add_line(struct surface *surface, struct position from, struct position to);
void surface_move_to(struct surface *surface, struct position to);
void surface_extend_line(struct surface *surface, struct position to);
void surface_add_arrowhead(struct surface *surface, struct position centre, enum direction facing,
                           double radius);
/* The same, any way round. `way` is 1 long. */
void surface_add_pointer(struct surface *surface, struct position centre, struct position way,
                         double radius);

/* These use it up. ROLE_PLAIN fills in the ground, and strokes in black or white. */
void surface_fill(struct surface *surface, enum role role);
/* As a fill that lets what is under it show through. */
void surface_shade(struct surface *surface, enum role role, double opacity);
void surface_stroke(struct surface *surface, enum role role, double width);

void surface_fill_area(struct surface *surface, struct area area, enum role role);
void surface_fill_disc(struct surface *surface, struct position centre, double radius,
                       enum role role);
void surface_stretch(struct surface *surface, struct bitmap bitmap, struct area area);

/* 0xRRGGBB for a role as a fill, and as lines or letters. */
uint32_t surface_paper(const struct surface *surface, enum role role);
uint32_t surface_ink(const struct surface *surface, enum role role);

static inline struct position shifted(struct position from, enum direction side, double distance)
{
    struct point unit = neighbour((struct point){0, 0}, side);
    return (struct position){from.x + unit.x * distance, from.y + unit.y * distance};
}
