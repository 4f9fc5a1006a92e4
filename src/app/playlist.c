#include "app/playlist.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Points the label at copies of its texts, in the one block that it returns. */
static char *copy_texts(struct playlist_label *label)
{
    const char **texts[] = {&label->name, &label->path, &label->about, &label->note};
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        size += *texts[i] ? strlen(*texts[i]) + 1 : 1;
    char *block = malloc(size);
    char *next = block;
    for (size_t i = 0; block && i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            size_t length = strlen(*texts[i]) + 1;
            *texts[i] = memcpy(next, *texts[i], length);
            next += length;
        }
    }
    return block;
}

static void drop_last(struct playlist *playlist)
{
    playlist->count--;
    playlist->kind_counts[playlist->entries[playlist->count].label.kind]--;
    maze_destroy(playlist->entries[playlist->count].maze);
    free(playlist->entries[playlist->count].texts);
}

bool playlist_add(struct playlist *playlist, struct playlist_label label, struct maze *maze)
{
    struct playlist_entry *entries =
        array_reserve(playlist->entries, &playlist->capacity, playlist->count + 1, sizeof *entries);
    char *texts = entries ? copy_texts(&label) : nullptr;
    if (entries)
        playlist->entries = entries;
    if (!texts) {
        maze_destroy(maze);
        return false;
    }
    if (label.kind == SECTION_MADE && playlist->count > 0 &&
        entries[playlist->count - 1].label.kind == SECTION_MADE)
        drop_last(playlist);
    entries[playlist->count++] = (struct playlist_entry){label, maze, texts};
    playlist->kind_counts[label.kind]++;
    return true;
}

void playlist_shorten(struct playlist *playlist, size_t count)
{
    while (playlist->count > count)
        drop_last(playlist);
}

void playlist_destroy(struct playlist *playlist)
{
    playlist_shorten(playlist, 0);
    free(playlist->entries);
}

struct section playlist_section(const struct playlist *playlist, size_t index)
{
    enum section_kind kind = playlist->entries[index].label.kind;
    struct section section = {0, playlist->kind_counts[kind]};
    for (enum section_kind before = SECTION_OWN; before < kind; before++)
        section.first += playlist->kind_counts[before];
    return section;
}
