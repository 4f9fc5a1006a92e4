/* The mazes that the player can turn to: those of the user's file, then the examples, then the
 * latest that was generated or saved under a new name. */
#pragma once

#include "maze/maze.h"

enum section_kind { SECTION_OWN, SECTION_EXAMPLE, SECTION_MADE };

/* Texts other than the name may be nullptr. */
struct playlist_label {
    enum section_kind kind;
    const char *name;
    const char *path;  /* of the file that it is saved in */
    const char *about; /* what an example shows, or what a maze was generated from */
    const char *note;  /* on how the file was read */
    bool is_new;       /* the file is yet to be made */
};

struct playlist_entry {
    struct playlist_label label;
    struct maze *maze; /* as last saved */
    char *texts;
};

struct playlist {
    struct playlist_entry *entries;
    size_t count, capacity;
    size_t kind_counts[SECTION_MADE + 1];
};

/* Takes over the maze, copies the texts, and puts them last. Returns false when memory runs out. */
bool playlist_add(struct playlist *playlist, struct playlist_label label, struct maze *maze);
void playlist_destroy(struct playlist *playlist);

/* Drops all but the first `count`. */
void playlist_shorten(struct playlist *playlist, size_t count);

/* The mazes of the same kind as the one at `index`. */
struct section {
    size_t first, count;
};

struct section playlist_section(const struct playlist *playlist, size_t index);
