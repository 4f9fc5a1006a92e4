/* Runs the real program, which the environment variable MAZEWAVE names. */
#pragma once

#include <stddef.h>

/* The texts are valid until the next run. */
struct finished {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
};

const char *program_path(void);

/* `arguments` ends with nullptr. Standard output is captured unless `output` is a descriptor. */
struct finished program_run(const char *const *arguments, const char *input, int output);

#define MAZEWAVE(input, ...) program_run((const char *[]){__VA_ARGS__, nullptr}, input, -1)

/* For a test of redirections. The line names the program as $MAZEWAVE. */
struct finished shell_run(const char *line);

/* Makes a new folder the working directory, and removes it with its files at exit. */
void enter_scratch_folder(void);
void write_file(const char *name, const void *bytes, size_t size);
void write_text_file(const char *name, const char *text);

/* A short file, valid until the next call. */
const char *read_text_file(const char *name);
