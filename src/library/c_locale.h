/* The modules expect the C locale, but the calling program may have set one in which, say, a
 * weight of 1.5 is no number. These switch the calling thread alone, and back. */
#pragma once

#include <locale.h>
#if __has_include(<xlocale.h>)
#include <xlocale.h>
#endif

/* Returns what c_locale_leave needs. */
static inline locale_t c_locale_enter(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    return plain ? uselocale(plain) : nullptr;
}

static inline void c_locale_leave(locale_t before)
{
    if (before)
        freelocale(uselocale(before));
}
