/* A page has no environment, and the C library would end the program when it found that out. */
#include <stdlib.h>

char *getenv(const char *)
{
    return nullptr;
}
