/* libmazewave: mazes, the readers of maze files, and the solvers. See mazewave(3).
 *
 * A function that can fail returns false or NULL, and fills in its last argument unless that is
 * NULL. Those that destroy or close accept NULL. Handles share nothing, so each thread may have
 * its own.
 *
 * This header is for other people's programs, so it keeps to what C99 and C++ both accept. */
#ifndef MAZEWAVE_H
#define MAZEWAVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mw_maze mw_maze;
typedef struct mw_reader mw_reader;
typedef struct mw_solver mw_solver;

typedef struct mw_error {
    long line, column; /* in the file, from 1; 0 where there is no such place */
    char text[400];    /* what is wrong, and what to do */
} mw_error;

/* X grows to the east and Y to the south, from 0 at the top left. */
typedef struct mw_point {
    int x, y;
} mw_point;

typedef enum mw_direction { MW_NORTH, MW_EAST, MW_SOUTH, MW_WEST } mw_direction;

/* Such as "0.1.0". */
const char *mw_version(void);

/* Mazes */

typedef enum mw_maze_kind {
    MW_BLOCKS, /* a wall fills a cell */
    MW_ROOMS   /* walls lie between cells */
} mw_maze_kind;

/* Solid wall, or closed rooms, with the start at 0,0 and no exit. */
mw_maze *mw_maze_create(mw_maze_kind kind, int width, int height, mw_error *error);
mw_maze *mw_maze_copy(const mw_maze *maze, mw_error *error);
void mw_maze_destroy(mw_maze *maze);

/* The first is for blocks, and the second for rooms. */
bool mw_maze_set_floor(mw_maze *maze, mw_point at, bool is_floor, mw_error *error);
bool mw_maze_set_open(mw_maze *maze, mw_point at, mw_direction side, bool is_open, mw_error *error);

/* The cell must be floor. There may be many exits, and entering a cell costs from 1 to 9. */
bool mw_maze_set_start(mw_maze *maze, mw_point at, mw_error *error);
bool mw_maze_set_exit(mw_maze *maze, mw_point at, bool is_exit, mw_error *error);
bool mw_maze_set_cost(mw_maze *maze, mw_point at, int cost, mw_error *error);

mw_maze_kind mw_maze_get_kind(const mw_maze *maze);
int mw_maze_get_width(const mw_maze *maze);
int mw_maze_get_height(const mw_maze *maze);
mw_point mw_maze_get_start(const mw_maze *maze);

/* Everything outside the maze is wall, and a wall costs 0. */
int mw_maze_get_cost(const mw_maze *maze, mw_point at);
bool mw_maze_is_floor(const mw_maze *maze, mw_point at);
bool mw_maze_is_exit(const mw_maze *maze, mw_point at);
bool mw_maze_is_open(const mw_maze *maze, mw_point at, mw_direction side);

/* Reading. The form is told from the content. `options` is NULL, or holds reading options as they
 * are typed for mazewave(1), such as "--wall 0 --start 1,1". */

/* The first maze of a file, or of bytes in memory. */
mw_maze *mw_maze_load(const char *path, const char *options, mw_error *error);
mw_maze *mw_maze_parse(const void *bytes, size_t size, const char *options, mw_error *error);

/* A reader gives every maze of a file. The descriptor, or the bytes, must outlive it. */
mw_reader *mw_reader_open(const char *path, const char *options, mw_error *error);
mw_reader *mw_reader_open_descriptor(int descriptor, const char *options, mw_error *error);
mw_reader *mw_reader_open_bytes(const void *bytes, size_t size, const char *options,
                                mw_error *error);
void mw_reader_close(mw_reader *reader);

/* Gives the next maze, which the caller then owns, or NULL after the last. It fails for a file
 * that has no maze, or that can be read in several ways. */
bool mw_reader_next(mw_reader *reader, mw_maze **maze, mw_error *error);

/* A line on the defaults that the latest maze was read with, or NULL if there were none. */
const char *mw_reader_note(const mw_reader *reader);

/* One way to read a file that is in doubt. The texts last until it is settled or closed. */
typedef struct mw_choice {
    const char *options;     /* such as "--wall 0" */
    const char *description; /* such as "7 x 7, no route" */
} mw_choice;

/* After mw_reader_next has failed: the choices from index 0, and then false. */
bool mw_reader_choice(const mw_reader *reader, size_t index, mw_choice *choice);

/* Settles the doubt, so that mw_reader_next begins again. */
bool mw_reader_choose(mw_reader *reader, size_t index, mw_error *error);

/* Solving */

enum {
    MW_DIAGONAL = 1, /* the searches may move diagonally */
    MW_FROM_EXIT = 2 /* the wave spreads from the exits */
};

typedef enum mw_event_kind {
    MW_EVENT_START, /* a walker, or the filler, sets out */
    MW_EVENT_MOVE,  /* a walker has moved to `at` */
    MW_EVENT_LABEL, /* the wave finds that `at` is `step` moves from its origin */
    MW_EVENT_QUEUE, /* `at` joins a search's frontier, or is there and gets a new parent */
    MW_EVENT_TAKE,  /* `at` leaves the frontier, and is expanded */
    MW_EVENT_FILL,  /* `at` is a dead end, and is filled */
    MW_EVENT_ROUTE, /* `at` is on the route that is being traced back */
    MW_EVENT_END    /* the last event of every run */
} mw_event_kind;

/* A field is zero in the events that it does not belong to. */
typedef struct mw_event {
    mw_event_kind kind;
    uint32_t step;         /* never decreases */
    mw_point at;           /* all but END */
    mw_direction facing;   /* START and MOVE */
    int32_t turns;         /* START and MOVE: Pledge's count of quarter turns clockwise */
    mw_point from;         /* QUEUE: the parent, which for an origin is the cell itself */
    double cost, estimate; /* QUEUE: g and h */
    bool from_exit;        /* QUEUE and TAKE: in the half of a search that began at the exits */
} mw_event;

typedef enum mw_outcome { MW_SOLVED, MW_LOOPS, MW_NO_ROUTE } mw_outcome;

typedef struct mw_result {
    mw_outcome outcome;
    uint32_t squares;  /* of the route, with both ends and every revisit; 0 unless solved */
    uint32_t examined; /* squares walked, or cells labelled, expanded or filled */
    double cost;       /* of the route; 0 unless solved */
} mw_result;

/* The names of the algorithms from index 0, and then NULL. */
const char *mw_algorithm_name(size_t index);

/* One run of an algorithm, written as for `mazewave -a`: "left", or "astar:weight=2". It has its
 * own copy of the maze. `flags` is 0, or any of MW_DIAGONAL | MW_FROM_EXIT. */
mw_solver *mw_solver_create(const mw_maze *maze, const char *algorithm, unsigned flags,
                            mw_error *error);
void mw_solver_destroy(mw_solver *solver);

/* Gives the next event. It returns false after MW_EVENT_END, or if memory has run out, which
 * mw_solver_run then reports. */
bool mw_solver_next(mw_solver *solver, mw_event *event);

/* Does what is left of the run, with no events, and gives its result. */
bool mw_solver_run(mw_solver *solver, mw_result *result, mw_error *error);

/* The route's cells from the start, or none if it never arrives. They belong to the solver. */
bool mw_solver_route(mw_solver *solver, const mw_point **cells, size_t *count, mw_error *error);

#ifdef __cplusplus
}
#endif

#endif
