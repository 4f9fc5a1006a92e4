/* A growing collection of points, at four bytes each. Zero it to begin with, and free `points`. */
#pragma once

#include "base/array.h"
#include "base/random.h"
#include "maze/direction.h"

struct bag {
    struct small_point {
        uint16_t x, y;
    } *points;
    size_t count, capacity;
    bool failed; /* memory ran out, and a point was lost */
};

static inline void bag_add(struct bag *bag, struct point point)
{
    if (bag->count == bag->capacity) {
        void *points =
            array_reserve(bag->points, &bag->capacity, bag->count + 1, sizeof *bag->points);
        if (!points) {
            bag->failed = true;
            return;
        }
        bag->points = points;
    }
    bag->points[bag->count++] = (struct small_point){(uint16_t)point.x, (uint16_t)point.y};
}

static inline struct point bag_at(const struct bag *bag, size_t index)
{
    return (struct point){bag->points[index].x, bag->points[index].y};
}

/* Removes a point at random. There must be one. */
static inline struct point bag_draw(struct bag *bag, struct random *random)
{
    size_t index = (size_t)random_below(random, (int)bag->count);
    struct point drawn = bag_at(bag, index);
    bag->points[index] = bag->points[--bag->count];
    return drawn;
}
