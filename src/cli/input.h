/* FILE on the command line: a path, `-` for standard input, or the name of an example. */
#pragma once

#include "cli/example.h"
#include "cli/options.h"
#include "cli/report.h"

struct input {
    const char *file;
    const struct example *example; /* if that is what the name stands for */
    long number;                   /* of the latest maze, from 1 */
    const char *note;              /* on the defaults that it was read with, or nullptr */

    long wanted; /* --maze */
    const struct lineup *lineup;
    int descriptor;
    bool can_pause;
    struct reader *reader;
    bool failed, noted;
    struct error error;
};

/* The one of that name, unless a file has the name too. */
const struct example *input_find_bundled(const struct example *table, size_t count,
                                         const char *name);

/* Read with no options, and with nothing reported. */
struct maze *input_first_maze(const char *file, struct error *error);

/* For a command that takes one maze: the one of --maze, or else the first. Returns nullptr once it
 * has reported an error. `number`, unless nullptr, becomes its number, or 0 if it is the only one.
 */
struct maze *input_one_maze(const struct options *options, long *number, enum status *status);

/* Whether there is anything by that name to open. */
bool input_exists(const char *file);

/* An error, here or later, ends the mazes and waits for input_close. */
void input_open(struct input *input, const char *file, const struct options *options);
void input_open_example(struct input *input, const struct example *example);

/* As messages give it. */
const char *input_name(const struct input *input);

/* The next maze of the file, which the caller then owns, or nullptr. */
struct maze *input_next(struct input *input);

/* The same for a command that prints: it heeds --maze, reports the file's first note, and stops
 * at a maze that an algorithm refuses, or once standard output has failed. */
struct maze *input_next_wanted(struct input *input);

/* How many mazes input_next_wanted will give in all, barring an error. It must have given one. */
size_t input_wanted_count(const struct input *input);

/* Whether input_next_wanted has given its last maze, and has no error left to find. */
bool input_is_spent(const struct input *input);

/* Whether it is a pipe or a terminal with nothing new, so that the next maze may be long in coming.
 */
bool input_has_paused(const struct input *input);

/* The readings to choose from, if the error is one of doubt, or else nullptr. */
const struct candidates *input_candidates(const struct input *input);

/* Settles the doubt as reader_choose does, so that the mazes begin again. */
void input_choose(struct input *input, size_t index, struct point start, struct point exit);

/* Reports the error, if there was one. */
enum status input_close(struct input *input);
