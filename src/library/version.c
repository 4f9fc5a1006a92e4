#include "library/mazewave.h"

const char *mw_version(void)
{
    return MAZEWAVE_VERSION;
}
