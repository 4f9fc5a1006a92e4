/* One player at a time, for tests on a pseudo-terminal. */
#pragma once

#include "support/pty.h"
#include "support/test.h"

extern struct pty *pty;

/* Ends any player that is open, and starts one. */
void launch(struct pty_setup setup);

/* The same, paused on an 80 x 24 screen, once its first frame is there. */
void open_paused(const char *file);

/* Types the keys and waits for the text. */
void expect(const char *keys, const char *text);

int end_player(void **state);

#define PLAYER_TEST(name) cmocka_unit_test_teardown(name, end_player)
