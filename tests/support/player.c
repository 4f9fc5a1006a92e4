#include "support/player.h"

struct pty *pty;

int end_player(void **)
{
    if (pty)
        pty_destroy(pty);
    pty = nullptr;
    return 0;
}

void launch(struct pty_setup setup)
{
    end_player(nullptr);
    pty = pty_start(setup);
}

void open_paused(const char *file)
{
    launch((struct pty_setup){.arguments = {"--paused", file}});
    pty_wait_for(pty, "q quit");
}

void expect(const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_wait_for(pty, text);
}
