#include "view/livery.h"

#include <ctype.h>

#include "view/explain/explanation.h"

static_assert((int)HUE_COUNT >= (int)MAX_ALGORITHMS_AT_ONCE, "every run needs a hue");

static const struct algorithm *algorithm_at(const struct timeline *timeline, size_t index)
{
    return run_algorithm(&timeline->runs[index]);
}

/* The table's order, so that the hands and the wave always keep their colours. */
static bool has_first_claim(const struct timeline *timeline, size_t index)
{
    const struct algorithm *own = algorithm_at(timeline, index);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct algorithm *other = algorithm_at(timeline, i);
        if (explanation_of(other)->hue == explanation_of(own)->hue &&
            (other->id < own->id || (other->id == own->id && i < index)))
            return false;
    }
    return true;
}

static enum hue hue_of(const struct timeline *timeline, size_t index)
{
    if (has_first_claim(timeline, index))
        return explanation_of(algorithm_at(timeline, index))->hue;
    unsigned taken = 0;
    for (size_t i = 0; i < timeline->count; i++)
        taken |= 1U << explanation_of(algorithm_at(timeline, i))->hue;
    for (size_t i = 0; i < index; i++)
        if (!has_first_claim(timeline, i))
            taken |= 1U << __builtin_ctz(~taken);
    return (enum hue)__builtin_ctz(~taken);
}

#define LETTER_BIT(letter) (1U << ((letter) - 'A'))

static char first_free_letter(const char *title, unsigned taken)
{
    for (; *title; title++) {
        int letter = toupper((unsigned char)*title);
        if (letter >= 'A' && letter <= 'Z' && !(taken & LETTER_BIT(letter)))
            return (char)letter;
    }
    return (char)('A' + __builtin_ctz(~taken));
}

struct livery livery_of(const struct timeline *timeline, size_t index)
{
    /* These are the ends, or look like digits. */
    unsigned taken = LETTER_BIT('S') | LETTER_BIT('E') | LETTER_BIT('I') | LETTER_BIT('O');
    char letter = 0;
    for (size_t i = 0; i <= index; i++) {
        letter = first_free_letter(title_of(algorithm_at(timeline, i)), taken);
        taken |= LETTER_BIT(letter);
    }
    return (struct livery){hue_of(timeline, index), letter};
}
