/* A key press or a mouse action, in terms that no terminal library has a part in. */
#pragma once

#include <stdint.h>

/* Other keys are their Unicode code points, or CONTROL of a letter. */
enum {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PASTED, /* a character that was not typed, and so is no command */
    MOUSE_DOWN,
    MOUSE_DRAG,
    MOUSE_UP,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
};

#define CONTROL(letter) ((letter) - 'a' + 1)

struct key {
    uint32_t code;
    int x, y; /* of the mouse, in characters from 0 */
    struct {
        int x, y;
    } offset;        /* of a mouse that tells pixels apart, from the middle of that character */
    uint32_t pasted; /* its code point */
};

/* Keys keep their meaning under Caps Lock, and their places on a Russian layout. */
static inline uint32_t key_as_latin(uint32_t code)
{
    static const char places[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z"; /* of а to я */
    if ((code >= 'A' && code <= 'Z') || (code >= U'А' && code <= U'Я'))
        code += 'a' - 'A';
    return code >= U'а' && code <= U'я' ? (uint32_t)places[code - U'а'] : code;
}
