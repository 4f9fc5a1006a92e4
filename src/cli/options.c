#include "cli/options.h"

#include <time.h>
#include <unistd.h>

const char *options_first_file(const struct options *options)
{
    return options->file_count > 0 ? options->files[0] : "-";
}

uint64_t fresh_seed(void)
{
    return (uint64_t)time(nullptr) << 24 ^ (uint64_t)getpid();
}
