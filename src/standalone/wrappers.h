/* The linker's --wrap sends each call of a function to its __wrap_ namesake, and gives the
 * original as __real_. These declarations give both kinds plainer names. */
#pragma once

#include <stddef.h>
#include <stdio.h>

struct converter;
struct screen;

char *real_setlocale(int category, const char *name) __asm__("__real_setlocale");
struct screen *real_newterm(const char *name, FILE *output, FILE *input) __asm__("__real_newterm");

void *wrap_dlopen(const char *path, int flags) __asm__("__wrap_dlopen");
const char *wrap_dlerror(void) __asm__("__wrap_dlerror");
char *wrap_setlocale(int category, const char *name) __asm__("__wrap_setlocale");
struct screen *wrap_newterm(const char *name, FILE *output, FILE *input) __asm__("__wrap_newterm");

/* They convert only to UTF-8. */
struct converter *wrap_iconv_open(const char *to, const char *from) __asm__("__wrap_iconv_open");
size_t wrap_iconv(struct converter *converter, char **input, size_t *input_left, char **output,
                  size_t *output_left) __asm__("__wrap_iconv");
int wrap_iconv_close(struct converter *converter) __asm__("__wrap_iconv_close");
