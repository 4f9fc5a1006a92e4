/* What the four bits of a room's number mean: the value of --layout bits, such as `nesw,open`. */
#pragma once

#include "base/span.h"
#include "maze/direction.h"

enum { BIT_ORDER_COUNT = 48 };

struct bit_order {
    uint8_t bit_of[DIRECTION_COUNT]; /* for the side that faces that way in the file's layout */
    bool set_is_open;
    /* As micromice have it: each row of the file is a column, from the bottom up. */
    bool is_mouse;
};

struct bit_order_name {
    char text[sizeof "nesw,open,mouse"];
};

/* Each order whose rows are rows, from 0 up to BIT_ORDER_COUNT. */
struct bit_order bit_order_at(int index);

bool bit_order_parse(const char *text, struct bit_order *order, struct error *error);
struct bit_order_name bit_order_name(struct bit_order order);

static inline bool bit_order_opens(struct bit_order order, unsigned number, enum direction side)
{
    return (number >> order.bit_of[side] & 1) == order.set_is_open;
}
