/* The command line, parsed. */
#pragma once

#include "base/span.h"
#include "export/paper/paper.h"
#include "format/reader.h"
#include "generate/recipe.h"
#include "solve/lineup.h"
#include "student/answer/writer.h"
#include "term/protocol.h"
#include "view/board/labels.h"

/* A command takes whole groups of options. */
enum option_group {
    OPTIONS_ALWAYS = 1 << 0,
    OPTIONS_READING = 1 << 1,
    OPTIONS_SOLVING = 1 << 2,
    OPTIONS_PLAYER = 1 << 3,
    OPTIONS_TABLE = 1 << 4,
    OPTIONS_WRITING = 1 << 5,
    OPTIONS_SIZE = 1 << 6,
    OPTIONS_MAKING = 1 << 7,
    OPTIONS_SEED = 1 << 8,
    OPTIONS_OUTPUT = 1 << 9,
    OPTIONS_PICTURE = 1 << 10,
    OPTIONS_SHEETS = 1 << 11,
    OPTIONS_ENCODING = 1 << 12,
    OPTIONS_PROGRAM = 1 << 13, /* with a command after -- */
    OPTIONS_CHECKING = 1 << 14,
    OPTIONS_ROBOT = 1 << 15,
    OPTIONS_UNIT = 1 << 16,
    OPTIONS_LABELS = 1 << 17,
    OPTIONS_JSON = 1 << 18,
    OPTIONS_TASK = 1 << 19,
    OPTIONS_GRADING = 1 << 20,
    OPTIONS_WATCHING = 1 << 21,
    OPTIONS_QUERY = 1 << 22,
};

struct options {
    struct lineup lineup;
    /* For each entry that is @FILE, that text. It has no algorithm until answer_files_load. */
    struct span answer_files[MAX_ALGORITHMS_AT_ONCE];
    struct solve_options solve;
    struct display_options display;
    struct read_options read;
    const char *output, *key, *save, *task, *build, *gradescope, *scenarios;
    enum route_style route_style;
    const struct format *to; /* nullptr unless --to was given */
    long maze_number;        /* from 1; 0 for all */
    struct recipe recipe;
    size_t count;
    size_t query;  /* from 1; 0 for all */
    uint32_t step; /* TIMELINE_END unless --step was given */
    enum paper paper;
    enum graphics graphics;
    size_t cases, max_steps; /* these two and the next are 0 unless given */
    double timeout;
    bool has_lineup, has_size, has_seed, has_count, has_unit, has_route_style;
    bool has_recipe; /* --kind, --braid or --favour */
    bool csv, json, watch, report, contest, paused, ascii, rulers, queue, help, version;
    char *const *files;
    size_t file_count;
    char *const *program; /* ends with nullptr */
};

/* `-` if none was given. */
const char *options_first_file(const struct options *options);

/* A number that differs from run to run, for when no --seed is given. */
uint64_t fresh_seed(void);
