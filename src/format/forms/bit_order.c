#include "format/forms/bit_order.h"

#include <stdio.h>

static const char initials[] = "nesw";

struct bit_order bit_order_at(int index)
{
    struct bit_order order = {.set_is_open = index % 2};
    index /= 2;
    for (int i = 1; i < DIRECTION_COUNT; index /= ++i) {
        int other = index % (i + 1);
        order.bit_of[i] = order.bit_of[other];
        order.bit_of[other] = (uint8_t)i;
    }
    return order;
}

struct bit_order_name bit_order_name(struct bit_order order)
{
    char sides[sizeof initials] = "";
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        sides[order.bit_of[side]] = initials[order.is_mouse ? turned(side, TURN_LEFT) : side];
    struct bit_order_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s", sides, order.set_is_open ? ",open" : "",
             order.is_mouse ? ",mouse" : "");
    return name;
}

bool bit_order_parse(const char *text, struct bit_order *order, struct error *error)
{
    struct span words = {text, strlen(text)};
    struct span word;
    span_take_word(&words, ",", &word);
    *order = (struct bit_order){};
    struct span sides = word;
    bool is_valid = sides.length == DIRECTION_COUNT;
    while (is_valid && span_take_word(&words, ",", &word)) {
        bool is_open = span_equals(word, (struct span){"open", strlen("open")});
        bool is_mouse = span_equals(word, (struct span){"mouse", strlen("mouse")});
        order->set_is_open |= is_open;
        order->is_mouse |= is_mouse;
        is_valid = is_open || is_mouse;
    }
    for (enum direction side = NORTH; is_valid && side < DIRECTION_COUNT; side++) {
        uint8_t bit = 0;
        while (bit < DIRECTION_COUNT && (sides.text[bit] | 0x20) != initials[side])
            bit++;
        order->bit_of[order->is_mouse ? turned(side, TURN_RIGHT) : side] = bit;
        is_valid = bit < DIRECTION_COUNT;
    }
    return is_valid || error_set(error,
                                 "--layout bits takes the sides that 1, 2, 4 and 8 stand for, such "
                                 "as nesw, then perhaps ,open or ,mouse, not '%s'",
                                 text);
}
