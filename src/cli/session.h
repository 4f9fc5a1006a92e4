/* The player from start to finish, for the commands that open it. */
#pragma once

#include "app/player.h"
#include "cli/options.h"
#include "cli/report.h"
#include "student/robot/robot.h"

/* The file that was named, `-` if a maze is piped in, or else nullptr. */
const char *session_file(const struct options *options);

/* What a command adds to a session. Any of it may be nullptr. */
struct session_hooks {
    void (*begin)(struct player *player, const void *context); /* before the first frame */
    /* Once the terminal is given back. */
    enum status (*end)(const struct player *player, const void *context,
                       const struct options *options);
    const void *context;
    struct robot *robot; /* that runs beside the algorithms */
};

/* Adds `file`, unless it is nullptr, and the examples to the playlist, and opens the player on the
 * file or else on the first maze. The terminal is not touched until everything is read, unless the
 * file is in doubt: then the user is asked first. */
enum status session_run(struct playlist *playlist, const char *file, const struct options *options,
                        struct session_hooks hooks);
