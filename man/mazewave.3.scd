MAZEWAVE(3)

# NAME

mazewave - a library of mazes, readers of maze files, and solvers

# SYNOPSIS

```
#include <mazewave.h>

cc program.c $(pkg-config --cflags --libs mazewave)
```

# DESCRIPTION

libmazewave builds or reads a maze, and runs any algorithm of *mazewave*(1) on
it, an event at a time or straight to the result. Its header needs only C99 or
C++. The shared and the static library export no names but those that begin
with *mw\_*. It prints nothing, and the program's locale does not change what
it reads.

A function that can fail returns *false* or *NULL*, and fills in the
*mw_error* that is its last argument, unless that is *NULL*. The error's _text_
says what is wrong and what to do. Its _line_ and _column_ count from 1, or are
0 if the fault is at no place in a file. The functions that destroy or close a
handle accept *NULL*.

Handles share nothing, so each thread may have its own. Threads may also share
a maze that none of them changes.

An *mw_point* has an _x_ that grows to the east and a _y_ that grows to the
south, from 0 at the top left. An *mw_direction* is *MW_NORTH*, *MW_EAST*,
*MW_SOUTH* or *MW_WEST*.

# EXAMPLE

This program prints the cells that A\* expands, and the length of its route.

```
#include <mazewave.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char text[] = "#####\\n"
                        "#S..#\\n"
                        "#.#E#\\n"
                        "#####\\n";
    mw_error error;
    mw_solver *solver = NULL;
    mw_maze *maze = mw_maze_parse(text, strlen(text), NULL, &error);
    if (maze)
        solver = mw_solver_create(maze, "astar:weight=2", 0, &error);

    mw_event event;
    while (solver && mw_solver_next(solver, &event))
        if (event.kind == MW_EVENT_TAKE)
            printf("expand %d,%d\\n", event.at.x, event.at.y);

    mw_result result;
    bool has_run = solver && mw_solver_run(solver, &result, &error);
    if (has_run)
        printf("%u squares\\n", (unsigned)result.squares);
    else
        fprintf(stderr, "%s\\n", error.text);
    mw_solver_destroy(solver);
    mw_maze_destroy(maze);
    return !has_run;
}
```

It prints:

```
expand 1,1
expand 2,1
expand 3,1
expand 3,2
4 squares
```

# BUILDING A MAZE

```
mw_maze *mw_maze_create(mw_maze_kind kind, int width, int height,
                        mw_error *error);
mw_maze *mw_maze_copy(const mw_maze *maze, mw_error *error);
void mw_maze_destroy(mw_maze *maze);

bool mw_maze_set_floor(mw_maze *maze, mw_point at, bool is_floor,
                       mw_error *error);
bool mw_maze_set_open(mw_maze *maze, mw_point at, mw_direction side,
                      bool is_open, mw_error *error);
bool mw_maze_set_start(mw_maze *maze, mw_point at, mw_error *error);
bool mw_maze_set_exit(mw_maze *maze, mw_point at, bool is_exit,
                      mw_error *error);
bool mw_maze_set_cost(mw_maze *maze, mw_point at, int cost,
                      mw_error *error);
```

In a maze of the kind *MW_BLOCKS* a wall fills a cell. It begins as solid wall,
and *mw_maze_set_floor* digs or fills a cell. A cell that is filled loses its
cost, and is no longer an exit.

In a maze of the kind *MW_ROOMS* the walls lie between cells. It begins with
every room closed, and *mw_maze_set_open* opens or closes one wall, for the
rooms on both sides of it. The outer wall cannot be opened.

A new maze has its start at 0,0 and no exit. It may be given any number of
exits. Entering a cell costs from 1, the default, to 9. The start, an exit and
a cost can be set only on floor.

# LOOKING AT A MAZE

```
mw_maze_kind mw_maze_get_kind(const mw_maze *maze);
int mw_maze_get_width(const mw_maze *maze);
int mw_maze_get_height(const mw_maze *maze);
mw_point mw_maze_get_start(const mw_maze *maze);
int mw_maze_get_cost(const mw_maze *maze, mw_point at);
bool mw_maze_is_floor(const mw_maze *maze, mw_point at);
bool mw_maze_is_exit(const mw_maze *maze, mw_point at);
bool mw_maze_is_open(const mw_maze *maze, mw_point at,
                     mw_direction side);
```

Everything outside the maze is wall, and a wall costs 0. *mw_maze_is_open*
says whether one can move from a cell to its neighbour, in either kind of maze.

# READING

```
mw_maze *mw_maze_load(const char *path, const char *options,
                      mw_error *error);
mw_maze *mw_maze_parse(const void *bytes, size_t size,
                       const char *options, mw_error *error);
```

These give the first maze of a file, or of bytes in memory, in any form of
*mazewave-formats*(5). The form is told from the content.

_options_ is *NULL*, or holds any of *--format*, *--wall*, *--start*, *--exit*,
*--layout* and *--encoding* as they are typed for *mazewave*(1), with the
shell's quotes: "--wall '#' --start 1,1".

```
mw_reader *mw_reader_open(const char *path, const char *options,
                          mw_error *error);
mw_reader *mw_reader_open_descriptor(int descriptor,
                          const char *options, mw_error *error);
mw_reader *mw_reader_open_bytes(const void *bytes, size_t size,
                          const char *options, mw_error *error);
void mw_reader_close(mw_reader *reader);

bool mw_reader_next(mw_reader *reader, mw_maze **maze,
                    mw_error *error);
const char *mw_reader_note(const mw_reader *reader);
```

A reader gives every maze of a file in turn. The descriptor or the bytes stay
the caller's, and must outlive it. *mw_reader_next* gives a maze that the
caller must destroy, or *NULL* after the last. *mw_reader_note* gives a line on
the defaults that the latest maze was read with, or *NULL* if there were none.

```
bool mw_reader_choice(const mw_reader *reader, size_t index,
                      mw_choice *choice);
bool mw_reader_choose(mw_reader *reader, size_t index,
                      mw_error *error);
```

A file that can be read in several ways is never guessed at. Reading it fails,
and the error names the options for each way. *mw_reader_choice* then gives
those ways from index 0, until it returns *false*. Each has its _options_ and a
_description_, which last until one is chosen or the reader is closed. After
*mw_reader_choose*, *mw_reader_next* begins again and reads the file that way.

# SOLVING

```
mw_solver *mw_solver_create(const mw_maze *maze, const char *algorithm,
                            unsigned flags, mw_error *error);
void mw_solver_destroy(mw_solver *solver);
const char *mw_algorithm_name(size_t index);
```

A solver is one run of one algorithm. It copies the maze, which may then be
changed or destroyed. The maze must have an exit, and its start must be floor.

_algorithm_ is one entry of *-a* in *mazewave*(1), with any settings, such as
"left" or "dfs:order=wesn". *mw_algorithm_name* gives the names from index 0,
and then *NULL*. _flags_ is 0, or holds *MW_DIAGONAL* for *--diagonal* and
*MW_FROM_EXIT* for *--from exit*.

```
bool mw_solver_next(mw_solver *solver, mw_event *event);
```

This gives the next of the events that *mazewave trace* prints. It returns
*false* after the last, or if memory has run out, which *mw_solver_run* then
reports. Each event has a _kind_ and a _step_, which never decreases. All but
the last have a cell, _at_. Fields that are not named here are zero.

*MW_EVENT_START*, *MW_EVENT_MOVE*
	A walker sets out, or has moved. It has a _facing_, and Pledge's count of
	quarter turns clockwise is in _turns_. The filler also begins with a start.

*MW_EVENT_LABEL*
	The wave reaches a cell that is _step_ moves from its origin.

*MW_EVENT_QUEUE*
	A cell joins a search's frontier, or is there and gets a new parent. _from_
	is the parent, _cost_ is g and _estimate_ is h.

*MW_EVENT_TAKE*
	A cell leaves the frontier and is expanded. Here and in a queue event,
	_from_exit_ marks the half of *bidirectional* that began at the exits.

*MW_EVENT_FILL*
	A dead end is filled.

*MW_EVENT_ROUTE*
	A cell is on the route that is being traced back.

*MW_EVENT_END*
	The run is over.

```
bool mw_solver_run(mw_solver *solver, mw_result *result,
                   mw_error *error);
bool mw_solver_route(mw_solver *solver, const mw_point **cells,
                     size_t *count, mw_error *error);
```

*mw_solver_run* does what is left of the run, and is fastest if no event has
been asked for. The result's _outcome_ is *MW_SOLVED*, *MW_LOOPS* or
*MW_NO_ROUTE*. Its _squares_, _examined_ and _cost_ are as in
*mazewave solve --csv*, and _squares_ and _cost_ are 0 unless it is solved.

*mw_solver_route* gives the cells of the route from the start, or none if the
algorithm never arrives. They belong to the solver. It finds them by a run of
its own, so it may be called at any time.

# VERSION

```
const char *mw_version(void);
```

This gives the version of the library that is in use, such as "0.1.0".

# SEE ALSO

*mazewave*(1), *mazewave-formats*(5), *pkg-config*(1)
