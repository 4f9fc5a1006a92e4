/* An action joins keys to a handler and to the words that name them. A mode's one list of actions
 * drives its keys, its hint line and its help. */
#pragma once

#include "app/player.h"

struct action {
    const char *keys; /* as the user is told them */
    const char *hint; /* for the hint line, or nullptr; a list has those with a hint first */
    const char *help; /* or nullptr, if another row names it */
    handler *perform;
    struct binding {
        uint32_t code;
        int argument;
    } bindings[10];
    const char *unicode_keys; /* where they differ */
    /* Fits the hint to the moment, or hides it by clearing its keys. May be nullptr. */
    void (*adjust_hint)(const struct player *player, struct hint *hint);
    /* Whether there is such an action at present. nullptr if there always is. */
    bool (*is_offered)(const struct player *player);
};

/* An action written in place, in the list of the only mode that has it. */
#define ACTION(...) (&(const struct action){__VA_ARGS__})

/* Does what the key is bound to in the present mode, if anything. */
void action_perform(struct player *player, uint32_t code);

void action_list_hints(const struct player *player, struct scene *scene);

/* Handlers that lead from one mode to another. */
void action_open_mode(struct player *player, int mode);
void action_go_home(struct player *player, int unused);

extern const struct action making_action, help_action;

/* Passes a presenter's clicker on to the home mode, if that has a use for it. */
extern const struct action clicker_action;
